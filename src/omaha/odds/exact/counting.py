"""Exact counts: every way to fill the hands, on every board. NumPy alone does this."""

from collections.abc import Sequence
from math import comb, prod

import numpy as np

from omaha.cards import HOLE_SIZE, Cards, rank_of, suit_of
from omaha.odds.exact.preflop import count_preflop
from omaha.odds.spot import Spot
from omaha.odds.tally import Tally, count_showdowns, equities
from omaha.ranges.masks import Masks, cards_in, choices, mask_of
from omaha.ranges.text import Range, Slot
from omaha.ranking.batch import strengths

# Making a deal, and playing all its boards before the flop, take as long as this many showdowns.
_DEAL_COST = 4
_PREFLOP_COST = 40_000
_SHOWDOWNS_AT_ONCE = 1 << 15


def chances(holes: Sequence[Cards], board: Cards = (), dead: Cards = ()) -> tuple[float, ...]:
    """The exact equities of 2 to 10 known hands, in a few milliseconds at most."""
    hands = [Range(tuple(Slot(rank_of(card), suit_of(card)) for card in hole)) for hole in holes]
    return tuple(equities(count_exactly(Spot(hands, board, dead)).winners).tolist())


def exact_cost(spot: Spot) -> int:
    """The most work that `count_exactly` could have, in hands ranked."""
    unseen = spot.unseen.bit_count()
    deals = prod(
        len(spot.ranges[player]) if player in spot.ranges else comb(unseen, HOLE_SIZE - len(known))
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
    if all(len(known) == HOLE_SIZE for known in spot.known):
        return np.array([[mask_of(known) for known in spot.known]])
    deals = np.zeros((1, 0), np.int64)
    for player, known in enumerate(spot.known):
        holes = spot.ranges.get(player)
        if holes is None:
            holes = choices(spot.unseen, HOLE_SIZE - len(known)) | mask_of(known)
        deal, hole = np.nonzero(deals.sum(axis=1)[:, None] & holes == 0)
        deals = np.column_stack([deals[deal], holes[hole]])
    if not len(deals):
        raise spot.clash()
    return deals


def _count_before_flop(spot: Spot, deals: Masks) -> Tally:
    total = Tally.empty(len(spot.hands))
    for deal in deals:
        unseen = spot.unseen & ~int(deal.sum())
        total = total.plus(count_preflop(cards_in(deal, HOLE_SIZE).tolist(), unseen))
    return total


def _count_from_flop(spot: Spot, deals: Masks) -> Tally:
    runouts = choices(spot.unseen, spot.to_come)
    new_cards = cards_in(runouts, spot.to_come)
    boards = np.column_stack([np.tile(spot.board, (len(runouts), 1)), new_cards])
    total = Tally.empty(len(spot.hands))
    step = _SHOWDOWNS_AT_ONCE // len(runouts)
    for start in range(0, len(deals), step):
        some = deals[start : start + step]
        holes = cards_in(some.T.ravel(), HOLE_SIZE).reshape(-1, 1, HOLE_SIZE)
        found = strengths(holes, boards).reshape(len(spot.hands), -1)
        possible = np.flatnonzero(some.sum(axis=1)[:, None] & runouts == 0)
        dealt = new_cards.take(possible % len(runouts), axis=0)
        total = total.plus(count_showdowns(found.take(possible, axis=1), new_cards=dealt))
    return total
