"""The bot that always follows the coach's advice."""

from random import Random

from omaha.bots import Habits
from omaha.bots.master.bot import master
from omaha.bots.strategy.analysis import analyse
from omaha.errors import Refused
from omaha.rules import Move, SeatView


def coach(view: SeatView, habits: tuple[Habits, ...], rng: Random) -> Move:
    """Where there is no advice, it plays as the master does."""
    try:
        return analyse(view).advised.move
    except Refused:
        return master(view, habits, rng)
