"""Bots: from one seat's view to a move.

A move depends on the view, the habits seen at the table and the `rng` passed in, and on nothing
else. `habits` has one entry for each player of the hand, in its order.
"""

from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from omaha.bots.heuristics.habits import Habits, observe
from omaha.rules import Move, SeatView, Setup
from omaha.variants import Variant

__all__ = ["BOT_LEVELS", "Bot", "BotLevel", "Habits", "SeatedBot", "knows", "levels_for", "observe"]

Bot = Callable[[SeatView, tuple[Habits, ...], Random], Move]
BotLevel = Literal["beginner", "regular", "expert", "master"]
SeatedBot = Literal[BotLevel, "own"]  # the host's own, from `serve --bot`
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


def levels_for(game: Variant) -> tuple[BotLevel, ...]:
    """The levels that know a game. The expert's ranges are of four-card high."""
    return tuple([level for level in BOT_LEVELS if level != "expert" or game is Variant.HIGH])


def knows(level: BotLevel, setup: Setup) -> bool:
    """Whether a level plays this hand itself. One that does not plays as `regular`.

    Only the rules of thumb of `beginner` and `regular` hold on two boards.
    """
    if setup.boards > 1:
        return level in ("beginner", "regular")
    return level in levels_for(setup.variant)
