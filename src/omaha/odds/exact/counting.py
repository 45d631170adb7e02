"""Exact counts: every way to fill the hands, on every board. NumPy alone does this."""

from collections.abc import Callable, Sequence
from math import comb, prod

import numpy as np

from omaha.cards import Cards
from omaha.odds.exact.preflop import count_preflop
from omaha.odds.spot import Spot
from omaha.odds.tally import Tally, best_of, count_showdowns
from omaha.ranges.masks import Masks, cards_in, choices, mask_of
from omaha.ranges.text import Range
from omaha.ranges.weighted import masks_of
from omaha.ranking.batch import low_strengths, strengths
from omaha.variants import Variant

# Making a deal, and playing all its boards before the flop, take as long as this many showdowns.
_DEAL_COST = 4
_PREFLOP_COST = 40_000
_SHOWDOWNS_AT_ONCE = 1 << 15


def chances(
    holes: Sequence[Cards], board: Cards = (), dead: Cards = (), variant: Variant = Variant.HIGH
) -> tuple[float, ...]:
    """The exact equities of 2 to 10 known hands, in a few milliseconds at most."""
    spot = Spot([Range.holding(hole, variant) for hole in holes], board, dead, variant)
    return tuple(count_exactly(spot).equities.tolist())


def chances_on(
    holes: Sequence[Cards], boards: Sequence[Cards], dead: Cards, variant: Variant
) -> tuple[float, ...]:
    """`chances` in a hand with one board or two."""
    return over_boards(boards, lambda board, other: chances(holes, board, dead + other, variant))


def over_boards(
    boards: Sequence[Cards], shares_on: Callable[[Cards, Cards], Sequence[float]]
) -> tuple[float, ...]:
    """The mean of `shares_on(board, the cards of the other board)`.

    Each board takes an equal part of the pot. The cards still to come to one board are as unknown
    as the rest of the deck, so they do not change the chances on the other.
    """
    out = {card for board in boards for card in board}
    each = [shares_on(board, tuple(sorted(out - set(board)))) for board in dict.fromkeys(boards)]
    return tuple(sum(shares) / len(each) for shares in zip(*each, strict=True))


def exact_cost(spot: Spot) -> int:
    """The most work that `count_exactly` could have, in hands ranked."""
    unseen, size = spot.unseen.bit_count(), spot.variant.hole_size
    deals = prod(
        len(spot.ranges[player].holes) if player in spot.ranges else comb(unseen, size - len(known))
        for player, known in enumerate(spot.known)
    )
    boards = comb(unseen, spot.to_come) if spot.board else _PREFLOP_COST
    return deals * (_DEAL_COST + boards) * len(spot.hands)


def count_exactly(spot: Spot) -> Tally:
    deals = _every_deal(spot)
    count = _count_from_flop if spot.board else _count_before_flop
    return count(spot, deals)


def _every_deal(spot: Spot) -> Masks:
    """The players' holes, by deal and player."""
    if spot.all_known:
        return np.array([[mask_of(known) for known in spot.known]])
    deals = np.zeros((1, 0), np.int64)
    for player, known in enumerate(spot.known):
        if player in spot.ranges:
            holes = masks_of(spot.ranges[player].holes)
        else:
            holes = choices(spot.unseen, spot.variant.hole_size - len(known)) | mask_of(known)
        deal, hole = np.nonzero(deals.sum(axis=1)[:, None] & holes == 0)
        deals = np.column_stack([deals[deal], holes[hole]])
    if not len(deals):
        spot.require_enough_cards([masks_of(hands.holes) for hands in spot.ranges.values()])
        raise spot.clash()
    return deals


def _count_before_flop(spot: Spot, deals: Masks) -> Tally:
    total = Tally.empty(len(spot.hands))
    for deal in deals:
        unseen = spot.unseen & ~int(deal.sum())
        holes = cards_in(deal, spot.variant.hole_size).tolist()
        total = total.plus(count_preflop(holes, unseen, hi_lo=spot.variant.hi_lo))
    return total


def _count_from_flop(spot: Spot, deals: Masks) -> Tally:
    runouts = choices(spot.unseen, spot.to_come)
    new_cards = cards_in(runouts, spot.to_come)
    boards = np.column_stack([np.tile(spot.board, (len(runouts), 1)), new_cards])
    total = Tally.empty(len(spot.hands))
    players, size = len(spot.hands), spot.variant.hole_size
    step = _SHOWDOWNS_AT_ONCE // len(runouts)
    for start in range(0, len(deals), step):
        some = deals[start : start + step]
        holes = cards_in(some.T.ravel(), size).reshape(-1, 1, size)
        possible = np.flatnonzero(some.sum(axis=1)[:, None] & runouts == 0)
        highs = strengths(holes, boards).reshape(players, -1).take(possible, axis=1)
        low_winners = None
        if spot.variant.hi_lo:
            low_winners = best_of(low_strengths(holes, boards).reshape(players, -1)).take(possible)
        dealt = new_cards.take(possible % len(runouts), axis=0)
        total = total.plus(count_showdowns(highs, low_winners, new_cards=dealt))
    return total
