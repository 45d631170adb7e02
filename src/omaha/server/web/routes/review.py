"""Replays, with their odds and the coach's view, and the figures of a game or a file.

Every answer is made from the player's own view of a hand, or from what a link may show of one.
"""

import time
from collections.abc import AsyncIterator

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from omaha.coach.advice.grading import Review
from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.review.decisions import Marks, judge
from omaha.review.figures import Count, Figures
from omaha.review.frames import Replay, replay
from omaha.review.odds import ReplayOdds, replay_odds
from omaha.server.library import reviews
from omaha.server.library.played import catch_up
from omaha.server.runtime.replies import Refusal, encode, problem
from omaha.server.web.http import language, player_of, read_query, reply
from omaha.server.web.services import Services, services
from omaha.store.library import collections, hands, links

# Jobs are short, so that a long file holds up nobody else's replay.
_COUNTED_AT_ONCE = 250
_JUDGED_AT_ONCE = 2
_SECONDS_BETWEEN_LINES = 0.3
_MOST_REMEMBERED = 50  # about 100 kB each


class _Viewpoint(Struct, frozen=True):
    player: int | None = None


class LibraryReplay(Struct, frozen=True):
    replay: Replay
    collection: str
    table: str | None
    older: int | None
    newer: int | None
    owned: bool
    """If not, the file did not say whose hand it is, and `?player=` may choose."""


class GameReview(Struct, frozen=True):
    """One line of a stream. Each holds all that is known so far, and the last is `done`."""

    figures: Figures
    marks: Marks  # on the hands that the coach has gone through, the largest pots first
    done: bool
    unreadable: int  # hands that are skipped


# A player comes back to a game's page after each hand that it leads to. The key changes with
# every hand added, changed or deleted.
_remembered: dict[collections.StoredCollection, GameReview] = {}


async def show_hand(request: Request) -> Response:
    db = services(request).db
    within = request.query_params.get("game", "")
    found = await db.read(hands.one, player_of(request), request.path_params["hand"], within)
    game = await db.read(collections.one, player_of(request), found.collection)
    frames = await services(request).workers.run(
        "history", replay, _followed(request, found.history)
    )
    owned = found.history.hero is not None
    return reply(LibraryReplay(frames, game.id, game.table_id, found.older, found.newer, owned))


async def show_shared(request: Request) -> Response:
    return reply(await services(request).workers.run("history", replay, await _history(request)))


async def show_odds(request: Request) -> Response:
    history = await _history(request)
    return reply(await services(request).workers.run("history", replay_odds, history))


async def show_coach(request: Request) -> Response:
    return reply(await services(request).workers.run("history", judge, await _history(request)))


async def show_game(request: Request) -> Response:
    shared = services(request)
    while not await catch_up(shared, player_of(request)):
        pass
    game = await shared.db.read(
        collections.one, player_of(request), request.path_params["collection"]
    )
    if game in _remembered:
        return reply(_remembered[game])
    lines = _lines(_review_game(shared, game), language(request))
    # The header keeps nginx from holding the lines back until the last.
    return StreamingResponse(lines, 200, {"x-accel-buffering": "no"}, "application/x-ndjson")


async def _history(request: Request) -> HandHistory:
    db, named = services(request).db, request.path_params
    if "token" in named:
        return await db.read(links.shared, named["token"])
    return _followed(request, (await db.read(hands.one, player_of(request), named["hand"])).history)


def _followed(request: Request, history: HandHistory) -> HandHistory:
    """A hand of nobody's, from one player's place. It comes without any folded cards."""
    player = read_query(request, _Viewpoint).player
    if history.hero is None and player in range(len(history.names)):
        return replace(history, hero=player)
    return history


async def _review_game(
    shared: Services, game: collections.StoredCollection
) -> AsyncIterator[GameReview]:
    """The work stops when the player stops reading."""
    choice, count, cursor = hands.Choice(game.player_id, game.id), Count(), None
    weightiest: dict[int, bytes] = {}
    unreadable = 0
    while bodies := await shared.db.read(hands.bodies, choice, cursor, _COUNTED_AT_ONCE):
        batch, cursor = [(body.id, body.packed) for body in bodies], bodies[-1].cursor
        count, skipped = await shared.workers.run("history", reviews.count_in, count, batch)
        unreadable += skipped
        weightiest.update(batch)
        weightiest = {key: weightiest[key] for key in count.to_judge()}
        yield GameReview(count.figures(), Marks(), done=False, unreadable=unreadable)

    figures, queue = count.figures(), list(weightiest.items())
    marks = Marks()
    for start in range(0, len(queue), _JUDGED_AT_ONCE):
        batch = queue[start : start + _JUDGED_AT_ONCE]
        marks += await shared.workers.run("history", reviews.look_again, batch)
        yield GameReview(figures, marks, done=False, unreadable=unreadable)
    if len(_remembered) >= _MOST_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    _remembered[game] = GameReview(figures, marks, done=True, unreadable=unreadable)
    yield _remembered[game]


async def _lines(stream: AsyncIterator[GameReview], lang: str) -> AsyncIterator[bytes]:
    due = 0.0
    try:
        async for review in stream:
            if review.done or time.monotonic() > due:
                due = time.monotonic() + _SECONDS_BETWEEN_LINES
                yield encode(review) + b"\n"
    except Refused as refusal:  # too late for a status
        yield encode(Refusal(problem(refusal, lang))) + b"\n"


routes = [
    Route("/api/review/hands/{hand:int}", show_hand),
    Route("/api/review/hands/{hand:int}/odds", show_odds),
    Route("/api/review/hands/{hand:int}/coach", show_coach),
    Route("/api/review/shared/{token}", show_shared),
    Route("/api/review/shared/{token}/odds", show_odds),
    Route("/api/review/games/{collection}", show_game),
]
WIRE = (LibraryReplay, ReplayOdds, Review, GameReview)
