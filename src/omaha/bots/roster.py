"""The built-in bots, by name."""

from random import Random

from omaha.bots import Bot, BotLevel, Habits, baselines
from omaha.bots.beginner import beginner
from omaha.bots.expert.bot import expert
from omaha.bots.master.bot import master
from omaha.bots.regular import regular
from omaha.rules import Move, SeatView

BOTS: dict[str, Bot] = {
    "beginner": beginner,
    "regular": regular,
    "expert": expert,
    "master": master,
    "caller": baselines.caller,
    "shover": baselines.shover,
    "folder": baselines.folder,
    "random": baselines.random,
}


def choose(bot_level: BotLevel, view: SeatView, habits: tuple[Habits, ...], rng: Random) -> Move:
    """The move of a bot whose turn it is."""
    return BOTS[bot_level](view, habits, rng)
