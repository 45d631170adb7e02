"""The classes of hand by which a strategy is shown: flushes by height, sets, wraps, air.

Unlike the classes of the range language, these do not overlap: a hand is in the first that fits.
In hi-lo it is also in one class of low.
"""

from collections import Counter
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK, Cards, rank_of, suit_of
from omaha.i18n import say
from omaha.ranges import classes
from omaha.ranges.classes import Chosen, first_fit
from omaha.ranges.masks import WHOLE_DECK, CardArray, every_hole, mask_of
from omaha.ranking import WEAKEST_OF
from omaha.ranking.batch import low_rank_sets
from omaha.ranking.lows import low_ranks
from omaha.variants import FULL_BOARD

HIGH_CLASSES = (
    "straight_flush",
    "four_of_a_kind",
    "full_house",
    "nut_flush",
    "second_flush",
    "middle_flush",
    "low_flush",
    "top_straight",
    "low_straight",
    "top_set",
    "low_set",
    "trips",
    "top_two",
    "two_pair",
    "combo_draw",
    "nut_flush_draw",
    "flush_draw",
    "wrap",
    "overpair",
    "top_pair",
    "straight_draw",
    "low_pair",
    "air",
)
LOW_CLASSES = ("nut_low", "other_low", "low_draw", "no_low")


def hand_classes(holes: CardArray, board: Cards, *, hi_lo: bool) -> dict[str, Chosen]:
    """For each class, strongest first, which of the hands are in it."""
    pairs = every_hole(2, WHOLE_DECK ^ mask_of(board))
    found = first_fit(_high_tests(holes, board, pairs), HIGH_CLASSES[-1])
    return found | first_fit(_low_tests(holes, board), LOW_CLASSES[-1]) if hi_lo else found


def hand_class_name(name: str, lang: str) -> str:
    return say(lang, f"solve-class-{name.replace('_', '-')}")


def _high_tests(holes: CardArray, board: Cards, pairs: CardArray) -> dict[str, Chosen]:
    made, possible = classes.made(holes, board), classes.made(pairs, board)

    def at_least(category: str) -> Chosen:
        """A hand that only plays what the board gives everyone has nothing."""
        return (made >= WEAKEST_OF[category]) & bool(possible.min() < WEAKEST_OF[category])

    def best_below(category: str) -> Chosen:
        return np.asarray(made == possible[possible < WEAKEST_OF[category]].max(initial=0))

    def holds(some: list[int]) -> NDArray[np.intp]:
        """How many of these ranks each hand holds."""
        return sum(((holes >> 2 == it).any(axis=1) for it in some), np.zeros(len(holes), np.intp))

    def above_shared(alike: int) -> list[int]:
        """The board's ranks above its highest pair, or its trips."""
        return [*takewhile(lambda rank: counts[rank] < alike, ranks)]

    counts = Counter(map(rank_of, board))
    ranks = sorted(counts, reverse=True)
    unpaired = len(ranks) == len(board)
    flush, straight, trips = map(at_least, ("flush", "straight", "three_of_a_kind"))
    # On K-K-4-4-4 everyone has three fours, and a king makes trips of one's own.
    trips |= holds([rank for rank in above_shared(3) if counts[rank] == 2]) > 0
    # On K-9-4-4, K-9 is two pair of one's own. On K-9-9-4, the board's nines outrank K-4's fours.
    two_pair = (holds(above_shared(2)) >= 2) & (max(counts.values()) < 3)
    pair = at_least("pair" if unpaired else "two_pair")
    flush_draw, straight_outs = (
        classes.flush_draws(holes, board),
        classes.straight_outs(holes, board),
    )
    higher, sets = _higher_of_suit(holes, board), trips & unpaired
    return {
        "straight_flush": at_least("straight_flush"),
        "four_of_a_kind": at_least("four_of_a_kind"),
        "full_house": at_least("full_house"),
        "nut_flush": flush & (higher == 0),
        "second_flush": flush & (higher == 1),
        "middle_flush": flush & (higher < 5),
        "low_flush": flush,
        "top_straight": straight & best_below("flush"),
        "low_straight": straight,
        "top_set": sets & ((holes >> 2 == ranks[0]).sum(axis=1) > 1),
        "low_set": sets,
        "trips": trips,
        "top_two": two_pair & (holds(ranks[:2]) == 2),
        "two_pair": two_pair,
        "combo_draw": flush_draw & (straight_outs > 0),
        "nut_flush_draw": classes.nut_flush_draws(holes, board),
        "flush_draw": flush_draw,
        "wrap": classes.wraps(holes, board),
        "overpair": classes.overpairs(holes, board) & pair,
        "top_pair": classes.top_pairs(holes, board) & pair,
        "straight_draw": straight_outs > 0,
        "low_pair": pair,
    }


def _higher_of_suit(holes: CardArray, board: Cards) -> CardArray:
    """How many cards of the board's longest suit, off the board, beat a hand's best of it."""
    suit = max(range(4), key=[*map(suit_of, board)].count)
    above = np.full(len(DECK), len(DECK), np.uint8)
    left = [card for card in reversed(DECK) if suit_of(card) == suit and card not in board]
    above[left] = range(len(left))
    return np.asarray(above[holes].min(axis=1))


def _low_tests(holes: CardArray, board: Cards) -> dict[str, Chosen]:
    own, shared = low_rank_sets(holes), low_ranks(board)
    to_come = FULL_BOARD - len(board)
    return {
        "nut_low": classes.nut_lows(holes, board),
        "other_low": classes.lows(holes, board),
        "low_draw": (np.bitwise_count(own) >= 2)
        & (np.bitwise_count(own | shared) + to_come >= 5)
        & (shared.bit_count() + to_come >= 3),
    }
