"""Between a hand and its row. Workers do this, so that a transaction has only bytes to store."""

import zlib
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.excerpts import excerpt
from omaha.history.identity import identity_of, is_known_by_number, is_timed
from omaha.history.library import from_stored, to_stored
from omaha.history.notes import NO_NOTE, HandNote
from omaha.history.owners import (
    NOBODY,
    Attribution,
    Copy,
    Ownership,
    Viewpoint,
    owner_name,
    ownership_of,
    seen_from,
)
from omaha.history.stats import HandStats, stats_of
from omaha.history.summary import summary_of, tags_of
from omaha.store.bodies import HAND, SUMMARY

TOO_NEW = b"newer"  # the body of a row that waits for a node that can read its deal
UNREADABLE = HandStats(seats=0)

_COMPRESSION = 3  # a third quicker than the default, for bodies 6% larger


class Lookup(NamedTuple):
    """What finds a hand again: see `history.identity`."""

    fingerprint: bytes
    alias: bytes | None = None
    needs_alias: bool = False  # whether a later copy may have another fingerprint
    cut_short_at: float | None = None  # the time of day of an unfinished one

    @property
    def columns(self) -> dict[str, object]:
        return {"fingerprint": self.fingerprint, "alias": self.alias if self.needs_alias else None}


class View(NamedTuple):
    """What lists and stats need of the user's view of a hand."""

    viewpoint: Viewpoint
    owner_name: str | None
    tags: int
    summary: bytes
    stats: HandStats

    @property
    def columns(self) -> dict[str, object]:
        return {
            "owner": self.viewpoint.player,
            "owner_cards": bytes(self.viewpoint.cards) or None,
            "owner_name": self.owner_name,
            "tags": self.tags,
            "summary": self.summary,
        }


class PackedHand(Struct, frozen=True):
    """A game's or file's copy of a hand, ready to be kept."""

    number: str
    lookup: Lookup
    at: float | None
    body: bytes
    says: Attribution
    view: View  # as long as the library has no other copy
    note: HandNote = NO_NOTE  # from its file


class Body(NamedTuple):
    """A kept hand, still packed, to be opened in a worker."""

    id: int
    at: float
    packed: bytes
    viewpoint: Viewpoint

    def view(self) -> HandHistory:
        return unpack(self.packed, self.viewpoint)


def to_keep(
    history: HandHistory, chosen: str | None = None, own_names: Sequence[str] = ()
) -> PackedHand:
    """`chosen` is the name that the user chose for the hand's file."""
    says = Attribution.of(history)
    copy = Copy(says, history.origin == "table", chosen)
    key, lookup = lookup_of(history)
    hand = replace(history, id=excerpt(history.id), key=key)
    view = view_of(hand, ownership_of(hand.names, [copy], own_names))
    at = history.at.timestamp() if history.at else None
    return PackedHand(hand.id, lookup, at, pack(hand), says, view, history.note)


def lookup_of(hand: HandHistory) -> tuple[str, Lookup]:
    """The hand's key, and what finds it again."""
    key, fingerprint, alias = identity_of(hand)
    at = hand.at.timestamp() if hand.at and is_timed(hand) else None
    whole = at is not None and hand.hand.over
    needs_alias = not whole or is_known_by_number(hand)
    return key, Lookup(fingerprint, alias, needs_alias, None if whole else at)


def view_of(hand: HandHistory, ownership: Ownership) -> View:
    seen = seen_from(hand, ownership.viewpoint)
    summary = summary_of(seen)
    tags, packed = tags_of(seen, summary) | ownership.tags, SUMMARY.write(summary).encode()
    return View(ownership.viewpoint, owner_name(seen), int(tags), packed, stats_of(seen))


def deal_digest(table_id: str, number: int) -> bytes:
    return sha256(f"deal {table_id} {number}".encode()).digest()[:16]


def unreadable_row(digest: bytes, at: float, too_new: bool) -> PackedHand:
    """Holds the place of a deal that cannot be read, so that its players are told."""
    view = View(NOBODY, None, 0, b"", UNREADABLE)
    return PackedHand("", Lookup(digest), at, TOO_NEW if too_new else b"", Attribution(), view)


def pack(hand: HandHistory) -> bytes:
    return zlib.compress(HAND.write(to_stored(hand)).encode(), _COMPRESSION)


def read_body(body: bytes) -> HandHistory:
    """With every card that is known, folded ones too. It never leaves the server: a view may."""
    stored = _stored(body)
    try:
        return from_stored(stored)
    except (LookupError, ValueError) as fault:
        raise Refused("stored_damaged") from fault


def names_in(body: bytes) -> Sequence[str]:
    """The hand's players, without the cost of retelling it."""
    names: tuple[str, ...] = _stored(body).names
    return names


def number_in(body: bytes) -> str:
    return str(_stored(body).id)


def unpack(body: bytes, viewpoint: Viewpoint) -> HandHistory:
    """One player's view: nothing made from it can hold a card that another player folded."""
    hand = read_body(body)
    if viewpoint.player not in (None, *range(len(hand.holes))):
        raise Refused("stored_damaged")
    return seen_from(hand, viewpoint)


def attribution_columns(says: Attribution) -> dict[str, object]:
    owners = sum(1 << player for player in says.players)
    return {"owners": owners, "owner_cards": bytes(says.cards) or None}


def attribution_in(row: Any) -> Attribution:
    players = [player for player in range(row.owners.bit_length()) if row.owners >> player & 1]
    return Attribution(frozenset(players), tuple(row.owner_cards or ()))


def viewpoint_in(row: Any) -> Viewpoint:
    return Viewpoint(row.owner, tuple(row.owner_cards or ()))


def _stored(body: bytes) -> Any:
    if body == TOO_NEW:
        raise Refused("stored_newer")
    try:
        return HAND.read(zlib.decompress(body))
    except (zlib.error, TypeError) as fault:
        raise Refused("stored_damaged") from fault
