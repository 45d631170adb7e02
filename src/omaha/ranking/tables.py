"""The look-up tables for many hands at once, built by NumPy on import.

Up to five ranks, in no order, are a *rank set*, and have a number. `GROW` leads from a set and one
more rank to the larger set. `STRENGTHS` has a row for each board's rank set and a column for each
pair of ranks, and holds the best that the pair makes with three of the board. Further rows do the
same for the board's cards of one suit and a pair in that suit. Such a pair never does better than
its flush, since a full house needs three more cards of its ranks and only two are left. So each
pair in a hand takes one look-up, in one row or the other.
"""

from itertools import accumulate, combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from omaha.ranking.fives import PRIMES, SUITED, UNSUITED, WEAKEST_OF

Ints = NDArray[np.integer[Any]]

HOLE_PAIRS = tuple(combinations(range(4), 2))
PAIR_COLUMNS = 91
NO_SUIT = 4


def _rank_sets() -> tuple[list[Ints], list[Ints]]:
    """For each size, the sets' products of primes, and where each set leads with one more rank."""
    products: list[Ints] = [np.ones(1, np.int64)]
    steps: list[Ints] = []
    for _size in range(5):
        larger, step = np.unique(np.outer(products[-1], PRIMES), return_inverse=True)
        products.append(larger)
        steps.append(step.reshape(-1, len(PRIMES)))
    return products, steps


_PRODUCTS, _STEPS = _rank_sets()
FIRST_SET = tuple(accumulate(map(len, _PRODUCTS), initial=0))
"""The sets of n ranks are numbered from `FIRST_SET[n]` up to `FIRST_SET[n + 1]`."""
GROW = np.concatenate([step + FIRST_SET[n + 1] for n, step in enumerate(_STEPS)]).astype(np.int16)


def _rows(known: dict[int, int]) -> Ints:
    """For each rank set, the best of `known` with each pair; 0 where there is none."""
    fives = np.zeros(len(_PRODUCTS[5]), np.int16)
    fives[np.searchsorted(_PRODUCTS[5], list(known))] = list(known.values())
    first, second = np.tril_indices(len(PRIMES))
    rows = np.zeros((FIRST_SET[6], PAIR_COLUMNS), np.int16)
    rows[FIRST_SET[3] : FIRST_SET[4]] = fives[_STEPS[4][_STEPS[3][:, first], second]]
    for size in (3, 4):
        smaller = slice(FIRST_SET[size], FIRST_SET[size + 1])
        for larger in GROW[smaller].T:
            rows[larger] = np.maximum(rows[larger], rows[smaller])
    return rows


def _suited_sets() -> tuple[Ints, Ints]:
    """Every choice of 3 to 5 different ranks, as 13 bits and as a rank set."""
    masks, sets = np.zeros(1, np.int64), np.zeros(1, np.int16)
    for rank in range(len(PRIMES)):
        has_room = sets < FIRST_SET[5]
        masks = np.concatenate([masks, masks[has_room] | 1 << rank])
        sets = np.concatenate([sets, GROW[sets[has_room], rank]])
    return masks[sets >= FIRST_SET[3]], sets[sets >= FIRST_SET[3]]


SUITED_MASKS, SUITED_SETS = _suited_sets()
STRENGTHS = np.concatenate([_rows(UNSUITED), _rows(SUITED)[SUITED_SETS]])

FLUSH_ROW = np.zeros(1 << 13, np.int16)
"""From the ranks that a board has in one suit, as bits, to their row; 0 for fewer than three."""
FLUSH_ROW[SUITED_MASKS] = FIRST_SET[6] + np.arange(len(SUITED_MASKS))

_RANK, _SUIT = np.divmod(np.arange(52), 4)
_HIGH, _LOW = np.maximum.outer(_RANK, _RANK), np.minimum.outer(_RANK, _RANK)
PAIR_COLUMN = (_HIGH * (_HIGH + 1) // 2 + _LOW).astype(np.uint8)
PAIR_SUIT = np.where(_SUIT[:, None] == _SUIT, _SUIT, NO_SUIT).astype(np.uint8)
CARD_BITS = 1 << (16 * _SUIT + _RANK)
"""Each card as one bit, with 16 bits to a suit."""

WEAKEST = np.array(list(WEAKEST_OF.values()), np.int16)
"""Each category's lowest strength."""
