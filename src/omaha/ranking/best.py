"""A player's best hand, with the five cards that make it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from omaha.cards import Card, Typed, names, rank_of, read_cards, read_standard, require_distinct
from omaha.errors import Refused
from omaha.ranking.fives import CATEGORY_OF, RANKS_OF, five_card_strength
from omaha.ranking.lookup import strength
from omaha.ranking.lows import low_cards, low_strength
from omaha.variants import Variant, read_variant


@dataclass(frozen=True, order=True, slots=True)
class BestLow:
    """The better low is the greater."""

    strength: int
    cards: tuple[str, ...] = field(compare=False)
    """From the top card down: `7h 5d 4c 2s As`."""


@dataclass(order=True, unsafe_hash=True, slots=True, repr=False)
class BestHand:
    """Hands compare by strength alone: two that would split a pot are equal.

    All else is worked out when it is read, since most callers only compare.
    """

    strength: int
    _hole: Sequence[Card] = field(default=(), compare=False)
    _board: Sequence[Card] = field(default=(), compare=False)
    _hi_lo: bool = field(default=False, compare=False)

    @property
    def category(self) -> str:
        return CATEGORY_OF[self.strength]

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks that decide, in order and each once. A straight has only its top rank."""
        order = RANKS_OF[self.strength]
        in_a_row = self.category in ("straight", "straight_flush", "royal_flush")
        return order[:1] if in_a_row else tuple(dict.fromkeys(order))

    @property
    def cards(self) -> tuple[str, ...]:
        """The five cards as they are read out: `Qs Qd 5h 5c Ks`, or `5h 4d 3c 2h As`."""
        order = RANKS_OF[self.strength]
        own = [card for card in self._hole if rank_of(card) in order]
        shared = [card for card in self._board if rank_of(card) in order]
        five = next(
            two + three
            for two in combinations(own, 2)
            for three in combinations(shared, 3)
            if five_card_strength(*two, *three) == self.strength
        )
        return names(sorted(five, key=lambda card: (order.index(rank_of(card)), -card)))

    @property
    def low(self) -> BestLow | None:
        """In hi-lo, where the player has one."""
        low = self._hi_lo and low_strength(self._hole, self._board)
        return BestLow(low, names(low_cards(self._hole, self._board, low))) if low else None

    def __repr__(self) -> str:
        cards = self.cards if self._hole else ()
        return f"BestHand(category={self.category!r}, cards={cards}, low={self.low})"


def best_hand(hole: Sequence[Card], board: Sequence[Card]) -> BestHand:
    """The best two-plus-three on a board of 3 to 5 cards. The cards are not checked."""
    return BestHand(strength(hole, board), tuple(hole), tuple(board))


def evaluate(hole: Typed, board: Typed, *, game: str = Variant.HIGH) -> BestHand:
    """The best hand of private cards on a board of three to five, as people type them."""
    variant = read_variant(game)
    own, shared = read_standard(hole) or read_cards(hole), read_standard(board) or read_cards(board)
    require_distinct(own + shared)
    if len(own) != variant.hole_size:
        raise Refused("hole_count", count=len(own), due=variant.hole_size)
    if not 3 <= len(shared) <= 5:
        raise Refused("board_count", count=len(shared))
    return BestHand(strength(own, shared), own, shared, variant.hi_lo)
