"""Games and files as the pages get them."""

import time
from typing import Literal

from msgspec import Struct

from omaha.errors import Refused
from omaha.history import Failed
from omaha.history.report import ImportFault, Report
from omaha.server.library.imports import SILENCE_SECONDS
from omaha.store.bodies import REPORT
from omaha.store.database import Database
from omaha.store.library import collections, hands
from omaha.store.library.collections import StoredCollection

_MOST_FORGOTTEN = 50

# The last imports that kept nothing, for a page that asks again after their rows have gone.
_forgotten: dict[tuple[str, str], StoredCollection] = {}


class HandCollection(Struct, frozen=True):
    """One game played here, or one imported file."""

    id: str
    table: str | None
    """The game's table. None for a file."""
    name: str
    """The file's name. Empty for a game, and for pasted text."""
    hands: int
    at: float
    state: Literal["importing", "ready", "deleting"]
    friends: bool
    """Whether a game had people in it, and not only bots."""


class ImportReport(Struct, frozen=True):
    collection: HandCollection
    progress: float
    doubled: int
    """Hands that the player had already."""
    skipped: dict[str, int]
    """Hands of other games, by name."""
    failed: int
    faults: tuple[str, ...]
    """A sentence for each of the first hundred hands that failed."""
    players: dict[str, int]
    """The most frequent players, and their numbers of hands."""
    player: str | None
    """Whose hands they are, as the file says or as was chosen."""
    stopped_by: str | None
    """Why the file as a whole was refused, or not read to its end."""


def collection_of(stored: StoredCollection, now: float) -> HandCollection:
    state = "ready" if _died(stored, now) else stored.state
    return HandCollection(
        stored.id, stored.table_id, stored.name, stored.hands, stored.at, state, stored.friends
    )


async def report_on(db: Database, player_id: str, collection: str, lang: str) -> ImportReport:
    key, owner = (player_id, collection), None
    stored = _forgotten.get(key) or await db.read(collections.one, *key)
    if stored.table_id is None and stored.state == "ready":
        if stored.hands:
            owner = await db.read(hands.owner_name, *key)
        elif key not in _forgotten:
            _forgotten[key] = stored
            if len(_forgotten) > _MOST_FORGOTTEN:
                del _forgotten[next(iter(_forgotten))]
            await db.write(collections.forget_if_empty, collection)
    return _worded(stored, owner, time.time(), lang)


def _worded(stored: StoredCollection, owner: str | None, now: float, lang: str) -> ImportReport:
    try:
        report = REPORT.read(stored.report)
    except Refused as refusal:
        report = Report(stopped_by=ImportFault.of(refusal))
    stopped_by = ImportFault("import_interrupted") if _died(stored, now) else report.stopped_by
    failures = [Failed(f.hand, f.refusal, f.line, f.text) for f in report.faults]
    return ImportReport(
        collection_of(stored, now),
        report.progress,
        report.doubled,
        report.skipped,
        report.failed,
        tuple(failed.message(lang) for failed in failures),
        report.players,
        owner,
        stopped_by.refusal.message(lang) if stopped_by else None,
    )


def _died(stored: StoredCollection, now: float) -> bool:
    return stored.state == "importing" and now - stored.at > SILENCE_SECONDS
