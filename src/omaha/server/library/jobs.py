"""The parts that run in worker processes."""

import itertools
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, msgpack
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.history import Failed, HandHistory, Outcome
from omaha.history.formats import Format
from omaha.history.identity import key_of
from omaha.history.notes import HandNote
from omaha.history.report import ImportFault, Report
from omaha.store.bodies import DEAL
from omaha.store.library.collections import UncopiedDeal
from omaha.store.library.hands import Body
from omaha.store.library.packing import (
    HandRow,
    deal_mark,
    read_body,
    row_of,
    to_keep,
    unpack,
    unreadable_row,
)
from omaha.table.record import SeenHand

BATCH = 200  # hands in one transaction, which a table's move may have to wait behind
UPLOAD = "upload"


class Batch(Struct, frozen=True):
    hands: list[HandRow]
    report: Report


def read_upload(folder: Path, player: str) -> None:
    """Turn the upload into numbered files of batches, which the server takes as they appear."""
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
    for outcome in outcomes:
        if isinstance(outcome, HandHistory):
            players.update(outcome.given_names)
            hands.append(to_keep(outcome, player))
        elif isinstance(outcome, Failed):
            faults.append(ImportFault.of(outcome.refusal, outcome.id, outcome.line, outcome.text))
        else:
            skipped[outcome.game] += 1
    return Batch(hands, Report(progress, 0, skipped, len(faults), faults, players))


def with_owner(bodies: Sequence[Body], name: str) -> list[tuple[Body, HandRow]]:
    """The hands that change if they are this player's, and what they become."""
    changes = []
    for body in bodies:
        with suppress(Refused):
            hand = read_body(body.packed)
            if (owned := hand.owned_by(name)) != hand:
                changes.append((body, row_of(owned)))
    return changes


def view_deals(table_id: str, deals: Sequence[UncopiedDeal]) -> list[HandRow]:
    """Stored deals, which hold every card, as the hands that this player saw."""
    rows = []
    for number, at, body, player_id in deals:
        mark = deal_mark(table_id, number)
        try:
            if seen := DEAL.read(body).seen_by(player_id):
                rows.append(replace(to_keep(_history_of(seen)), alias=mark))
        except (LookupError, ValueError) as fault:
            too_new = isinstance(fault, Refused) and fault.code == "stored_newer"
            rows.append(unreadable_row(mark, at, too_new))
    return rows


def _history_of(seen: SeenHand) -> HandHistory:
    holes = [seen.hole if p == seen.player else up for p, up in enumerate(seen.hand.shown)]
    # The table's id stays out: it is the table's invitation, and hands get shared.
    return HandHistory(
        str(seen.number),
        "table",
        seen.hand,
        tuple(player.name for player in seen.players),
        tuple(player.seat + 1 for player in seen.players),
        tuple(holes),
        hero=seen.player,
        at=datetime.fromtimestamp(seen.at, UTC),
        tournament=_tournament_number(seen.table) if seen.tournament else "",
        button=seen.button + 1,
        arabic_names=tuple(player.name_ar or "" for player in seen.players),
    )


def _tournament_number(table_id: str) -> str:
    """Too short a digest to lead back to the table's id."""
    return str(10**10 + int.from_bytes(blake2b(table_id.encode(), digest_size=4).digest()))


def write_one(history: HandHistory, to: Format, section: str) -> str:
    from omaha.history.formats.export import export

    if to == "pokerstars" and history.origin != "pokerstars":
        history = replace(history, id=key_of(history))  # every game has a hand 1
    return export(history, to, section)


def numbers_of(bodies: Sequence[Body]) -> list[str]:
    """What each hand is called. One that cannot be read goes by its address."""
    numbers = []
    for body in bodies:
        try:
            numbers.append(read_body(body.packed).id)
        except Refused:
            numbers.append(f"/hands/{body.id}")
    return numbers


def write_many(
    hands: Sequence[tuple[str, bytes, HandNote]], to: Format, lang: str
) -> tuple[str, list[tuple[str, str]]]:
    """The text of these named and packed hands, and the name and cause of each that is left out."""
    text, left_out = [], []
    for section, packed, note in hands:
        try:
            text.append(write_one(replace(unpack(packed), note=note), to, section))
        except Refused as refusal:
            left_out.append((section, refusal.message(lang)))
    return "".join(text), left_out
