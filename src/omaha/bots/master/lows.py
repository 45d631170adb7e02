"""What the network is told about lows, in the hi-lo games."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from omaha.bots.master.made_hands import HandsOnBoards
from omaha.ranking.batch import low_rank_sets, low_table
from omaha.ranking.tables import Ints

PREFLOP_LOWS, POSTFLOP_LOWS = 14, 25

_LOW_RANKS = np.array([12, *range(7)])  # ace to eight, in the order of a low's bits
_BITS = 1 << np.arange(8)
_FIRST, _SECOND = np.array([*combinations(range(8), 2)]).T


class Lows(NamedTuple):
    made: np.ndarray
    beaten_by: Ints  # unseen two-card combinations
    tied_by: Ints

    @property
    def nut(self) -> np.ndarray:
        return np.asarray(self.made & (self.beaten_by == 0))

    @property
    def sole_nut(self) -> np.ndarray:
        """The nut low, which nobody can tie."""
        return np.asarray(self.nut & (self.tied_by == 0))


def lows_of(hands: HandsOnBoards) -> Lows:
    left = hands.ranks_left[:, _LOW_RANKS]
    return _lows(low_rank_sets(hands.holes), low_rank_sets(hands.boards), left)


def low_features_before_the_flop(holes: Ints) -> list[np.ndarray]:
    """Its low ranks, how many they are, and how low the best three: the third is the cover."""
    held = low_rank_sets(holes)[:, None] & _BITS > 0
    lowest = np.sort(np.where(held, np.arange(8), 10))[:, :3]
    return [held, held.sum(1)[:, None] > (1, 2, 3), 1.5 - lowest / 4]


def low_features(hands: HandsOnBoards, now: Lows, high_nearness: np.ndarray) -> list[np.ndarray]:
    """The low now and after one more card, its risk of being counterfeited, and the scoop."""
    own, shared = low_rank_sets(hands.holes), low_rank_sets(hands.boards)
    left, to_come = hands.ranks_left[:, _LOW_RANKS], 5 - hands.dealt
    made, nut = now.made, now.nut
    on_board = np.bitwise_count(shared)
    no_low = on_board + to_come < 3

    # Each low rank that may come next. Any other card leaves the low as it is.
    outs = np.zeros((4, len(own)))
    for bit, cards in zip(_BITS.tolist() if to_come else [], left.T, strict=False):
        then = _lows(own, shared | bit, left)
        good = then.made & (then.beaten_by < 20)
        outs += cards * np.array([then.made & ~made, then.nut & ~nut, nut & ~then.nut, good])
    nearness = made * np.exp(-now.beaten_by / 30)
    return [
        made,
        nut,
        2 * nearness,
        made * np.minimum(now.tied_by, 16) / 8,
        outs.T / 10,
        on_board[:, None] > (0, 1, 2, 3),
        no_low,
        high_nearness * np.maximum(no_low, nearness),
        *low_features_before_the_flop(hands.holes)[::2],
    ]


def _lows(own: Ints, shared: Ints, left: Ints) -> Lows:
    """From the low ranks held and on the board, and the cards left of each low rank."""
    ours = low_table()[own, shared][:, None]
    theirs = low_table()[_BITS[_FIRST] | _BITS[_SECOND], shared[:, None]]
    ways = left[:, _FIRST].astype(np.int16) * left[:, _SECOND]
    return Lows(ours[:, 0] > 0, (ways * (theirs > ours)).sum(1), (ways * (theirs == ours)).sum(1))
