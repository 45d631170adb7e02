"""A question for the calculator: hands, a board and dead cards, checked against one deck."""

from collections.abc import Sequence
from functools import cached_property
from math import comb
from typing import Self

import numpy as np

from omaha.cards import DECK, RANKS, Cards, Typed, read_board, read_cards, require_distinct
from omaha.errors import Refused
from omaha.ranges.masks import RANK_MASKS, SUIT_MASKS, WHOLE_DECK, Masks, mask_of
from omaha.ranges.text import Range, read_range
from omaha.ranges.weighted import WeightedHands
from omaha.variants import FULL_BOARD, MAX_PLAYERS, Variant

FEWEST_HANDS = 2


class EquityQuery:
    def __init__(self, hands: Sequence[Range], board: Cards, dead: Cards, variant: Variant) -> None:
        if len(hands) > variant.most_players():
            raise Refused("hands_for_deck", size=variant.hole_size, most=variant.most_players())
        self.variant = variant
        self.hands = tuple(hands)
        self.board = board
        self.dead = dead
        self.known = tuple(hand.known for hand in hands)
        self.to_come = FULL_BOARD - len(board)
        seen = sum(self.known, board + dead)
        require_distinct(seen)
        needed = variant.hole_size * len(hands) + FULL_BOARD + len(dead)
        if needed > len(DECK):
            raise Refused("deck_too_small", needed=needed)
        self.unseen = WHOLE_DECK ^ mask_of(seen)
        self._found: dict[Range, WeightedHands] = {}

    @classmethod
    def holding(cls, holes: Sequence[Cards], board: Cards, dead: Cards, variant: Variant) -> Self:
        """For players who hold these cards, and any others that they lack."""
        return cls([Range.holding(hole, variant) for hole in holes], board, dead, variant)

    @property
    def all_known(self) -> bool:
        return all(len(known) == self.variant.hole_size for known in self.known)

    @cached_property
    def ranges(self) -> dict[int, WeightedHands]:
        """By player, the hands that fit. Left out are those who may hold any unseen cards."""
        return {at: self.hands_of(hand) for at, hand in enumerate(self.hands) if not hand.is_plain}

    @property
    def has_weights(self) -> bool:
        return any(np.ptp(hands.weights) for hands in self.ranges.values())

    def count_of(self, player: int) -> int:
        """How many hands the player may hold, beside the known cards."""
        if player in self.ranges:
            return len(self.ranges[player].holes)
        return comb(self.unseen.bit_count(), self.variant.hole_size - len(self.known[player]))

    def hands_of(self, hand: Range) -> WeightedHands:
        if hand not in self._found:
            self._found[hand] = hand.hands(self.board, self.gone_for(hand))
        return self._found[hand]

    def gone_for(self, hand: Range) -> Cards:
        """The dead cards, and those known to be in other hands."""
        return tuple(card for card in sum(self.known, self.dead) if card not in hand.known)

    def require_enough_cards(self, ranges: Sequence[Masks]) -> None:
        """Refuse ranges that need more of a rank or a suit than is left."""
        for name, cards in zip(RANKS + "♣♦♥♠", RANK_MASKS + SUIT_MASKS, strict=True):
            left = self.unseen & cards
            needed = sum(int(np.bitwise_count(holes & left).min()) for holes in ranges)
            if needed > left.bit_count():
                raise Refused("ranges_need", kind=name, needed=needed, left=left.bit_count())

    def clash(self) -> Refused:
        """The refusal for ranges that each fit the known cards, but not one another."""
        return Refused("ranges_clash", hands=" ".join(self.hands[at].name for at in self.ranges))


def read_query(
    hands: Sequence[Typed], board: Typed = "", dead: Typed = "", variant: Variant = Variant.HIGH
) -> EquityQuery:
    if not FEWEST_HANDS <= len(hands) <= MAX_PLAYERS:
        raise Refused("hands_count", count=len(hands))
    ranges = [read_range(hand, variant) for hand in hands]
    for hand in ranges:
        hand.require_own_game()
    return EquityQuery(ranges, read_board(board), read_cards(dead), variant)
