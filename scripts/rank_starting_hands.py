"""Rank each game's starting hands, and write the lists behind ranges such as `15%`.

Run it with `.venv/bin/python scripts/rank_starting_hands.py [GAME...]`. Fixed seeds make it write
the same lists each time. A hand's worth is its equity all-in against two random hands.

In Omaha high each hand has trials of its own, which takes minutes; the bots were trained on that
list. The other games have up to eight times the hands, so all their hands meet the same deals of a
board and two opponents, and pass over those that need one of their cards. A hand beats a deal if
one of its pairs does, so each pair's results are kept as bits, and a hand's are their union.
"""

import sys
from functools import reduce
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from omaha.cards import DECK
from omaha.odds.calculator import equity
from omaha.odds.tally import Floats
from omaha.ranges.masks import CardArray, every_hole
from omaha.ranges.starting import ranking_file, renamings
from omaha.ranking.batch import low_strengths, strengths
from omaha.ranking.tables import Ints
from omaha.variants import FULL_BOARD, Variant

Bits = NDArray[np.uint64]

OWN_TRIALS = 250_000
SHARED_DEALS = 1 << 18
DEALS_AT_ONCE = 1 << 13
HANDS_AT_ONCE = 128

PAIRS = every_hole(2)
PAIR_NUMBER = np.zeros((len(DECK), len(DECK)), np.intp)
PAIR_NUMBER[*PAIRS.T] = PAIR_NUMBER[*PAIRS.T[::-1]] = range(len(PAIRS))


def different_hands(variant: Variant) -> CardArray:
    """One hand for each set of hands that differ only by a renaming of suits."""
    holes = every_hole(variant.hole_size)
    return holes[np.unique(reduce(np.maximum, renamings(holes))), ::-1]


def worths_one_by_one(hands: CardArray) -> Floats:
    answers = (equity([it, "*", "*"], trials=OWN_TRIALS, seed=0) for it in track(hands.tolist()))
    return np.array([answer.players[0].equity for answer in answers])


def worths_on_shared_deals(hands: CardArray, variant: Variant) -> Floats:
    rng, size = np.random.default_rng(0), variant.hole_size
    pairs = np.array([PAIR_NUMBER[first, second] for first, second in combinations(hands.T, 2)])
    won, met = np.zeros((2, len(hands)))
    for _ in track(range(SHARED_DEALS // DEALS_AT_ONCE)):
        decks = rng.permuted(np.tile(np.array(DECK, np.uint8), (DEALS_AT_ONCE, 1)), axis=1)
        dealt = decks[:, : FULL_BOARD + 2 * size]
        boards, rivals = dealt[:, :FULL_BOARD], np.array(np.hsplit(dealt[:, FULL_BOARD:], 2))
        free = bits(np.array([(dealt != card).all(axis=1) for card in DECK]))
        highs = Half(strengths(PAIRS[:, None], boards), strengths(rivals, boards))
        lows = Half(low_strengths(PAIRS[:, None], boards), low_strengths(rivals, boards))
        for start in range(0, len(hands), HANDS_AT_ONCE):
            some = slice(start, start + HANDS_AT_ONCE)
            possible = np.bitwise_and.reduce(free[hands[some].T])
            high = highs.results(pairs[:, some]) & possible
            met[some] += count(possible)
            won[some] += highs.taken(high)
            if variant.hi_lo:
                low = lows.results(pairs[:, some]) & possible
                won[some] += lows.taken(low) + highs.taken(high & lows.unclaimed & ~low[0])
    return np.asarray(won / met / (2 if variant.hi_lo else 1))


class Half:
    """The high or the low of some deals, from each pair's strength and each rival's. 0 is none."""

    def __init__(self, pairs: Ints, rivals: Ints) -> None:
        best = rivals.max(axis=0)
        self._by_pair = bits(np.array([pairs > best, pairs >= np.maximum(best, 1)]))
        self._rivals_tie = bits(rivals[0] == rivals[1])
        self.unclaimed = bits(best == 0)

    def results(self, pairs: Ints) -> Bits:
        """For each hand, the deals that it wins, and those that it wins or ties."""
        won = (self._by_pair.take(pair, axis=1) for pair in pairs)
        return np.asarray(reduce(np.bitwise_or, won))

    def taken(self, results: Bits) -> Floats:
        wins, ties = results[0], results[0] ^ results[1]
        return count(wins) + count(ties) / 2 - count(ties & self._rivals_tie) / 6


def bits(flags: NDArray[np.bool_]) -> Bits:
    return np.asarray(np.packbits(flags, axis=-1).view(np.uint64))


def count(deals: Bits) -> Floats:
    return np.asarray(np.bitwise_count(deals).sum(axis=-1, dtype=np.uint16), np.float64)


def main() -> None:
    for variant in map(Variant, sys.argv[1:] or Variant):
        hands = different_hands(variant)
        alone = variant is Variant.HIGH
        worths = worths_one_by_one(hands) if alone else worths_on_shared_deals(hands, variant)
        np.save(ranking_file(variant), hands[np.argsort(-worths, kind="stable")])


if __name__ == "__main__":
    main()
