"""Bots: from one seat's view to a move.

A move depends on the view, the habits seen at the table and the `rng` passed in, and on nothing
else. `habits` has one entry for each player of the hand, in its order.
"""

from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from omaha.bots.reading.habits import Habits, observe
from omaha.rules import Move, SeatView
from omaha.variants import Variant

__all__ = ["BOT_LEVELS", "Bot", "BotLevel", "Habits", "SeatedBot", "levels_for", "observe"]

Bot = Callable[[SeatView, tuple[Habits, ...], Random], Move]
BotLevel = Literal["beginner", "regular", "expert", "master"]
SeatedBot = Literal[BotLevel, "own"]  # the host's own, from `serve --bot`
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


def levels_for(game: Variant) -> tuple[BotLevel, ...]:
    """The levels that know a game."""
    return BOT_LEVELS if game is Variant.HIGH else ("beginner", "regular")
