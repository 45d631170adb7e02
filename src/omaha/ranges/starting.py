"""Where four private cards stand among all 270,725 starting hands.

`starting_hands.txt` lists, best first, the 16,432 hands that differ by more than a renaming of
suits. `scripts/rank_starting_hands.py` writes it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from omaha.cards import BY_NAME, DECK, HOLE_SIZE, Card

RANKING = Path(__file__).with_name("starting_hands.txt")
HOLES = comb(len(DECK), HOLE_SIZE)

# The holes that come before an ascending one in `every_hole` number the sum of these.
_BEFORE = [[comb(card, place + 1) for card in DECK] for place in range(HOLE_SIZE)]
_BEFORE_ARRAY = np.array(_BEFORE, np.int32)


def top_share(hole: Sequence[Card]) -> float:
    """The share of starting hands that rank above this one: 0 for the best, nearly 1 for the worst.

    A hand is in the range `15%` if this is under 0.15.
    """
    a, b, c, d = sorted(hole)
    return better_holes().item(a + _BEFORE[1][b] + _BEFORE[2][c] + _BEFORE[3][d]) / HOLES


def top_shares(holes: ArrayLike) -> NDArray[np.float64]:
    """`top_share` for an array of shape (..., 4)."""
    return better_holes().take(_places(np.asarray(holes))) / HOLES


@cache
def better_holes() -> NDArray[np.int32]:
    """For each of `every_hole`, how many holes rank above it."""
    names = RANKING.read_text("ascii").split()
    ranked = np.array([BY_NAME[name] for name in names], np.uint8).reshape(-1, HOLE_SIZE)
    line = np.empty(HOLES, np.int32)
    for places in renamings(ranked):
        line[places] = np.arange(len(ranked))
    alike = np.bincount(line)
    return np.asarray(alike.cumsum() - alike, np.int32).take(line)


def renamings(holes: NDArray[np.uint8]) -> list[NDArray[np.int32]]:
    """The holes' places in `every_hole`, under each of the 24 ways to rename the suits."""
    return [
        _places(holes & 0xFC | np.array(suits, np.uint8).take(holes & 3))
        for suits in permutations(range(4))
    ]


def _places(holes: NDArray[np.integer]) -> NDArray[np.int32]:
    cards = list(np.moveaxis(holes, -1, 0))
    # A sorting network: `np.sort` is ten times slower on rows of four.
    for i, j in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        cards[i], cards[j] = np.minimum(cards[i], cards[j]), np.maximum(cards[i], cards[j])
    return np.asarray(sum(map(np.take, _BEFORE_ARRAY, cards)))
