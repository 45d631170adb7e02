"""A player's best hand, with the five cards that make it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from omaha.cards import Card, Typed, names, rank_of, read_cards, read_hole, require_distinct
from omaha.errors import Refused
from omaha.ranking.fives import READING_ORDER, category_of, five_card_strength
from omaha.ranking.lookup import strength
from omaha.ranking.lows import low_cards, low_strength
from omaha.variants import Variant, read_variant


@dataclass(frozen=True, order=True, slots=True)
class BestLow:
    """The better low is the greater."""

    strength: int
    cards: tuple[str, ...] = field(compare=False)
    """From the top card down: `7h 5d 4c 2s As`."""


@dataclass(frozen=True, order=True, slots=True)
class BestHand:
    """Hands compare by strength alone: two that would split a pot are equal."""

    strength: int
    category: str = field(compare=False)
    cards: tuple[str, ...] = field(compare=False)
    """The five cards as they are read out: `Qs Qd 5h 5c Ks`, or `5h 4d 3c 2h As`."""
    ranks: tuple[int, ...] = field(compare=False)
    """The ranks that decide, in order and each once. A straight has only its top rank."""
    low: BestLow | None = field(default=None, compare=False)
    """In hi-lo, where the player has one."""


def best_hand(hole: Sequence[Card], board: Sequence[Card]) -> BestHand:
    """The best two-plus-three on a board of 3 to 5 cards. The cards are not checked."""
    best = strength(hole, board)
    order, category = READING_ORDER[best], category_of(best)
    own, shared = ([card for card in cards if rank_of(card) in order] for cards in (hole, board))
    five = next(
        two + three
        for two in combinations(own, 2)
        for three in combinations(shared, 3)
        if five_card_strength(*two, *three) == best
    )
    cards = sorted(five, key=lambda card: (order.index(rank_of(card)), -card))
    in_a_row = category in ("straight", "straight_flush", "royal_flush")
    ranks = order[:1] if in_a_row else tuple(dict.fromkeys(order))
    return BestHand(best, category, names(cards), ranks)


def evaluate(hole: Typed, board: Typed, *, game: str = Variant.HIGH) -> BestHand:
    """The best hand of private cards on a board of three to five, as people type them."""
    variant = read_variant(game)
    own, shared = read_hole(hole, variant.hole_size), read_cards(board)
    if not 3 <= len(shared) <= 5:
        raise Refused("board_count", count=len(shared))
    require_distinct(own + shared)
    best = best_hand(own, shared)
    if variant.hi_lo and (low := low_strength(own, shared)):
        return replace(best, low=BestLow(low, names(low_cards(own, shared, low))))
    return best
