"""Exact counts before the flop, without visiting each of a million boards.

Boards with the same five ranks give the same showdown unless somebody makes a flush. So each of
the 6,188 rank sets is played once, weighted by its number of boards. Then, for each suit in which a
player holds two cards, the boards with three or more of it are taken out again and played by class:
the ranks in that suit, and the ranks of the other cards. No board has three of two suits, so none
is taken out twice. A low depends on the ranks alone.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np

from omaha.cards import DECK, Cards, suit_of
from omaha.odds.tally import Floats, Tally, best_of, count_showdowns
from omaha.ranking.batch import low_table
from omaha.ranking.lows import LOW_BIT, low_ranks
from omaha.ranking.tables import (
    FIRST_SET,
    FLUSH_ROW,
    GROW,
    PAIR_COLUMN,
    STRENGTHS,
    SUITED_MASKS,
    SUITED_SETS,
    Ints,
)


def _last_steps() -> list[tuple[Ints, Ints, Ints]]:
    """By size, for each rank set: a smaller set, the rank it lacks, and how often that occurs."""
    steps: list[tuple[Ints, Ints, Ints]] = []
    held = np.zeros((1, 13), np.int8)
    for size in range(5):
        first_ways = np.unique(GROW[FIRST_SET[size] : FIRST_SET[size + 1]], return_index=True)[1]
        smaller, rank = np.divmod(first_ways, 13)
        held = held[smaller] + np.eye(13, dtype=np.int8)[rank]
        steps.append((smaller, rank, held[np.arange(len(rank)), rank]))
    return steps


_LAST_STEPS = _last_steps()


def _flush_boards(suited: int) -> tuple[Ints, Ints]:
    """The choices of `suited` ranks, and the board that each makes with each set of the others."""
    chosen = np.bitwise_count(SUITED_MASKS) == suited
    boards = SUITED_SETS[chosen, None]
    for smaller, rank, _ in _LAST_STEPS[: 5 - suited]:
        boards = GROW[boards[:, smaller], rank]
    return SUITED_MASKS[chosen], boards.astype(np.intp) - FIRST_SET[5]


_FLUSH_BOARDS = {suited: _flush_boards(suited) for suited in (3, 4, 5)}
# By pair first, since a player reads six pairs on every board.
_PLAIN = np.ascontiguousarray(STRENGTHS[FIRST_SET[5] : FIRST_SET[6]].T)


def count_preflop(holes: Sequence[Cards], unseen: int, *, hi_lo: bool) -> Tally:
    """Tally every board that the cards in the mask `unseen` can make."""
    left = (unseen >> np.array(DECK) & 1).reshape(13, 4)
    plain = np.array([_PLAIN[_columns(hole)].max(axis=0) for hole in holes])
    plain_weights = _ways(left.sum(axis=1), 5)[5]
    classes: list[tuple[Ints, Ints, Floats]] = [(np.arange(plain.shape[1]), plain, plain_weights)]
    for suit in range(4):
        for boards, flushes, ways in _flush_classes(holes, left, suit):
            highs = np.maximum(plain.take(boards, axis=1), flushes).reshape(len(holes), -1)
            weights = np.tile(ways, len(boards))
            classes.append((boards.ravel(), highs, weights))
            plain_weights -= np.bincount(boards.ravel(), weights, len(plain_weights))
    rank_sets, all_highs, all_weights = zip(*classes, strict=True)
    low_winners = None
    if hi_lo:
        lows = low_table()[[low_ranks(hole) for hole in holes]].take(_low_boards(), axis=1)
        low_winners = best_of(lows).take(np.hstack(rank_sets))
    return count_showdowns(np.hstack(all_highs), low_winners, weights=np.hstack(all_weights))


@cache
def _low_boards() -> Ints:
    """The low ranks in each set of five."""
    lows, bits = np.zeros(1, np.intp), np.array(LOW_BIT[::4])
    for smaller, rank, _ in _LAST_STEPS:
        lows = lows[smaller] | bits[rank]
    return lows


def _flush_classes(
    holes: Sequence[Cards], left: Ints, suit: int
) -> Iterator[tuple[Ints, Ints, Floats]]:
    """For 3, 4 and 5 cards of the suit: the boards, the players' flushes, and the weights."""
    pairs = [_columns([card for card in hole if suit_of(card) == suit]) for hole in holes]
    if not any(pairs):
        return
    flushes = np.array([STRENGTHS[FIRST_SET[6] :, own].max(axis=1, initial=0) for own in pairs])
    gone = int(((1 - left[:, suit]) << np.arange(13)).sum())
    other_ways = _ways(left.sum(axis=1) - left[:, suit], 2)
    for suited, (masks, boards) in _FLUSH_BOARDS.items():
        possible = masks & gone == 0
        rows = FLUSH_ROW[masks[possible]] - FIRST_SET[6]
        yield boards[possible], flushes[:, rows, None], other_ways[5 - suited]


def _columns(cards: Sequence[int]) -> list[int]:
    return [PAIR_COLUMN.item(pair) for pair in combinations(cards, 2)]


def _ways(left_by_rank: Ints, largest: int) -> list[Floats]:
    """By size, the number of ways to deal each rank set."""
    ways = [np.ones(1)]
    for smaller, rank, times in _LAST_STEPS[:largest]:
        ways.append(ways[-1].take(smaller) * (left_by_rank.take(rank) + 1 - times) / times)
    return ways
