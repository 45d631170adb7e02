"""Lows, eight or better: five different ranks from ace to eight, whatever their suits.

A set of low ranks is eight bits, the ace lowest. Of two sets of five, the smaller number is then
the better low, since lows are compared from the top card down.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from omaha.cards import ACE, DECK, Card, rank_of

_EIGHT = 6
_NO_LOW = 256

ACE_DEUCE, ACE_TO_THREE, WHEEL, ACE_TO_EIGHT = 0b11, 0b111, 0b11111, 0b11111111

LOW_BIT = tuple(
    1 if rank == ACE else 2 << rank if rank <= _EIGHT else 0 for rank in map(rank_of, DECK)
)


def low_strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """Higher is better, and 0 is no low. The cards are not checked."""
    return best_low_of(low_ranks(hole), low_ranks(board))


def low_ranks(cards: Iterable[Card]) -> int:
    ranks = 0
    for card in cards:
        ranks |= LOW_BIT[card]
    return ranks


def low_bits(strength: int) -> int:
    """The five ranks of a low."""
    return _NO_LOW - strength


def low_cards(hole: Sequence[Card], board: Sequence[Card], strength: int) -> list[Card]:
    """From the top down. Ranks that the board lacks are the player's, and then their lowest."""
    ranks = low_bits(strength)
    own = {LOW_BIT[card]: card for card in hole if LOW_BIT[card] & ranks}
    shared = {LOW_BIT[card]: card for card in board if LOW_BIT[card] & ranks}
    two = sorted(own, key=lambda bit: (bit in shared, bit))[:2]
    five = shared | {bit: own[bit] for bit in two}
    return [five[bit] for bit in sorted(five, reverse=True)]


@cache
def best_low_of(own: int, shared: int) -> int:
    """The strength of the best low that two of the `own` ranks make with three of the `shared`."""
    best = _NO_LOW
    for two in map(sum, combinations(_bits(own), 2)):
        if len(three := _bits(shared & ~two)[:3]) == 3:
            best = min(best, two + sum(three))
    return _NO_LOW - best


def _bits(ranks: int) -> list[int]:
    return [1 << bit for bit in range(8) if ranks >> bit & 1]
