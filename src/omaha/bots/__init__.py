"""Bots: from one seat's view to a move.

A move depends on the view, the habits seen at the table and the `rng` passed in, and on nothing
else. `habits` has one entry for each player of the hand, in its order.
"""

from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from omaha.bots.habits import Habits, observe
from omaha.rules import Move, SeatView

__all__ = ["LEVELS", "Bot", "Habits", "Level", "choose", "observe"]

Bot = Callable[[SeatView, tuple[Habits, ...], Random], Move]
Level = Literal["beginner", "regular", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(level: Level, view: SeatView, habits: tuple[Habits, ...], rng: Random) -> Move:
    """The move of a bot whose turn it is."""
    from omaha.bots.roster import BOTS  # brings NumPy, which a server need not wait for

    return BOTS[level](view, habits, rng)
