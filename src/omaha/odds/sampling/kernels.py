"""The compiled loops. Numba takes a second to load them, and a few more the first time.

They work on 512 deals at a time, with a row for each card and a lane for each deal, in short passes
that the compiler can turn into vector instructions. Nothing here checks bounds: `_rank_rows` checks
each card before it looks anything up, and `_play` gets only the deals that `sampling` builds.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
from numpy import int16, uint8, uint16, uint32, uint64
from numpy.typing import NDArray

from omaha.odds.sampling.trials import (
    FRACTION,
    FRACTION_BITS,
    MIX_1,
    MIX_2,
    PICKS_PER_WORD,
    STEP,
    WORDS_PER_TRIAL,
    Deals,
)
from omaha.odds.tally import Tally
from omaha.ranges.masks import CardArray
from omaha.ranking import tables
from omaha.ranking.tables import HOLE_PAIRS, PAIR_COLUMNS, WEAKEST

Kernel = Callable[..., Any]

LANES = 512


# Passed as arguments: Numba would copy globals into its cache, where they could grow stale.
_TABLES = (tables.STRENGTHS.ravel(), tables.GROW.ravel(), tables.FLUSH_ROW)

_helper: Callable[[Kernel], Kernel] = numba.njit(
    no_cpython_wrapper=True, no_cfunc_wrapper=True, _nrt=False
)


def rank_rows(holes: CardArray, boards: CardArray, out: NDArray[np.int16]) -> bool:
    """Fill `out` with the rows' strengths. Stops, and returns False, near a row that is no deal."""
    return bool(_compiled(_rank_rows)(holes, boards, out, _TABLES))


def play(deals: Deals, key: int, trials: range) -> Tally:
    """The same as `trials.play`."""
    tally = Tally.empty(deals.players)
    kernel = _compiled(_play)
    kernel(*deals.widened(LANES), uint64(key), trials.start, len(trials), *tally, _TABLES)
    return tally


def _signature(function: Kernel) -> tuple[Any, ...]:
    """One signature each, so that no odd array sets off another compilation."""
    byte, whole, lookups = numba.uint8, numba.int64, numba.typeof(_TABLES)
    if function is _rank_rows:
        any_layout = numba.types.Array(byte, 2, "A", readonly=True)
        return any_layout, any_layout, numba.int16[::1], lookups
    deals = (byte[:, ::1], byte[:, ::1], byte[::1], whole)
    tally = (whole[::1], whole[:, ::1], whole[:, ::1])
    return *deals, numba.uint64, whole, whole, *tally, lookups


@cache
def _compiled(function: Kernel) -> Kernel:
    try:
        kernel: Kernel = numba.njit([_signature(function)], nogil=True, cache=True)(function)
    except Exception:  # No folder can be written, or the cache is damaged: do without it.
        kernel = numba.njit([_signature(function)], nogil=True)(function)
    return kernel


def _rank_rows(holes: Any, boards: Any, out: Any, lookups: Any) -> bool:
    cards = np.empty((9, LANES), np.uint8)
    rows = np.empty((4, LANES), np.uint32)
    for start in range(0, len(out), LANES):
        lanes = min(LANES, len(out) - start)
        for lane in range(lanes):
            for at in range(5):
                cards[at, lane] = boards[uint64(start + lane), at]
            for at in range(4):
                cards[5 + at, lane] = holes[uint64(start + lane), at]
        if not _are_deals(cards, lanes):
            return False
        _read_boards(cards, lanes, rows, lookups)
        _rank_holes(cards[5:], lanes, rows, out[start:], lookups)
    return True


def _play(
    settled: Any,
    taken: Any,
    open_rows: Any,
    next_cards: int,
    key: Any,
    first_trial: int,
    trials: int,
    by_winners: Any,
    categories: Any,
    by_card: Any,
    lookups: Any,
) -> None:
    cards = np.empty((len(settled), LANES), np.uint8)
    fractions = np.empty(LANES, np.uint64)
    rows = np.empty((4, LANES), np.uint32)
    found = np.empty((len(categories), LANES), np.int16)
    best, winners = np.empty(LANES, np.int16), np.empty(LANES, np.uint16)
    for start in range(0, trials, LANES):
        lanes, column = min(LANES, trials - start), start % settled.shape[1]
        for row in range(len(cards)):
            _copy(settled[row, column:], cards[row], lanes)
        _pick(cards, open_rows, 52 - len(taken), fractions, key, first_trial + start, lanes)
        for row in range(len(taken)):
            for at in open_rows:
                _step_over(cards[at], taken[row, column:], lanes)
        _read_boards(cards, lanes, rows, lookups)
        for player in range(len(found)):
            _rank_holes(cards[5 + 4 * player :], lanes, rows, found[player], lookups)
            _count_categories(found[player], lanes, categories[player])
        _find_winners(found, lanes, best, winners)
        for lane in range(lanes):
            by_winners[winners[lane]] += 1
        for row in range(5 - next_cards, 5):
            for lane in range(lanes):
                by_card[cards[row, lane], winners[lane]] += 1


@_helper
def _copy(source: Any, target: Any, lanes: int) -> None:
    for lane in range(lanes):
        target[lane] = source[lane]


