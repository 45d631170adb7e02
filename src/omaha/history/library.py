"""A hand made ready to be kept."""

from msgspec import Struct, msgpack
from msgspec.structs import replace

from omaha.history.hand_history import HandHistory
from omaha.history.identity import fingerprint, key_of
from omaha.history.packing import pack
from omaha.history.summary import summary_of, tags_of


class NewHand(Struct, frozen=True, array_like=True):
    fingerprint: bytes
    at: float | None
    tags: int
    summary: bytes
    body: bytes
    replaces: bool  # its viewer was chosen, so it takes the place of an earlier view of it


def to_keep(record: HandHistory, player: str = "") -> NewHand:
    """Cards that others folded are dropped here, so nothing made from a kept hand can hold them.

    `player` is the viewer of a hand that does not say whose it is. It is the same hand for any.
    """
    chosen = bool(player) and record.hero is None
    hero = record.names.index(player) if chosen and player in record.names else record.hero
    record = replace(record, key=key_of(record), hero=hero).without_folded_cards()
    summary = summary_of(record)
    tags, packed = tags_of(record, summary), pack(record)
    return NewHand(fingerprint(record), summary.at, tags, msgpack.encode(summary), packed, chosen)
