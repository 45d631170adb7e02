"""Between a table and what the store keeps of it."""

import logging
from collections.abc import Sequence
from functools import reduce

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from omaha.errors import Refused
from omaha.store import tables
from omaha.store.commits import Change, DealRow
from omaha.table.commands import Entry
from omaha.table.machine import apply
from omaha.table.record import DealRecord
from omaha.table.state import Table

# With one at the end of each hand, this bounds what loading a table has to replay.
_ENTRIES_PER_SNAPSHOT = 200

log = logging.getLogger(__name__)

encode = msgspec.json.encode


def as_text(value: object) -> str:
    return encode(value).decode()


_decode_table = msgspec.json.Decoder(Table).decode
_decode_entry = msgspec.json.Decoder(Entry).decode


def load_table(connection: Connection, table_id: str) -> tuple[Table, int]:
    """The table as stored, and the number of its last entry."""
    saved = tables.load(connection, table_id)
    if saved is None:
        raise Refused("table_not_found")
    try:
        state = _decode_table(saved.state)
        return reduce(apply, map(_decode_entry, saved.entries), state), saved.seq
    except Exception as error:
        log.exception("table_damaged", extra={"table": table_id[:6]})
        raise Refused("table_damaged") from error


def snapshot(table: Table) -> str:
    return as_text(replace(table, finished=None))


def change(before: Table, after: Table, entries: Sequence[Entry], epoch: int, seq: int) -> Change:
    """What to store for `entries`, which end at `seq`. Only the last may have ended a deal."""
    record = after.finished
    due = record or seq % _ENTRIES_PER_SNAPSHOT < len(entries)
    known = {member.player_id for member in before.members}
    return Change(
        table_id=after.id,
        epoch=epoch,
        seq=seq,
        at=after.at,
        entries=[as_text(entry) for entry in entries],
        snapshot=snapshot(after) if due else None,
        deals=[DealRow(record.number, record.at, as_text(record), record.people)] if record else (),
        joined=[m.player_id for m in after.members if m.player_id not in known and not m.bot],
        closed=_is_over(after) and not _is_over(before),
    )


def parting(table: Table, epoch: int, seq: int) -> Change:
    """A snapshot alone, for a table that is leaving memory."""
    return Change(table.id, epoch, seq, table.at, entries=(), snapshot=snapshot(table))


def proofs_as_json(deals: Sequence[str], player_id: str) -> bytes:
    """One viewer's proofs of stored deals, as the items of a JSON list."""
    records = (msgspec.json.decode(deal, type=DealRecord) for deal in deals)
    return b",".join(encode(record.proof_for(player_id)) for record in records)


def _is_over(table: Table) -> bool:
    return table.closed or table.won
