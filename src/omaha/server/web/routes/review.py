"""Replays, with their odds and the coach's view.

Every answer is made from the player's own view of a hand, or from what a link may show of one.
"""

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request

from omaha.coach.advice.grading import Review
from omaha.history import HandHistory
from omaha.history.notes import HandNote
from omaha.review.decisions import judge
from omaha.review.frames import Replay, replay
from omaha.review.odds import ReplayOdds, replay_odds
from omaha.server.web.asking import ask_worker
from omaha.server.web.endpoints import Endpoint
from omaha.server.web.http import player_of
from omaha.server.web.services import services
from omaha.server.web.strangers import open_to_strangers
from omaha.store.library import collections, hands, links


class ReplayOptions(Struct, frozen=True):
    player: int | None = None
    game: str = ""  # the collection in which the hand was found


class LibraryReplay(Struct, frozen=True):
    replay: Replay
    collection: str
    table: str | None
    note: HandNote
    owned: bool
    """If not, the file did not say whose hand it is, and `?player=` may choose."""


async def show_hand(request: Request, options: ReplayOptions) -> LibraryReplay:
    db = services(request).db
    found = await db.read(hands.one, player_of(request), request.path_params["hand"], options.game)
    game = await db.read(collections.one, player_of(request), found.collection)
    frames = await ask_worker(request, "history", replay, _followed(found.history, options.player))
    owned = found.history.hero is not None
    return LibraryReplay(frames, game.id, game.table_id, found.note, owned)


@open_to_strangers  # a hand's link shows that hand, and admits to nothing else
async def show_shared(request: Request, options: ReplayOptions) -> Replay:
    return await ask_worker(request, "history", replay, await _history(request, options))


async def show_odds(request: Request, options: ReplayOptions) -> ReplayOdds:
    history = await _history(request, options)
    return await ask_worker(request, "history", replay_odds, history)


async def show_coach(request: Request, options: ReplayOptions) -> Review:
    return await ask_worker(request, "history", judge, await _history(request, options))


async def _history(request: Request, options: ReplayOptions) -> HandHistory:
    db, named = services(request).db, request.path_params
    if "token" in named:
        return await db.read(links.shared, named["token"])
    found = await db.read(hands.one, player_of(request), named["hand"])
    return _followed(found.history, options.player)


def _followed(history: HandHistory, player: int | None) -> HandHistory:
    """A hand of nobody's, from one player's place. It comes without any folded cards."""
    if history.hero is None and player in range(len(history.names)):
        return replace(history, hero=player)
    return history


routes = [
    Endpoint("GET", "/api/review/hands/{hand:int}", show_hand),
    Endpoint("GET", "/api/review/hands/{hand:int}/odds", show_odds),
    Endpoint("GET", "/api/review/hands/{hand:int}/coach", show_coach),
    Endpoint("GET", "/api/review/shared/{token}", show_shared),
    Endpoint("GET", "/api/review/shared/{token}/odds", show_odds),
]
