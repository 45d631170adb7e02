"""How hands hit a board: sets, wraps, flush draws and the like, for many hands at once.

Each function takes holes of shape (n, 4) or (n, 5) and a board of three to five cards. Cards are
not checked: a hole that shares a card with the board gets an answer that means nothing.
"""

from collections.abc import Callable, Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK, Cards, rank_of, suit_of
from omaha.ranges.masks import WHOLE_DECK, CardArray, every_hole, mask_of
from omaha.ranges.weighted import masks_of
from omaha.ranking.batch import board_rows, low_rank_sets, low_strengths
from omaha.ranking.lows import low_ranks
from omaha.ranking.tables import PAIR_COLUMN, PAIR_SUIT, STRENGTHS, WEAKEST, Ints
from omaha.variants import FULL_BOARD

Chosen = NDArray[np.bool_]

_WRAP_OUTS = 9
_STRAIGHTS = [{12, 0, 1, 2, 3}] + [set(range(low, low + 5)) for low in range(9)]
_ALREADY = 13  # the bit, beside one for each rank to come, of a straight that is made


def made(holes: CardArray, board: Cards) -> Ints:
    """Each hand's strength now."""
    return np.asarray(np.maximum.reduce([*_by_pairs(_pair_strengths(board), holes)]))


def categories(holes: CardArray, board: Cards) -> Ints:
    """Each hand's place in `CATEGORIES`."""
    return np.searchsorted(WEAKEST, made(holes, board), "right") - 1


def nuts(holes: CardArray, board: Cards) -> Chosen:
    """No two unseen cards make a better hand. A hand's own cards are not unseen."""
    table, own, masks = _pair_strengths(board), made(holes, board), masks_of(holes)
    rivals = combinations([card for card in DECK if card not in board], 2)
    found, open_ = np.zeros(len(holes), np.bool_), np.arange(len(holes))
    for first, second in sorted(rivals, key=table.item, reverse=True):
        ahead = own[open_] >= table[first, second]
        found[open_[ahead]] = True
        open_ = open_[~ahead & (masks[open_] & (1 << first | 1 << second) != 0)]
        if not len(open_):
            break
    return found


def sets(holes: CardArray, board: Cards) -> Chosen:
    """A private pair matches a board card."""
    return _any([_held(holes, rank_of(card)) > 1 for card in board], holes)


def overpairs(holes: CardArray, board: Cards) -> Chosen:
    return _any([_held(holes, rank) > 1 for rank in range(rank_of(max(board)) + 1, 13)], holes)


def top_pairs(holes: CardArray, board: Cards) -> Chosen:
    """A private card matches the board's highest."""
    return _held(holes, rank_of(max(board))) > 0


def flush_draws(holes: CardArray, board: Cards) -> Chosen:
    return _any([suited for _, suited in _drawing_suits(holes, board)], holes)


def nut_flush_draws(holes: CardArray, board: Cards) -> Chosen:
    found = []
    for suit, suited in _drawing_suits(holes, board):
        highest = max(card for card in DECK if suit_of(card) == suit and card not in board)
        found.append(suited & (holes == highest).any(1))
    return _any(found, holes)


def straight_outs(holes: CardArray, board: Cards) -> Ints:
    """The unseen next cards that make a straight, for a hand whose ranks make none yet."""
    outs = np.zeros(len(holes), np.int64)
    if len(board) == FULL_BOARD:
        return outs
    ranks = [rank_of(card) for card in board]
    needed = np.zeros((13, 13), np.int16)  # for two private ranks, a bit for each that would do
    for straight in _STRAIGHTS:
        for two in combinations(straight, 2):
            if len(missing := straight - {*two, *ranks}) < 2:
                needed[two] |= 1 << max(missing, default=_ALREADY)
    bits = np.bitwise_or.reduce([*_by_pairs(needed | needed.T, holes >> 2)])
    for rank in range(13):
        outs += (bits >> rank & 1) * (4 - ranks.count(rank) - _held(holes, rank))
    return np.where(bits >> _ALREADY, 0, outs)


