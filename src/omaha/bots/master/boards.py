"""Tables of what each board's ranks allow, suits aside. They take a tenth of a second to build.

Rows are the rank sets of `omaha.ranking.tables`, and columns its 91 pairs of ranks. A holding's
distance from the nuts is the number of two-card *combinations* that beat it.
"""

import numpy as np
from numpy.typing import NDArray

from omaha.ranking.tables import FIRST_SET, GROW, STRENGTHS, WEAKEST, Ints

HIGH, LOW = np.tril_indices(13)  # each column's ranks
_PAIRED = (HIGH == LOW).astype(np.int16)
STRAIGHT, FLUSH, FULL_HOUSE = WEAKEST[4:7]

STEPS = (0, 3, 8, 16, 30, 50, 80, 130, 220, 400)
"""Distances from the nuts at which a histogram of the cards to come is cut."""
STEP_OF = np.searchsorted(STEPS, np.arange(1400)).astype(np.uint8)


def combinations(cards_left: Ints) -> NDArray[np.int16]:
    """From the cards left of each rank, (..., 13), the ways to hold each pair, (..., 91)."""
    left = cards_left.astype(np.int16)
    return np.asarray(left.take(HIGH, -1) * (left.take(LOW, -1) - _PAIRED) >> _PAIRED)


def _rank_counts() -> NDArray[np.int8]:
    counts = np.zeros((FIRST_SET[6], 13), np.int8)
    for size in range(5):
        sets = slice(FIRST_SET[size], FIRST_SET[size + 1])
        counts[GROW[sets]] = counts[sets, None] + np.eye(13, dtype=np.int8)
    return counts


def _beaten(strengths: Ints, ways: Ints) -> NDArray[np.int16]:
    order = np.argsort(-strengths, axis=1, kind="stable")
    ranked, ranked_ways = (np.take_along_axis(table, order, 1) for table in (strengths, ways))
    before = ranked_ways.cumsum(1, np.int16) - ranked_ways
    before[:, 1:] *= ranked[:, 1:] != ranked[:, :-1]  # equals take the count of the first of them
    beaten = np.empty(before.shape, np.int16)
    np.put_along_axis(beaten, order, np.maximum.accumulate(before, 1), 1)
    return beaten


COUNTS = _rank_counts()
_PLAIN = STRENGTHS[: FIRST_SET[6]]
_WAYS = combinations(np.maximum(4 - COUNTS, 0))
BEATEN = _beaten(_PLAIN, _WAYS)
BOATS = (_WAYS * (_PLAIN >= FULL_HOUSE)).sum(1, np.int16)
"""The combinations that make a full house or better."""


def _after(table: Ints, later_sets: Ints) -> Ints:
    """A table with a row for each rank set and pair, and a column for each way to go on."""
    return np.ascontiguousarray(table[later_sets].swapaxes(1, 2)).reshape(-1, later_sets.shape[1])


NEXT_BEATEN = _after(BEATEN, GROW)
NEXT_STRENGTH = _after(_PLAIN, GROW)
RIVER_STEP = _after(STEP_OF[BEATEN], GROW[GROW[: FIRST_SET[4], HIGH], LOW])
"""For flops, by the ranks of the turn and the river."""


def _blockers() -> NDArray[np.float32]:
    """The share of the best combinations that one card of each rank takes away, at three cuts."""
    uses = (np.eye(13)[HIGH] + np.eye(13)[LOW]).astype(np.float32)
    shares = []
    for cut in (0, 25, 90):
        best = (_WAYS * (cut >= BEATEN)).astype(np.float32)
        shares.append(best @ uses / np.maximum(4 - COUNTS, 1) / best.sum(1, keepdims=True).clip(1))
    return np.stack(shares, -1).reshape(-1, 3).astype(np.float32)


def _textures() -> NDArray[np.float32]:
    straights = (_WAYS * ((_PLAIN >= STRAIGHT) & (_PLAIN < FLUSH))).sum(1)
    coming = np.zeros(len(straights))
    coming[: len(GROW)] = straights[GROW].mean(1)
    ranks = np.sort(np.where(COUNTS > 0, np.arange(1, 14), 0))[:, ::-1] / 13
    pairs = (COUNTS >= 2).sum(1)
    columns = [straights > 0, straights / 80, pairs > 0, ranks[:, 0], coming / 60]
    columns += [pairs > 1, COUNTS.max(1) > 2, ranks[:, 1], ranks[:, 2], COUNTS[:, 12] > 0]
    columns += [COUNTS[:, 8:].sum(1) / 3, np.where(COUNTS >= 2, np.arange(1, 14), 0).max(1) / 13]
    return np.stack(columns, 1).astype(np.float32)


BLOCKERS = _blockers()
TEXTURES = _textures()
"""The first five columns are enough to recall an earlier street by."""
