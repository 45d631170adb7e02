"""The 7,462 different five-card hands, from the weakest to the strongest.

A hand's place in that order, from 1, is its strength. Five ranks are looked up by the product of
one prime for each rank, which is the same in any order and differs for any other five.
"""

from collections.abc import Iterable
from itertools import accumulate, combinations

from omaha.cards import ACE, Card

Ranks = tuple[int, ...]

PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


def _different(count: int, *, but: Ranks = ()) -> list[Ranks]:
    """Every choice of different ranks, each written high to low, the weakest first."""
    ranks = [rank for rank in range(ACE, -1, -1) if rank not in but]
    return list(combinations(ranks, count))[::-1]


def _by_category() -> dict[str, list[Ranks]]:
    ranks = range(len(PRIMES))
    straights: list[Ranks] = [(3, 2, 1, 0, ACE)]
    straights += [tuple(range(top, top - 5, -1)) for top in ranks[4:]]
    in_a_row = {tuple(sorted(straight, reverse=True)) for straight in straights}
    unmade = [five for five in _different(5) if five not in in_a_row]
    return {
        "high_card": unmade,
        "pair": [(a, a, *rest) for a in ranks for rest in _different(3, but=(a,))],
        "two_pair": [(a, a, b, b, c) for a, b in _different(2) for c in ranks if a != c != b],
        "three_of_a_kind": [(a, a, a, *rest) for a in ranks for rest in _different(2, but=(a,))],
        "straight": straights,
        "flush": unmade,
        "full_house": [(a, a, a, b, b) for a in ranks for b in ranks if a != b],
        "four_of_a_kind": [(a, a, a, a, b) for a in ranks for b in ranks if a != b],
        "straight_flush": straights[:-1],
        "royal_flush": straights[-1:],
    }


_HANDS = _by_category()
_STARTS = tuple(accumulate(map(len, _HANDS.values()), initial=1))

CATEGORIES = tuple(_HANDS)
WEAKEST_OF = dict(zip(CATEGORIES, _STARTS, strict=False))
STRONGEST = _STARTS[-1] - 1
CATEGORY_OF = sum(([name] * len(fives) for name, fives in _HANDS.items()), [""])
RANKS_OF: tuple[Ranks, ...] = ((), *[five for fives in _HANDS.values() for five in fives])


def _strengths(categories: Iterable[str]) -> dict[int, int]:
    return {
        PRIMES[a] * PRIMES[b] * PRIMES[c] * PRIMES[d] * PRIMES[e]: strength
        for category in categories
        for strength, (a, b, c, d, e) in enumerate(_HANDS[category], WEAKEST_OF[category])
    }


SUITED = _strengths(name for name in CATEGORIES if name.endswith("flush"))
UNSUITED = _strengths(name for name in CATEGORIES if not name.endswith("flush"))
PRIME_OF = tuple(prime for prime in PRIMES for _suit in range(4))


def category_of(strength: int) -> str:
    return CATEGORY_OF[strength]


def five_card_strength(a: Card, b: Card, c: Card, d: Card, e: Card) -> int:
    known = SUITED if a & 3 == b & 3 == c & 3 == d & 3 == e & 3 else UNSUITED
    return known[PRIME_OF[a] * PRIME_OF[b] * PRIME_OF[c] * PRIME_OF[d] * PRIME_OF[e]]
