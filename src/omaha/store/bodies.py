"""The JSON bodies of tables, deals, libraries and profiles, which are written and read only here.

A body is `{"version": N, "body": ...}`, with every field spelled out. One from a newer version, or
with a field that this version does not know, is refused: read in part, it could be paid wrongly.

To change what a body holds, raise `VERSION`, and give the kind an upgrade from the old JSON to the
new. Nodes then read both, and can be upgraded one at a time. Version 1 had no number and left
results to be worked out again; migration 0003 rewrote it once.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from omaha.errors import Refused
from omaha.history.library import HAND_UPGRADES, StoredHand
from omaha.history.report import Report
from omaha.history.summary import HandSummary
from omaha.profile import Profile
from omaha.table.commands import Entry
from omaha.table.floor import Message
from omaha.table.record import DealRecord
from omaha.table.state import Table
from omaha.tournament.commands import TournamentEntry
from omaha.tournament.state import Tournament

T = TypeVar("T")
Upgrade = Callable[[Any], Any]

VERSION = 4
_FIRST_NUMBERED = 2


class _Envelope(Struct, gc=False):
    version: int
    body: Raw


_open = msgspec.json.Decoder(_Envelope).decode
_encode = msgspec.json.Encoder().encode


class BodyKind(Generic[T]):
    """`upgrades[n]` turns the JSON of version `n` into that of the next, where they differ."""

    def __init__(self, kind: type[T], upgrades: Mapping[int, Upgrade] | None = None) -> None:
        self.kind = kind
        self._upgrades = upgrades or {}
        self._decode = msgspec.json.Decoder(kind).decode

    def write(self, value: T) -> str:
        return _encode(_Envelope(VERSION, Raw(_encode(value)))).decode()

    def read(self, text: str | bytes) -> T:
        try:
            stored = _open(text)
        except (msgspec.DecodeError, UnicodeError, TypeError) as fault:  # SQLite holds any type
            raise Refused("stored_damaged") from fault
        if stored.version > VERSION:
            raise Refused("stored_newer")
        if stored.version < _FIRST_NUMBERED:
            raise Refused("stored_damaged")
        try:
            return self._decode(self._up_to_date(stored))
        except (msgspec.DecodeError, ValueError, LookupError, TypeError) as fault:
            raise Refused("stored_damaged") from fault

    def readable(self, texts: Iterable[str]) -> Iterator[T]:
        for text in texts:
            with suppress(Refused):
                yield self.read(text)

    def _up_to_date(self, stored: _Envelope) -> Raw | bytes:
        due = [self._upgrades[n] for n in range(stored.version, VERSION) if n in self._upgrades]
        if not due:
            return stored.body
        body = msgspec.json.decode(stored.body)
        for upgrade in due:
            body = upgrade(body)
        return _encode(body)


def _table_from_version_2(table: Any) -> Any:
    for member in table["members"]:
        member["missed"] = [turn | {"hand": None} for turn in member["missed"]]
    return table | {"chat_count": table["chat"][-1]["number"] if table["chat"] else 0}


TABLE = BodyKind(Table, {2: _table_from_version_2})
ENTRY = BodyKind(Entry)
TOURNAMENT = BodyKind(Tournament)
TOURNAMENT_ENTRY = BodyKind(TournamentEntry)
MESSAGE = BodyKind(Message)
DEAL = BodyKind(DealRecord)
HAND = BodyKind(StoredHand, HAND_UPGRADES)
SUMMARY = BodyKind(HandSummary)
REPORT = BodyKind(Report)
PROFILE = BodyKind(Profile)
