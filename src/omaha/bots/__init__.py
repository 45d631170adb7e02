"""Bots: from one seat's view to a move.

A move depends on the view, the habits seen at the table and the `rng` passed in, and on nothing
else. `habits` has one entry for each player of the hand, in its order.
"""

from collections.abc import Callable
from random import Random

from omaha.bots import baselines
from omaha.bots.beginner import beginner
from omaha.bots.expert import expert
from omaha.bots.habits import Habits, observe
from omaha.bots.regular import regular
from omaha.errors import Refused
from omaha.rules import Move, SeatView

__all__ = ["BOTS", "LEVELS", "Bot", "Habits", "choose", "observe"]

Bot = Callable[[SeatView, tuple[Habits, ...], Random], Move]

LEVELS = ("beginner", "regular", "expert")
BOTS: dict[str, Bot] = {
    "beginner": beginner,
    "regular": regular,
    "expert": expert,
    "caller": baselines.caller,
    "shover": baselines.shover,
    "folder": baselines.folder,
    "random": baselines.random,
}


def choose(level: str, view: SeatView, habits: tuple[Habits, ...], rng: Random) -> Move:
    """The move of a built-in bot whose turn it is."""
    if level not in BOTS:
        raise Refused("unknown_bot", name=level, known=", ".join(BOTS))
    return BOTS[level](view, habits, rng)
