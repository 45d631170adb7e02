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
from numpy import int64, uint8, uint16, uint64
from numpy.typing import NDArray

from omaha.odds.masks import CardArray
from omaha.odds.tally import Tally
from omaha.odds.trials import (
    FRACTION,
    FRACTION_BITS,
    MIX_1,
    MIX_2,
    PICKS_PER_WORD,
    STEP,
    WORDS_PER_TRIAL,
    Deals,
)
from omaha.ranking import WEAKEST_OF, tables
from omaha.ranking.tables import PAIR_COLUMNS

Kernel = Callable[..., Any]

LANES = 512
_WEAKEST = np.array(list(WEAKEST_OF.values()), np.int16)

# Above each suit's 13 ranks, three bits count its cards from 1, so that a third sets the highest.
_CARD_BITS = (tables.CARD_BITS + (1 << 13 + 16 * (np.arange(52) & 3))).astype(np.uint64)
_NO_CARDS = uint64(0x2000_2000_2000_2000)
_THIRD_CARDS = uint64(0x8000_8000_8000_8000)
_SUIT_NUMBERS = uint64(0x0001_0002_0003_0004)


def _pair_codes() -> NDArray[np.int8]:
    """By flush suit (from 1; 0 for none) and two cards: their column, less 128 if in that suit."""
    codes = np.zeros((5, 64, 64), np.int8)
    in_suit = np.equal(tables.PAIR_SUIT, np.arange(-1, 4)[:, None, None])
    codes[:, :52, :52] = tables.PAIR_COLUMN - 128 * in_suit
    return codes.ravel()


# Passed as arguments: Numba would copy globals into its cache, where they could grow stale.
_TABLES = (
    tables.STRENGTHS.ravel(),
    _pair_codes(),
    tables.GROW.ravel(),
    tables.FLUSH_ROW,
    _CARD_BITS,
)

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
    rows = np.empty((3, LANES), np.int32)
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
    rows = np.empty((3, LANES), np.int32)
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
    """Where each board's row starts, how far on its flush row is, and where its pair codes are."""
    _, _, grow, flush_rows, card_bits = lookups
    for lane in range(lanes):
        rank_set, bits = 0, _NO_CARDS
        for at in range(5):
            # Unsigned indexes spare Numba's test for negative ones.
            rank_set = grow[uint64(rank_set * 13 + (cards[at, lane] >> 2))]
            bits += card_bits[cards[at, lane]]
        suit = ((bits & _THIRD_CARDS) >> uint64(15)) * _SUIT_NUMBERS >> uint64(48)
        in_suit = bits >> (suit * uint64(16) + uint64(48) & uint64(63)) & uint64(0x1FFF)
        rows[0, lane] = rank_set * PAIR_COLUMNS
        rows[1, lane] = (flush_rows[in_suit] - rank_set) * PAIR_COLUMNS + 128
        rows[2, lane] = suit << uint64(12)


@_helper
def _rank_holes(hole: Any, lanes: int, rows: Any, out: Any, lookups: Any) -> None:
    strengths, pair_codes = lookups[:2]
    for lane in range(lanes):
        start, to_flush, codes = rows[0, lane], rows[1, lane], rows[2, lane]
        best = 0
        for first, second in ((0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)):
            code = int64(pair_codes[uint64(codes + hole[first, lane] * 64 + hole[second, lane])])
            best = max(best, strengths[uint64(start + code + (code >> 7 & to_flush))])
        out[lane] = best


@_helper
def _count_categories(found: Any, lanes: int, counts: Any) -> None:
    counts[0] += lanes
    for category in range(1, len(_WEAKEST)):
        reach = uint16(0)
        for lane in range(lanes):
            reach = uint16(reach + uint16(found[lane] >= _WEAKEST[category]))
        counts[category] += reach
        counts[category - 1] -= reach


@_helper
def _find_winners(found: Any, lanes: int, best: Any, winners: Any) -> None:
    for lane in range(lanes):
        best[lane] = winners[lane] = 0
    for own in found:
        for lane in range(lanes):
            best[lane] = max(best[lane], own[lane])
    for player in range(len(found)):
        for lane in range(lanes):
            winners[lane] |= uint16(1 << player) * uint16(found[player, lane] == best[lane])
