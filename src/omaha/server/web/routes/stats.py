"""Stats over any set of a player's hands. Each answer comes at once, with what is still due.

They are of one person: see `HandFilter.of_one_person`.
"""

import asyncio
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request

from omaha.review.decisions import MOST_SHOWN, SecondLook
from omaha.review.leaks import AlikeMoves, Marks, marks_of
from omaha.review.stats import Opponents, Stats, add_up, opponents_of
from omaha.server.library.filters import HandFilter
from omaha.server.library.played import catch_up
from omaha.server.library.stats import Progress
from omaha.server.web.asking import ask_worker
from omaha.server.web.endpoints import Endpoint
from omaha.server.web.http import player_of
from omaha.server.web.services import services
from omaha.store.library import grades, owners, reconciling, stats
from omaha.store.library.owners import Dispute, Owner
from omaha.store.library.stats import Coverage
from omaha.variants import Variant

MOST_OTHERS = 50


class NameSearch(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=200)] = ""


class ProgressOptions(Struct, frozen=True):
    graded: bool = False


class LibraryStats(Struct, frozen=True):
    stats: Stats
    games: list[tuple[Variant, int]]
    """The games that they add up, each with its number of hands."""
    coverage: Coverage
    whose: list[Owner]
    """The names of the one person whom they are of."""
    others: list[Owner]
    """Those whose hands are left out."""
    dispute: Dispute | None
    ungraded: int
    """With a filter by verdict: hands that may yet fit."""
    complete: bool
    """If not, hands or their luck are still being added: follow the progress, and ask again."""


class LibraryLeaks(Struct, frozen=True):
    hands: int
    """That the coach has graded."""
    waiting: int
    """Following the progress keeps the coach going through these."""
    no_advice: int
    marks: Marks
    looks: list[SecondLook]


async def show_stats(request: Request, wanted: HandFilter) -> LibraryStats:
    shared, player_id = services(request), player_of(request)
    whole = await catch_up(shared, player_id)
    whole &= not await shared.db.read(reconciling.is_due, player_id)
    selection, everyone = await wanted.of_one_person(shared, player_id)
    ungraded = (await _progress(request, wanted, graded=True)).grades if wanted.needs_grades else 0
    records, games, coverage = await shared.db.read(stats.own_records, selection)
    if due := coverage.missing or coverage.luck_due:
        shared.librarian.analyst.begin(player_id, wanted)
    whose = [it for it in everyone if selection.owners is None or it.name in selection.owners]
    return LibraryStats(
        await asyncio.to_thread(add_up, records),
        list(games.items()),
        coverage,
        whose,
        [it for it in everyone if it not in whose][:MOST_OTHERS],
        await shared.db.read(owners.dispute_in, player_id, selection.collection),
        ungraded,
        complete=whole and not (due or ungraded),
    )


async def show_progress(request: Request, wanted: HandFilter, options: ProgressOptions) -> Progress:
    return await _progress(request, wanted, options.graded)


async def show_opponents(request: Request, wanted: HandFilter, search: NameSearch) -> Opponents:
    shared = services(request)
    selection, _ = await wanted.of_one_person(shared, player_of(request))
    hands = await shared.db.read(stats.opponents, selection)
    return await ask_worker(request, "history", opponents_of, hands, search.name)


async def show_leaks(request: Request, wanted: HandFilter) -> LibraryLeaks:
    """A filter by verdict is left aside: it would only give itself back."""
    shared = services(request)
    # First, so that if no hand is waiting, the totals read below are complete.
    progress = await _progress(request, wanted, graded=True)
    selection, _ = await wanted.whatever_the_verdict().of_one_person(shared, player_of(request))
    found = await shared.db.read(grades.totals, selection, MOST_SHOWN)
    marks = marks_of([AlikeMoves(*row) for row in found.sums])
    looks = []
    for stored in found.looks:
        with suppress(msgspec.DecodeError):
            looks.append(msgspec.json.decode(stored, type=SecondLook))
    return LibraryLeaks(found.hands, progress.grades, found.refused, marks, looks)


async def _progress(request: Request, wanted: HandFilter, graded: bool) -> Progress:
    analyst = services(request).librarian.analyst
    return await analyst.progress(player_of(request), wanted, graded)


routes = [
    Endpoint("GET", "/api/stats", show_stats),
    Endpoint("GET", "/api/stats/progress", show_progress),
    Endpoint("GET", "/api/stats/opponents", show_opponents),
    Endpoint("GET", "/api/stats/leaks", show_leaks),
]
