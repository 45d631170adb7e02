"""Ranking arrays of hands that come from outside, and so must be checked."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from omaha.cards import DECK, HOLE_SIZE, NAMES
from omaha.errors import Refused
from omaha.odds.sampling.compiling import wants_kernel
from omaha.odds.spot import FULL_BOARD
from omaha.ranking.batch import strengths
from omaha.ranking.tables import Ints

_ROWS_IN_NUMPY = 1 << 13
_ROWS_IN_KERNEL = 1 << 20


def evaluate_many(holes: ArrayLike, boards: ArrayLike) -> NDArray[np.int16]:
    """The strengths, 1 to 7,462 and higher is better, of n holes (n, 4) on n boards (n, 5).

    A card is `4 * rank + suit`. Any integer type will do, and `uint8` is the fastest.
    """
    own, shared = _cards("holes", holes, HOLE_SIZE), _cards("boards", boards, FULL_BOARD)
    if len(own) != len(shared):
        raise Refused("array_lengths", holes=len(own), boards=len(shared))
    compiled = wants_kernel("rank_rows", len(own))
    rank, step = (_rank_compiled, _ROWS_IN_KERNEL) if compiled else (_rank, _ROWS_IN_NUMPY)
    found = np.empty(len(own), np.int16)
    for start in range(0, len(own), step):
        rows = slice(start, start + step)
        if not rank(own[rows], shared[rows], found[rows]):
            raise _first_fault(own[rows], shared[rows], start)
    return found


def _cards(name: str, given: ArrayLike, width: int) -> Ints:
    try:
        cards = np.asarray(given)
    except ValueError:  # Rows of different lengths.
        raise Refused("array_ragged", name=name, width=width) from None
    if cards.ndim != 2 or cards.shape[1] != width:
        raise Refused("array_shape", name=name, width=width, shape=str(cards.shape))
    if cards.dtype.kind not in "iu":
        raise Refused("array_type", name=name, dtype=str(cards.dtype))
    return cards


def _rank(holes: Ints, boards: Ints, out: NDArray[np.int16]) -> bool:
    if not _in_deck(holes, boards) or _repeats(holes, boards).any():
        return False
    out[:] = strengths(holes, boards)
    return True


def _rank_compiled(holes: Ints, boards: Ints, out: NDArray[np.int16]) -> bool:
    from omaha.odds.sampling import kernels

    # The kernel checks bytes itself, but 256 must not become the byte 0 on the way there.
    if not _in_deck(*(cards for cards in (holes, boards) if cards.dtype != np.uint8)):
        return False
    return kernels.rank_rows(np.asarray(holes, np.uint8), np.asarray(boards, np.uint8), out)


def _in_deck(*arrays: Ints) -> bool:
    return all(cards.min() >= 0 and cards.max() < len(DECK) for cards in arrays)


def _repeats(holes: Ints, boards: Ints) -> NDArray[np.bool_]:
    seen = np.zeros(len(holes), np.int64)
    for cards in (*holes.T, *boards.T):
        seen |= 1 << cards.astype(np.int64)
    return np.asarray(np.bitwise_count(seen) != HOLE_SIZE + FULL_BOARD)


def _first_fault(holes: Ints, boards: Ints, first_row: int) -> Refused:
    for name, cards in (("holes", holes), ("boards", boards)):
        outside = (cards < 0) | (cards >= len(DECK))
        if outside.any():
            row, column = divmod(int(outside.argmax()), cards.shape[1])
            value = str(cards[row, column])
            return Refused("array_value", name=name, row=str(first_row + row), value=value)
    row = int(_repeats(holes, boards).argmax())
    deal = holes[row].tolist() + boards[row].tolist()
    return Refused("array_repeat", row=str(first_row + row), card=NAMES[max(deal, key=deal.count)])
