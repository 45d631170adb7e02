"""The bots and the arena, for a program."""

import secrets
from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from omaha.bots import Habits
from omaha.bots.arena import Match, Score, load_bot, play_session
from omaha.bots.arena.entrants import as_bot
from omaha.errors import Refused
from omaha.rules import Move, SeatView
from omaha.variants import read_variant

AnyBot = Callable[..., Move]


class BotResult(Struct, frozen=True):
    name: str
    bb_per_100: float
    interval: tuple[float, float]
    faults: int
    first_fault: str | None


def bot(name: str) -> AnyBot:
    """A built-in bot, as a function of a view like one's own."""
    found = load_bot(name)

    def play(view: SeatView, rng: Random | None = None, habits: tuple[Habits, ...] = ()) -> Move:
        return found(view, habits or (Habits(),) * len(view.hand.stacks), rng or Random())

    play.__name__ = name
    return play


def arena(
    bots: Sequence[str | AnyBot],
    hands: int = 3000,
    *,
    seed: int | None = None,
    depth: int = 100,
    pot_limit: bool = False,
    game: str = "high",
) -> list[BotResult]:
    """The match that `omaha arena` plays, in this process."""
    names = tuple(it if isinstance(it, str) else getattr(it, "__name__", repr(it)) for it in bots)
    entrants = [
        load_bot(it) if isinstance(it, str) else as_bot(it, name)
        for it, name in zip(bots, names, strict=True)
    ]
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(names, hands, seed, depth, pot_limit, read_variant(game))
    sessions = [play_session(match, first, bots=entrants) for first in match.sessions]
    scores = [sum(own, Score()) for own in zip(*sessions, strict=True)]
    return [_result(match, name, score) for name, score in zip(names, scores, strict=True)]


def _result(match: Match, name: str, score: Score) -> BotResult:
    cause = None
    if fault := score.first_fault:
        cause = Refused(fault.code, **fault.details).message("en")
    return BotResult(name, score.bb_per_100, score.interval(match.possible), score.faults, cause)
