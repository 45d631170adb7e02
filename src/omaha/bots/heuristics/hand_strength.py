"""Hand strength as a percentile, in any game, on one board or two.

A fixed sample of holes is played out on some run-outs of each board. On each, a hole is *worth* the
share of the pot that it would take from three of them: the high half if it beats all three, and the
low half if its low does, or if it has the high and nobody has a low. So a hand that can scoop
stands above one that plays for half.
"""

from functools import cache, lru_cache
from random import Random
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from omaha.bots.heuristics.sample import CLASH, Indices
from omaha.bots.heuristics.texture import Percentile, texture
from omaha.cards import DECK, Cards
from omaha.ranges.weighted import masks_of
from omaha.ranking.batch import low_strengths, strengths
from omaha.rules import SeatView
from omaha.variants import FULL_BOARD, Variant

Shares = NDArray[np.float64]

_HOLES = 400
_OPPONENTS = 3


def percentile(view: SeatView) -> Percentile:
    """The share of all hands that are better than the player's, from the flop on."""
    if view.hand.setup.is_plain_high:
        return texture(view.board).percentile(view.hole)
    return _percentiles(view.hand.setup.variant, view.hand.boards).percentile(view.hole)


class _SortedStrengths:
    """The sample's strengths on some boards, sorted, to tell what share of it a strength beats."""

    def __init__(self, made: NDArray[np.integer], possible: NDArray[np.bool_]) -> None:
        # One sorted row serves all the boards, each in a band of its own.
        self._bands = np.arange(made.shape[1]) * (CLASH + 1)
        self._sorted = np.sort(np.where(possible, made.astype(np.intp), CLASH) + self._bands, None)
        self._before = np.arange(made.shape[1]) * len(made)
        self._counts = possible.sum(axis=0)

    def up_to(self, made: NDArray[np.integer] | int) -> Shares:
        found = self._sorted.searchsorted(self._bands + made, "right")
        return np.asarray((found - self._before) / self._counts)

    def beaten_by(self, made: NDArray[np.integer]) -> Shares:
        """A tie counts as half."""
        return (self.up_to(made) + self.up_to(made.astype(np.intp) - 1)) / 2


class _PotShares:
    """What holes are worth over some boards of equal size."""

    def __init__(self, variant: Variant, boards: Indices, holes: Indices) -> None:
        self._boards, possible = boards, _possible(holes, boards)
        self._highs = _SortedStrengths(strengths(holes[:, None], boards), possible)
        self._lows = None
        if variant.hi_lo:
            self._lows = _SortedStrengths(low_strengths(holes[:, None], boards), possible)

    def worth(self, holes: Indices) -> Shares:
        taken = self._highs.beaten_by(strengths(holes[:, None], self._boards)) ** _OPPONENTS
        if self._lows:
            low = low_strengths(holes[:, None], self._boards)
            nobody = self._lows.up_to(0) ** _OPPONENTS
            taken += np.where(low, self._lows.beaten_by(low) ** _OPPONENTS, nobody * taken)
            taken /= 2
        return np.asarray(np.average(taken, 1, _possible(holes, self._boards)))


class _Percentiles:
    def __init__(self, variant: Variant, boards: tuple[Cards, ...]) -> None:
        seen = sum(boards, ())
        holes = _sample(variant.hole_size)
        holes = holes[_possible(holes, np.array([seen]))[:, 0]]
        self._ahead = [_PotShares(variant, _runouts(board, seen), holes) for board in boards]
        self._now = [_PotShares(variant, np.array([board]), holes) for board in boards]
        self._power, self._made = _worth(self._ahead, holes), _worth(self._now, holes)

    def percentile(self, hole: Cards) -> Percentile:
        own = np.array([hole])
        return Percentile(
            float(np.mean(self._power > _worth(self._ahead, own))),
            float(np.mean(self._made > _worth(self._now, own))),
        )


_percentiles = lru_cache(maxsize=12)(_Percentiles)


def _worth(boards: list[_PotShares], holes: Indices) -> Shares:
    return np.asarray(np.mean([board.worth(holes) for board in boards], axis=0))


@cache
def _sample(hole_size: int) -> Indices:
    rng = Random(0)
    return np.array([rng.sample(DECK, hole_size) for _ in range(_HOLES)])


def _runouts(board: Cards, seen: Cards) -> Indices:
    """Whole decks are dealt out, so that every card comes equally often."""
    if not (due := FULL_BOARD - len(board)):
        return np.array([board])
    rng, unseen = Random(crc32(bytes(seen))), [card for card in DECK if card not in seen]
    runs: list[Cards] = []
    for _ in range(due):
        rng.shuffle(unseen)
        runs += [(*board, *unseen[at : at + due]) for at in range(0, len(unseen) - due + 1, due)]
    return np.array(runs)


def _possible(holes: Indices, boards: Indices) -> NDArray[np.bool_]:
    """Holes by boards: whether the two have no card in common."""
    return np.asarray(masks_of(holes)[:, None] & masks_of(boards) == 0)
