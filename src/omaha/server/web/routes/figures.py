"""Figures over any set of a player's hands. Each answer comes at once, with what is still due."""

import asyncio
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from omaha.review.decisions import MOST_SHOWN, SecondLook, coach_edition
from omaha.review.figures import Figures, Opponents, figures_of, opponents_of
from omaha.review.leaks import AlikeMoves, Marks, marks_of
from omaha.server.library import study
from omaha.server.library.filters import HandFilter
from omaha.server.library.played import catch_up
from omaha.server.web.http import player_of, read_query, reply
from omaha.server.web.services import services
from omaha.store.library import grades, stats
from omaha.store.library.choice import Choice
from omaha.store.library.stats import Coverage


class _Search(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=200)] = ""


class LibraryFigures(Struct, frozen=True):
    figures: Figures
    coverage: Coverage
    ungraded: int
    """With a filter by verdict: hands that may yet fit."""
    complete: bool
    """If not, hands or their luck are still being added: ask again soon."""


class LibraryLeaks(Struct, frozen=True):
    hands: int
    """That the coach has graded."""
    waiting: int
    """Asking again keeps the coach going through these."""
    no_advice: int
    marks: Marks
    looks: list[SecondLook]


async def show_figures(request: Request) -> Response:
    copied = await catch_up(services(request), player_of(request))
    choice = await _choice(request)
    by_verdict = read_query(request, HandFilter).needs_grades
    ungraded = await study.ungraded(services(request), choice) if by_verdict else 0
    records, coverage = await services(request).db.read(stats.own_records, choice)
    if due := coverage.missing or coverage.luck_due:
        study.work_out(services(request), choice)
    figures = await asyncio.to_thread(figures_of, records)
    return reply(LibraryFigures(figures, coverage, ungraded, copied and not (due or ungraded)))


async def show_opponents(request: Request) -> Response:
    shared, sought = services(request), read_query(request, _Search).name
    hands = await shared.db.read(stats.opponents, await _choice(request))
    return reply(await shared.workers.run("history", opponents_of, hands, sought))


async def show_leaks(request: Request) -> Response:
    """A filter by verdict is left aside: it would only give itself back."""
    shared, choice = services(request), (await _choice(request)).whatever_the_verdict()
    waiting = await study.ungraded(shared, choice)  # first, so that with none the rest is whole
    found = await shared.db.read(grades.totals, choice, coach_edition(), MOST_SHOWN)
    marks = marks_of([AlikeMoves(*row) for row in found.sums])
    looks = []
    for stored in found.looks:
        with suppress(msgspec.DecodeError):
            looks.append(msgspec.json.decode(stored, type=SecondLook))
    return reply(LibraryLeaks(found.hands, waiting, found.refused, marks, looks))


async def _choice(request: Request) -> Choice:
    return await read_query(request, HandFilter).narrowed(services(request), player_of(request))


routes = [
    Route("/api/figures", show_figures),
    Route("/api/figures/opponents", show_opponents),
    Route("/api/figures/leaks", show_leaks),
]
WIRE = (LibraryFigures, Opponents, LibraryLeaks)
