"""A question for the calculator: hands, a board and dead cards, checked against one deck."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from omaha.cards import (
    DECK,
    HOLE_SIZE,
    RANKS,
    Cards,
    Typed,
    read_board,
    read_cards,
    require_distinct,
)
from omaha.errors import Refused
from omaha.ranges.masks import RANK_MASKS, SUIT_MASKS, WHOLE_DECK, Masks, mask_of
from omaha.ranges.text import Range, read_range

FEWEST_HANDS, MOST_HANDS = 2, 10
FULL_BOARD = 5


class Spot:
    def __init__(self, hands: Sequence[Range], board: Cards, dead: Cards) -> None:
        self.hands = tuple(hands)
        self.board = board
        self.dead = dead
        self.known = tuple(hand.known for hand in hands)
        self.to_come = FULL_BOARD - len(board)
        seen = sum(self.known, board + dead)
        require_distinct(seen)
        needed = HOLE_SIZE * len(hands) + FULL_BOARD + len(dead)
        if needed > len(DECK):
            raise Refused("deck_too_small", needed=needed)
        self.unseen = WHOLE_DECK ^ mask_of(seen)

    @cached_property
    def ranges(self) -> dict[int, Masks]:
        """The holes left to each player for whom not just any unseen cards will do."""
        holes: dict[Range, Masks] = {}
        for hand in self.hands:
            if not hand.is_plain and hand not in holes:
                holes[hand] = hand.holes(without=WHOLE_DECK ^ self.unseen ^ mask_of(hand.known))
                if not len(holes[hand]):
                    raise Refused("range_empty", hand=hand.name)
        ranges = {player: holes[hand] for player, hand in enumerate(self.hands) if hand in holes}
        if len(ranges) > 1:
            self._require_enough_cards(list(ranges.values()))
        return ranges

    def clash(self) -> Refused:
        """The refusal for ranges that each fit the known cards, but not one another."""
        return Refused("ranges_clash", hands=" ".join(self.hands[at].name for at in self.ranges))

    def _require_enough_cards(self, ranges: list[Masks]) -> None:
        for name, cards in zip(RANKS + "♣♦♥♠", RANK_MASKS + SUIT_MASKS, strict=True):
            left = self.unseen & cards
            needed = sum(int(np.bitwise_count(holes & left).min()) for holes in ranges)
            if needed > left.bit_count():
                raise Refused("ranges_need", kind=name, needed=needed, left=left.bit_count())


def read_spot(hands: Iterable[Typed], board: Typed = "", dead: Typed = "") -> Spot:
    typed = [hands] if isinstance(hands, str) else list(hands)
    if not FEWEST_HANDS <= len(typed) <= MOST_HANDS:
        raise Refused("hands_count", count=len(typed))
    return Spot([read_range(hand) for hand in typed], read_board(board), read_cards(dead))
