"""Habits that the coach should not teach. Each pays a toll in training, and so dies out.

They gain a little against the master itself, and a learner who copies them loses to anyone else.
A toll steers the policy alone: the values that the network gives stay true.
"""

from omaha.bots.master.actions import CALL, THIRD
from omaha.bots.master.betting import Floats
from omaha.bots.master.holdings import (
    FULL_HOUSE_OR_BETTER,
    NUT_LOW,
    TRIPS_ON_BOARD,
    TWO_PAIR_OR_BETTER,
)
from training.compiling import compiled
from training.simulator import Record, count_live

_TOLL = 0.25  # in pots


@compiled
def charge(spot: Record, seats: Record, holding: Floats, tolls: Floats) -> None:
    """Write each action's toll into `tolls`, which holds zeros."""
    if not spot.street:
        if spot.pot == spot.forced and not seats[spot.actor].bet:
            tolls[CALL] = _TOLL  # limping first in
    elif not spot.bet and not (spot.hi_lo and holding[NUT_LOW] > 0):
        # A large bluff at trips, where people call with any pair, or into three or more players.
        if holding[TRIPS_ON_BOARD]:
            reckless = not holding[FULL_HOUSE_OR_BETTER]
        else:
            reckless = count_live(spot, seats)[0] > 3 and not holding[TWO_PAIR_OR_BETTER]
        tolls[THIRD + 1 :] = _TOLL * reckless
