"""The parts that run in worker processes."""

import itertools
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.history import Failed, HandHistory, Outcome
from omaha.history.excerpts import excerpt
from omaha.history.formats import Format
from omaha.history.identity import key_of
from omaha.history.library import NewHand, to_keep
from omaha.history.packing import unpack
from omaha.i18n import say
from omaha.store.bodies import DEAL

BATCH = 50  # hands in one transaction, which a table's move may have to wait behind
UPLOAD = "upload"


class ImportFault(Struct, frozen=True):
    """A refusal as it is stored, to be worded for whoever reads the report."""

    code: str
    details: dict[str, str | int] = {}
    hand: str = ""
    line: int = 0
    text: str = ""

    @classmethod
    def of(cls, refusal: Refused, hand: str = "", line: int = 0, text: str = "") -> "ImportFault":
        details = {k: v if isinstance(v, int) else str(v) for k, v in refusal.details.items()}
        return cls(refusal.code, details, excerpt(hand), line, excerpt(text))

    @property
    def refusal(self) -> Refused:
        return Refused(self.code, **self.details)


class Batch(Struct, frozen=True):
    hands: list[NewHand]
    skipped: dict[str, int]
    faults: list[ImportFault]
    players: dict[str, int]  # who sits in the hands that do not say whose they are
    owned: bool  # some hand does say so
    progress: float


def read_upload(folder: Path, player: str) -> None:
    """Turn the upload into numbered files of batches, which the server takes as they appear.

    The server calls the work off by removing the folder.
    """
    from omaha.history.formats.reading import read

    upload = folder / UPLOAD
    size, done = upload.stat().st_size, deque([0.0], maxlen=1)
    with upload.open("rb") as stream:
        outcomes = read(stream, done.append)
        for number in itertools.count():
            if not (some := list(itertools.islice(outcomes, BATCH))):
                return
            draft = folder / "draft"
            draft.write_bytes(msgpack.encode(_batch(some, player, done[0] / size)))
            draft.rename(folder / str(number))


def _batch(outcomes: Iterable[Outcome], player: str, progress: float) -> Batch:
    hands, skipped, faults, players = [], Counter[str](), [], Counter[str]()
    owned = False
    for outcome in outcomes:
        if isinstance(outcome, HandHistory):
            if outcome.hero is not None or (player and player in outcome.names):
                owned = True
            else:
                players.update(outcome.given_names)
            hands.append(to_keep(outcome, player))
        elif isinstance(outcome, Failed):
            faults.append(ImportFault.of(outcome.refusal, outcome.id, outcome.line, outcome.text))
        else:
            skipped[outcome.game] += 1
    return Batch(hands, skipped, faults, players, owned, progress)


def view_deals(player_id: str, deals: Sequence[str]) -> list[NewHand]:
    """Stored deals, which hold every card, as the hands that this player saw."""
    hands = []
    for deal in deals:
        if seen := DEAL.read(deal).seen_by(player_id):
            holes = [seen.hole if p == seen.player else up for p, up in enumerate(seen.hand.shown)]
            # The table's id stays out: it is the table's invitation, and hands get shared.
            record = HandHistory(
                str(seen.number),
                "table",
                seen.hand,
                tuple(identity.name for identity in seen.players),
                tuple(identity.seat + 1 for identity in seen.players),
                tuple(holes),
                hero=seen.player,
                at=datetime.fromtimestamp(seen.at, UTC),
                tournament=_tournament_number(seen.table) if seen.tournament else "",
                button=seen.button + 1,
                arabic_names=tuple(identity.name_ar or "" for identity in seen.players),
            )
            hands.append(to_keep(record))
    return hands


def _tournament_number(table_id: str) -> str:
    """Too short a digest to lead back to the table's id."""
    return str(10**10 + int.from_bytes(blake2b(table_id.encode(), digest_size=4).digest()))


def write_one(record: HandHistory, to: Format, section: str) -> str:
    from omaha.history.formats.export import export

    if to == "pokerstars" and record.origin != "pokerstars":
        record = replace(record, id=key_of(record))  # every game has a hand 1
    return export(record, to, section)


def write_many(hands: Sequence[tuple[str, bytes]], to: Format, lang: str) -> tuple[str, str]:
    """The text of these packed hands, and a line for each that had to be left out."""
    text, notes = [], []
    for section, packed in hands:
        record = unpack(packed)
        try:
            text.append(write_one(record, to, section))
        except Refused as refusal:
            cause = refusal.message(lang)
            notes.append(
                f"# {say(lang, 'export-left-out', hand=excerpt(record.id), cause=cause)}\n"
            )
    return "".join(text), "".join(notes)
