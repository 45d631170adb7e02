"""A hand made ready to be kept."""

from msgspec import Struct, msgpack

from omaha.history.packing import pack
from omaha.history.record import Record, fingerprint
from omaha.history.summary import summary_of, tags_of


class NewHand(Struct, frozen=True, array_like=True):
    fingerprint: bytes
    at: float | None
    tags: int
    summary: bytes
    body: bytes


def to_keep(record: Record) -> NewHand:
    """Cards that others folded are dropped here, so nothing made from a kept hand can hold them."""
    record = record.without_folded_cards()
    summary = summary_of(record)
    tags = tags_of(record, summary)
    return NewHand(fingerprint(record), summary.at, tags, msgpack.encode(summary), pack(record))
