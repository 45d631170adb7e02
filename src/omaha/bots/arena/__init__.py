"""Matches between bots, with as much of the luck taken out as can be.

Every deal is played once for each seat, the bots moving round by one each time, so that all get
the same cards in the same positions. An all-in is paid by its equity, not by the cards that come.
A deal with all its rotations is one observation for the interval.

A match is cut into sessions of fixed length. Bots start each as strangers and each has its own
seed, so sessions can be played in any order, on any number of cores, with one result.
"""

from omaha.bots.arena.entrants import load_bot
from omaha.bots.arena.match import Match, play_session
from omaha.bots.arena.scores import BotFault, Score

__all__ = ["BotFault", "Match", "Score", "load_bot", "play_session"]