@_helper
def _are_deals(cards: Any, lanes: int) -> bool:
    faults = False
    for row in range(9):
        for lane in range(lanes):
            faults |= cards[row, lane] > 51
        for other in range(row):
            for lane in range(lanes):
                faults |= cards[row, lane] == cards[other, lane]
    return not faults


@_helper
def _pick(
    cards: Any, open_rows: Any, left: int, fractions: Any, key: Any, first_trial: int, lanes: int
) -> None:
    for at in range(len(open_rows)):
        if at % PICKS_PER_WORD == 0:
            counter = uint64(first_trial * WORDS_PER_TRIAL + at // PICKS_PER_WORD) * STEP + key
            for lane in range(lanes):
                bits = (counter ^ counter >> uint64(30)) * MIX_1
                bits = (bits ^ bits >> uint64(27)) * MIX_2
                fractions[lane] = bits ^ bits >> uint64(31)
                counter += uint64(WORDS_PER_TRIAL) * STEP
        picks = cards[open_rows[at]]
        for lane in range(lanes):
            fractions[lane] = (fractions[lane] & FRACTION) * uint64(left - at)
            picks[lane] = fractions[lane] >> FRACTION_BITS
    for at in range(len(open_rows) - 1, -1, -1):
        for later in open_rows[at + 1 :]:
            _step_over(cards[later], cards[open_rows[at]], lanes)


@_helper
def _step_over(picks: Any, gone: Any, lanes: int) -> None:
    for lane in range(lanes):
        picks[lane] += uint8(picks[lane] >= gone[lane])


@_helper
def _read_boards(cards: Any, lanes: int, rows: Any, lookups: Any) -> None:
    """Find where each board's row starts, how far on its flush row is, and that flush's suit."""
    _, grow, flush_rows = lookups
    starts, to_flush, suits = rows[0], rows[1], rows[2]
    _find_flush_suits(cards, lanes, suits)
    for lane in range(lanes):
        starts[lane] = to_flush[lane] = 0
    for row in cards[:5]:
        for lane in range(lanes):
            to_flush[lane] |= uint32(row[lane] & 3 == suits[lane]) << uint32(row[lane] >> 2 & 15)
        for lane in range(lanes):
            # Unsigned indexes spare Numba's test for negative ones.
            starts[lane] = grow[uint64(starts[lane] * 13 + (row[lane] >> 2))]
    for lane in range(lanes):
        flush_row = flush_rows[to_flush[lane]]
        to_flush[lane] = (flush_row - starts[lane]) * PAIR_COLUMNS * (flush_row > 0)
        starts[lane] *= PAIR_COLUMNS


@_helper
def _find_flush_suits(cards: Any, lanes: int, suits: Any) -> None:
    """If three of five cards share a suit, they win the vote on each of its two bits."""
    for lane in range(lanes):
        low = high = uint8(0)
        for at in range(5):
            low, high = uint8(low + (cards[at, lane] & 1)), uint8(high + (cards[at, lane] & 2))
        suits[lane] = (low > 2) + 2 * (high > 4)


@_helper
def _rank_holes(hole: Any, lanes: int, rows: Any, out: Any, lookups: Any) -> None:
    strengths, cells = lookups[0], rows[3]
    for lane in range(lanes):
        out[lane] = 0
    for first, second in HOLE_PAIRS:
        # Only the look-up must go lane by lane, so it has a pass of its own.
        _find_cells(hole[first], hole[second], lanes, rows[0], rows[1], rows[2], cells)
        for lane in range(lanes):
            cells[lane] = strengths[cells[lane]]
        _raise_to(out, cells, lanes)


@_helper
def _raise_to(best: Any, found: Any, lanes: int) -> None:
    for lane in range(lanes):
        best[lane] = max(best[lane], int16(found[lane]))


@_helper
def _find_cells(
    firsts: Any, seconds: Any, lanes: int, starts: Any, to_flush: Any, suits: Any, cells: Any
) -> None:
    for lane in range(lanes):
        a, b = firsts[lane], seconds[lane]
        high, low = uint8(max(a, b) >> 2), uint8(min(a, b) >> 2)
        column = uint16((uint16(high * (high + 1)) >> 1) + low)
        suited = (uint8(a & 3) == uint8(suits[lane])) & (uint8(b & 3) == uint8(suits[lane]))
        cells[lane] = starts[lane] + to_flush[lane] * suited + column


@_helper
def _count_categories(found: Any, lanes: int, counts: Any) -> None:
    counts[0] += lanes
    for category in range(1, len(WEAKEST)):
        reach = uint16(0)
        for lane in range(lanes):
            reach = uint16(reach + uint16(found[lane] >= WEAKEST[category]))
        counts[category] += reach
        counts[category - 1] -= reach


@_helper
def _find_winners(found: Any, lanes: int, best: Any, winners: Any) -> None:
    for lane in range(lanes):
        best[lane] = winners[lane] = 0
    for own in found:
        _raise_to(best, own, lanes)
    for player in range(len(found)):
        for lane in range(lanes):
            winners[lane] |= uint16(1 << player) * uint16(found[player, lane] == best[lane])
