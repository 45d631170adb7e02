"""Games and files as the pages get them."""

from typing import Literal

from msgspec import Struct, json

from omaha.history import Failed
from omaha.server.library.imports import SILENCE_SECONDS, Report
from omaha.server.library.jobs import ImportFault
from omaha.store.library.collections import Stored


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


class ImportReport(Struct, frozen=True):
    collection: HandCollection
    progress: float
    doubled: int
    """Hands that the visitor had already."""
    skipped: dict[str, int]
    """Hands of other games, by name."""
    failed: int
    faults: tuple[str, ...]
    """A sentence for each of the first hundred hands that failed."""
    players: dict[str, int]
    """Where no hand says whose it is, the most frequent players and their numbers of hands."""
    stopped_by: str | None
    """Why the file as a whole was refused, or not read to its end."""


def collection_of(stored: Stored, now: float) -> HandCollection:
    state = "ready" if _died(stored, now) else stored.state
    return HandCollection(stored.id, stored.table_id, stored.name, stored.hands, stored.at, state)


def report_of(stored: Stored, now: float, lang: str) -> ImportReport:
    report = json.decode(stored.report, type=Report)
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
        stopped_by.refusal.message(lang) if stopped_by else None,
    )


def _died(stored: Stored, now: float) -> bool:
    return stored.state == "importing" and now - stored.at > SILENCE_SECONDS
