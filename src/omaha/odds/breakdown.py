"""A range at a glance: what it was read as, how many hands fit, and how they hit the board."""

from math import comb

import numpy as np

from omaha.cards import DECK, Cards
from omaha.odds.results import RangeBreakdown
from omaha.ranges import classes
from omaha.ranges.masks import WHOLE_DECK, every_hole, mask_of
from omaha.ranges.text import Range
from omaha.ranges.weighted import WeightedHands
from omaha.ranges.words import describe
from omaha.ranking import CATEGORIES

_HANDS_AT_ONCE = 1 << 17


def breakdown(
    hand: Range, found: WeightedHands, board: Cards, gone: Cards, lang: str
) -> RangeBreakdown:
    """`found` is `hand.hands(board, gone)`, which the caller may need too."""
    possible = comb(len(DECK) - len(board + gone), hand.variant.hole_size)
    count = len(found.holes)
    hits = class_shares(found, board, hand.variant.hi_lo) if board else None
    return RangeBreakdown(describe(hand, lang), count, count / possible, hits)


def class_shares(hands: WeightedHands, board: Cards, hi_lo: bool) -> dict[str, float]:
    """`air` has no draw and no low, and the lowest category that the board allows."""
    pairs = every_hole(2, WHOLE_DECK ^ mask_of(board))
    lowest = classes.categories(pairs, board).min()
    kinds = [name for name in classes.CLASSES if hi_lo or name not in classes.LOW_CLASSES]
    totals = np.zeros(len(CATEGORIES) + len(kinds) + 1)
    for start in range(0, len(hands.holes), _HANDS_AT_ONCE):
        some = slice(start, start + _HANDS_AT_ONCE)
        holes, weights = hands.holes[some], hands.weights[some]
        made = classes.categories(holes, board)
        hit = {name: classes.CLASSES[name](holes, board) for name in kinds}
        air = (made == lowest) & ~hit["flush_draw"] & ~hit["straight_draw"]
        if hi_lo:
            air &= ~hit["low"] & ~hit["low_draw"]
        others = [(weights * chosen).sum() for chosen in (*hit.values(), air)]
        totals += [*np.bincount(made, weights, len(CATEGORIES)), *others]
    shares = np.minimum(totals / hands.weights.sum(), 1)
    return dict(zip([*CATEGORIES, *kinds, "air"], shares.tolist(), strict=True))
