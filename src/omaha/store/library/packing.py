"""Between a hand and its row. Workers do this, so that a transaction has only bytes to store."""

import zlib
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.identity import identity_of, is_timed
from omaha.history.library import StoredHand
from omaha.history.notes import NO_NOTE, HandNote
from omaha.history.stats import HandStats, stats_of
from omaha.history.summary import summary_of, tags_of
from omaha.store.bodies import HAND, SUMMARY

TOO_NEW = b"newer"  # the body of a row that waits for a node that can read its deal
UNREADABLE = HandStats(seats=0)

_COMPRESSION = 3  # a third quicker than the default, for bodies 6% larger


class HandRow(Struct, frozen=True, array_like=True):
    fingerprint: bytes
    alias: bytes | None
    at: float | None
    tags: int
    summary: bytes
    body: bytes
    stats: HandStats
    whole: bool  # finished, with a time of day: no later copy needs its alias to find it
    cut_short: bool  # unfinished, with a time of day
    note: HandNote = NO_NOTE  # from its file


def to_keep(history: HandHistory, player: str = "") -> HandRow:
    """`player` is the owner of a hand that does not say whose it is."""
    hand = StoredHand.of(history)
    if player and history.hero is None:
        row = row_of(hand.owned_by(player))
    else:
        row = _row(hand, replace(history, id=hand.id))
    return replace(row, note=history.note)


def row_of(hand: StoredHand) -> HandRow:
    return _row(hand, hand.view())


def deal_mark(table_id: str, number: int) -> bytes:
    return sha256(f"deal {table_id} {number}".encode()).digest()[:16]


def unreadable_row(mark: bytes, at: float, too_new: bool) -> HandRow:
    """Holds the place of a deal that cannot be read, so that its players are told."""
    body = TOO_NEW if too_new else b""
    return HandRow(mark, None, at, 0, b"", body, UNREADABLE, whole=True, cut_short=False)


def read_body(body: bytes) -> StoredHand:
    if body == TOO_NEW:
        raise Refused("stored_newer")
    try:
        return HAND.read(zlib.decompress(body))
    except (zlib.error, TypeError) as fault:
        raise Refused("stored_damaged") from fault


def unpack(body: bytes) -> HandHistory:
    """The owner's view: nothing made from it can hold a card that another player folded."""
    hand = read_body(body)
    try:
        return hand.view()
    except (LookupError, ValueError) as fault:
        raise Refused("stored_damaged") from fault


def _row(hand: StoredHand, history: HandHistory) -> HandRow:
    key, fingerprint, alias = identity_of(history)
    summary, timed = summary_of(history), is_timed(history)
    return HandRow(
        fingerprint,
        alias,
        summary.at,
        tags_of(history, summary),
        SUMMARY.write(summary).encode(),
        zlib.compress(HAND.write(replace(hand, key=key)).encode(), _COMPRESSION),
        stats_of(history),
        whole=timed and hand.over,
        cut_short=timed and not hand.over,
    )
