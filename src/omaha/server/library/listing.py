"""Games and files as the pages get them."""

import time
from typing import Literal

from msgspec import Struct

from omaha.errors import Refused
from omaha.history.hand_history import guesses
from omaha.history.report import FileReport, ImportFault, Report
from omaha.server.library.imports import SILENCE_SECONDS
from omaha.server.library.librarian import Librarian
from omaha.store.bodies import REPORT
from omaha.store.library import owners, reconciling
from omaha.store.library.collections import StoredCollection
from omaha.store.library.owners import Dispute, Owner
from omaha.store.library.selection import Selection


class HandCollection(Struct, frozen=True):
    """One game played here, or one imported file, archive or folder."""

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


class ImportedFile(Struct, frozen=True):
    """One of the files in an archive or folder."""

    name: str
    hands: int
    skipped: int
    failed: int
    notes: list[str]
    refusal: str | None


class ImportReport(Struct, frozen=True):
    collection: HandCollection
    progress: float
    doubled: int
    """Hands that the player had already, or that came twice in this import."""
    skipped: dict[str, int]
    """Hands of other games, by name."""
    failed: int
    faults: tuple[str, ...]
    """A sentence for each of the first hundred hands that failed."""
    notes: list[str]
    """What was assumed in reading it: an encoding, or a rake."""
    files: list[ImportedFile]
    unlisted_files: int
    players: dict[str, int]
    """The most frequent players, and their numbers of hands."""
    owners: list[Owner]
    """Whose hands they are, as files say or as was chosen."""
    player: str | None
    """The owner, if there is only one."""
    must_claim: bool
    """Whether to ask if an owner is the user, so that their hands count with the user's others."""
    must_choose: bool
    """Whether the file gives its owner's cards, and not who that is."""
    dispute: Dispute | None
    settled: bool
    """If not, a choice is still being applied: ask again."""
    stopped_by: str | None
    """Why the file as a whole was refused, or not read to its end."""


def collection_of(stored: StoredCollection, now: float) -> HandCollection:
    state = "ready" if _died(stored, now) else stored.state
    return HandCollection(
        stored.id, stored.table_id, stored.name, stored.hands, stored.at, state, stored.friends
    )


async def report_on(librarian: Librarian, player_id: str, file: str, lang: str) -> ImportReport:
    db, now = librarian.resources.db, time.time()
    stored = await librarian.imports.find(player_id, file)
    collection, report = collection_of(stored, now), _report_in(stored, now)
    whose, dispute, settled, must_claim = list[Owner](), None, True, False
    if stored.table_id is None and collection.state == "ready" and stored.hands:
        settled = not await db.read(reconciling.is_due, player_id)
        whose = await db.read(owners.among, Selection(player_id, file))
        dispute = await db.read(owners.dispute_in, player_id, file)
        if not all(owner.own for owner in whose):
            must_claim = len(await db.read(owners.among, Selection(player_id))) > 1
    plain = next((it for it in report.files if not it.name), None)  # no archive or folder
    stopped_by = report.stopped_by or (plain and plain.refusal)
    return ImportReport(
        collection,
        report.progress,
        report.doubled,
        report.skipped,
        report.failed,
        faults=tuple(fault.message(lang) for fault in report.faults),
        notes=guesses(lang, plain.encoding if plain else "", report.assumed_rake),
        files=[_worded(it, lang) for it in report.files if it.name],
        unlisted_files=report.unlisted_files,
        players=report.players,
        owners=whose,
        player=whose[0].name if len(whose) == 1 else None,
        must_claim=must_claim and not dispute,
        must_choose=bool(report.unplaced and stored.chosen is None),
        dispute=dispute,
        settled=settled,
        stopped_by=stopped_by.refusal.message(lang) if stopped_by else None,
    )


def _report_in(stored: StoredCollection, now: float) -> Report:
    try:
        report = REPORT.read(stored.report)
    except Refused as refusal:
        report = Report(stopped_by=ImportFault.of(refusal))
    if _died(stored, now):
        report.stopped_by = ImportFault("import_interrupted")
    return report


def _worded(file: FileReport, lang: str) -> ImportedFile:
    notes = guesses(lang, file.encoding, file.assumed_rake)
    refusal = file.refusal.refusal.message(lang) if file.refusal else None
    return ImportedFile(file.name, file.hands, file.skipped, file.failed, notes, refusal)


def _died(stored: StoredCollection, now: float) -> bool:
    return stored.state == "importing" and now - stored.at > SILENCE_SECONDS
