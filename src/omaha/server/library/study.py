"""What is too slow to work out when a hand is kept: all-in luck, and the coach's verdicts.

Nothing is done until a player opens their library. One task for that player then goes through the
hands that they last asked about: stats that are missing or outdated, then luck, and then verdicts,
the largest pots first. Verdicts take far longer, so those stop soon after the page stops asking.

The work runs in a process of the lowest priority, a fraction of a second at a time, and each piece
is stored at once. So players take turns, and any node can go on where another stopped.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import TypeVar

from omaha.errors import Refused
from omaha.review.decisions import coach_edition
from omaha.server.library import reviews
from omaha.server.runtime.resources import Resources
from omaha.store.library import grades, hands, stats
from omaha.store.library.choice import Choice
from omaha.store.library.hands import Body

T = TypeVar("T")

GRADING_SECONDS = 10  # after a page last asked

_FOUND_AT_ONCE = 5000  # finding them goes through all of the player's hands
_SENT_AT_ONCE = 100

_log = logging.getLogger(__name__)


@dataclass
class _Wish:
    choice: Choice
    grade_until: float = 0
    task: asyncio.Task[None] | None = None  # the event loop keeps only a weak reference


_wishes: dict[str, _Wish] = {}


def work_out(resources: Resources, choice: Choice) -> None:
    """Have the stats and the luck of these hands worked out in the background."""
    _wish_for(resources, choice)


def grade_for_a_while(resources: Resources, choice: Choice) -> None:
    """The same, and then verdicts on them. Ask again to keep that going."""
    _wish_for(resources, choice).grade_until = time.monotonic() + GRADING_SECONDS


async def ungraded(resources: Resources, choice: Choice) -> int:
    """How many of these hands the coach has still to go through. Asking keeps it at work."""
    choice = choice.whatever_the_verdict()
    if waiting := await resources.db.read(grades.count_waiting, choice, coach_edition()):
        grade_for_a_while(resources, choice)
    return waiting


async def fill_in(resources: Resources, choice: Choice, seconds: float = 2) -> bool:
    """Whether each hand has its stats. If time ran out first, the next call goes on from there."""
    deadline = time.monotonic() + seconds
    while ids := await resources.db.read(stats.missing, choice, _FOUND_AT_ONCE):
        async for found in _pieces(resources, reviews.stats_in, ids):
            await resources.db.write(stats.put, choice.player_id, found)
            if time.monotonic() > deadline:
                return False
    return True


def _wish_for(resources: Resources, choice: Choice) -> _Wish:
    choice = choice.whatever_the_verdict()  # any of the others may turn out to fit
    wish = _wishes.setdefault(choice.player_id, _Wish(choice))
    wish.choice = choice
    wish.task = wish.task or asyncio.create_task(_serve(resources, wish))
    return wish


async def _serve(resources: Resources, wish: _Wish) -> None:
    try:
        while await _step(resources, wish):
            pass
    except Refused:
        pass  # the file was deleted, or the server is busy: a page that still waits asks again
    except Exception:
        _log.exception("study_fault")
    finally:
        del _wishes[wish.choice.player_id]


async def _step(resources: Resources, wish: _Wish) -> bool:
    """Whether there may be more to do."""
    db, choice = resources.db, wish.choice
    if not await fill_in(resources, choice):
        return True
    if ids := await db.read(stats.luck_due, choice, _FOUND_AT_ONCE):
        async for measured in _pieces(resources, reviews.stats_with_luck, ids):
            await db.write(stats.put, choice.player_id, measured)
            if wish.choice != choice:
                break
        return True
    if time.monotonic() < wish.grade_until:
        edition = coach_edition()
        ids = await db.read(grades.waiting, choice, edition, _SENT_AT_ONCE)
        async for graded in _pieces(resources, reviews.grades_in, ids):
            await db.write(grades.put, choice.player_id, edition, graded)
            if wish.choice != choice or time.monotonic() > wish.grade_until:
                break
    return bool(ids) or wish.choice != choice


async def _pieces(
    resources: Resources, work: Callable[[Body], T], ids: list[int]
) -> AsyncIterator[list[tuple[Body, T]]]:
    for start in range(0, len(ids), _SENT_AT_ONCE):
        bodies = await resources.db.read(hands.by_id, ids[start : start + _SENT_AT_ONCE])
        while bodies:
            done = await resources.workers.run("study", reviews.for_a_moment, work, bodies)
            yield list(zip(bodies, done, strict=False))
            bodies = bodies[len(done) :]