def straight_draws(holes: CardArray, board: Cards) -> Chosen:
    return straight_outs(holes, board) > 0


def wraps(holes: CardArray, board: Cards) -> Chosen:
    return straight_outs(holes, board) >= _WRAP_OUTS


def lows(holes: CardArray, board: Cards) -> Chosen:
    return low_strengths(holes, board) > 0


def nut_lows(holes: CardArray, board: Cards) -> Chosen:
    best = low_strengths(every_hole(2, WHOLE_DECK ^ mask_of(board)), board).max()
    return np.asarray((low_strengths(holes, board) == best) & (best > 0))


def low_draws(holes: CardArray, board: Cards) -> Chosen:
    """No low yet, and one more card can make one."""
    shared = low_ranks(board)
    if len(board) == FULL_BOARD or shared.bit_count() < 2:
        return np.zeros(len(holes), np.bool_)
    own = low_rank_sets(holes)
    four_ranks = (np.bitwise_count(own) >= 2) & (np.bitwise_count(own | shared) >= 4)
    return np.asarray(four_ranks & ~lows(holes, board))


def nut_low_draws(holes: CardArray, board: Cards) -> Chosen:
    """A low draw with the two lowest ranks that are off the board: A-2 on 4-7-K, A-3 on 2-7-K."""
    best_two = sum([1 << bit for bit in range(8) if not low_ranks(board) >> bit & 1][:2])
    return np.asarray(low_draws(holes, board) & (low_rank_sets(holes) & best_two == best_two))


LOW_CLASSES = {
    "nut_low": nut_lows,
    "low": lows,
    "nut_low_draw": nut_low_draws,
    "low_draw": low_draws,
}
CLASSES: dict[str, Callable[[CardArray, Cards], Chosen]] = {
    "nuts": nuts,
    "set": sets,
    "overpair": overpairs,
    "top_pair": top_pairs,
    "flush_draw": flush_draws,
    "nut_flush_draw": nut_flush_draws,
    "straight_draw": straight_draws,
    "wrap": wraps,
    **LOW_CLASSES,
}
"""The classes other than the categories, by name. A hand may be in several."""


def first_fit(tests: dict[str, Chosen], otherwise: str) -> dict[str, Chosen]:
    """Put each hand under the first test that it passes, or else under `otherwise`."""
    first = np.select([*tests.values()], range(len(tests)), len(tests))
    return {name: first == at for at, name in enumerate([*tests, otherwise])}


def _pair_strengths(board: Cards) -> Ints:
    """What any two cards make with the board, as a table of 52 by 52."""
    plain_start, flush_start, flush_suit = board_rows(np.array(board, np.int32))
    rows = np.where(flush_suit == PAIR_SUIT, flush_start, plain_start)
    return np.asarray(STRENGTHS.take(rows + PAIR_COLUMN))


def _by_pairs(table: Ints, holes: Ints) -> Iterator[Ints]:
    """A square table's value for each pair in the holes."""
    # One flat index of the machine's own width is three times quicker than two narrow ones.
    columns = holes.T.astype(np.intp, order="C")
    for at, starts in enumerate(columns[:-1] * len(table)):
        for second in columns[at + 1 :]:
            yield table.take(starts + second)


def _held(holes: CardArray, rank: int) -> Ints:
    return np.asarray(sum([cards >> 2 == rank for cards in holes.T], np.int8(0)))


def _drawing_suits(holes: CardArray, board: Cards) -> Iterator[tuple[int, Chosen]]:
    """Before the river, each suit that the board has exactly twice, and who holds two of it."""
    for suit in range(4):
        if len(board) < FULL_BOARD and [*map(suit_of, board)].count(suit) == 2:
            yield suit, (holes & 3 == suit).sum(1) > 1


def _any(tests: list[Chosen], holes: CardArray) -> Chosen:
    return np.asarray(np.logical_or.reduce([np.zeros(len(holes), np.bool_), *tests]))
