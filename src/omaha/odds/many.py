"""Strengths and equities for arrays of hands that come from outside, and so must be checked."""

from collections.abc import Callable, Sequence
from functools import partial
from math import comb
from operator import contains

import numpy as np
from numpy.typing import ArrayLike, NDArray

from omaha.cards import DECK, NAMES
from omaha.errors import Refused
from omaha.odds.exact.postflop import winners_by_runout
from omaha.odds.sampling.compiling import wants_kernel
from omaha.odds.tally import Floats, parts_by_winners
from omaha.ranges.masks import Masks
from omaha.ranking.batch import low_strengths, strengths
from omaha.ranking.tables import Ints
from omaha.variants import FULL_BOARD, Variant, read_variant

_ROWS_IN_NUMPY = 1 << 13
_ROWS_IN_KERNEL = 1 << 20
_SHOWDOWNS_AT_ONCE = 1 << 16


def evaluate_many(
    holes: ArrayLike, boards: ArrayLike, *, game: str | None = None, low: bool = False
) -> NDArray[np.int16]:
    """The strengths, 1 to 7,462 and higher is better, of n holes (n, 4 or 5) on n boards (n, 5).

    A card is `4 * rank + suit`. Any integer type will do, and `uint8` is the fastest. A `game`
    fixes the number of private cards. With `low`, these are the lows' strengths, and 0 is no low.
    """
    own, shared = _deals(holes, [_hole_sizes(game)], boards, [FULL_BOARD])
    rank: Callable[..., bool] = partial(_rank, low=low)
    step = _ROWS_IN_NUMPY
    if not low and wants_kernel("rank_rows", len(own)):
        rank, step = _rank_compiled, _ROWS_IN_KERNEL
    found = np.empty(len(own), np.int16)
    for start in range(0, len(own), step):
        rows = slice(start, start + step)
        if not rank(own[rows], shared[rows], found[rows]):
            raise _first_fault(own[rows], shared[rows], start)
    return found


def equity_many(holes: ArrayLike, boards: ArrayLike, *, game: str | None = None) -> Floats:
    """Exact shares of the pot (n, players) for holes (n, players, 4 or 5) on boards (n, 3 to 5).

    Cards are as in `evaluate_many`. Without a `game`, the high hand takes the whole pot.
    """
    variant = read_variant(game or Variant.HIGH)
    players = range(2, variant.most_players() + 1)
    own, shared = _deals(holes, [players, _hole_sizes(game)], boards, range(3, FULL_BOARD + 1))
    held = own.reshape(len(own), own.shape[1] * own.shape[2])
    to_come, parts = FULL_BOARD - shared.shape[1], parts_by_winners(own.shape[1]).T.astype(np.int16)
    won = np.zeros(own.shape[:2])
    step = _SHOWDOWNS_AT_ONCE // comb(len(DECK), to_come)
    for start in range(0, len(own), step):
        rows = slice(start, start + step)
        if not _are_deals(held[rows], shared[rows]):
            raise _first_fault(held[rows], shared[rows], start)
        deals = own[rows].astype(np.intp), shared[rows].astype(np.intp)
        seen = _masks(held[rows], shared[rows])
        high, *low = winners_by_runout(*deals, seen, hi_lo=variant.hi_lo)
        for winners in (high, np.where(low[0], low[0], high)) if low else (high,):
            won[rows] += parts.take(winners, axis=1).sum(axis=2, dtype=np.int32).T
    return np.asarray(won / won.sum(axis=1, keepdims=True))


def _hole_sizes(game: str | None) -> list[int]:
    return sorted({it.hole_size for it in (Variant if game is None else [read_variant(game)])})


def _deals(
    holes: ArrayLike, hole_shape: list[Sequence[int]], boards: ArrayLike, board_sizes: Sequence[int]
) -> tuple[Ints, Ints]:
    own, shared = _cards("holes", holes, hole_shape), _cards("boards", boards, [board_sizes])
    if len(own) != len(shared):
        raise Refused("array_lengths", holes=len(own), boards=len(shared))
    return own, shared


def _cards(name: str, given: ArrayLike, shape: list[Sequence[int]]) -> Ints:
    """`shape` has the lengths that each axis after the first may have."""
    width = ", ".join(f"{it[0]}–{it[-1]}" if it[1:] else str(it[0]) for it in shape)
    try:
        cards = np.asarray(given)
    except ValueError:  # Rows of different lengths.
        raise Refused("array_ragged", name=name, width=width) from None
    if cards.ndim != 1 + len(shape) or not all(map(contains, shape, cards.shape[1:])):
        raise Refused("array_shape", name=name, width=width, shape=str(cards.shape))
    if cards.dtype.kind not in "iu":
        raise Refused("array_type", name=name, dtype=str(cards.dtype))
    return cards


def _rank(holes: Ints, boards: Ints, out: NDArray[np.int16], low: bool) -> bool:
    if not _are_deals(holes, boards):
        return False
    out[:] = (low_strengths if low else strengths)(holes, boards)
    return True


def _rank_compiled(holes: Ints, boards: Ints, out: NDArray[np.int16]) -> bool:
    from omaha.odds.sampling import kernels

    # The kernel checks bytes itself, but 256 must not become the byte 0 on the way there.
    if not _in_deck(*(cards for cards in (holes, boards) if cards.dtype != np.uint8)):
        return False
    return kernels.rank_rows(np.asarray(holes, np.uint8), np.asarray(boards, np.uint8), out)


def _are_deals(holes: Ints, boards: Ints) -> bool:
    return _in_deck(holes, boards) and not _repeats(holes, boards).any()


def _in_deck(*arrays: Ints) -> bool:
    return all(cards.min() >= 0 and cards.max() < len(DECK) for cards in arrays)


def _masks(holes: Ints, boards: Ints) -> Masks:
    seen = np.zeros(len(holes), np.int64)
    for cards in (*holes.T, *boards.T):
        seen |= 1 << cards.astype(np.int64)
    return seen


def _repeats(holes: Ints, boards: Ints) -> NDArray[np.bool_]:
    return np.asarray(np.bitwise_count(_masks(holes, boards)) != holes.shape[1] + boards.shape[1])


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
