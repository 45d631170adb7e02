"""What passes between a tournament ("the floor") and its tables.

A table deals one hand each time that the floor tells it to, and then reports the stacks. So the
floor knows which tables are between hands, and moves players only from those:

    floor -> old table: Release      old table -> floor: Released      floor -> new table: Admit

Each message is stored in the commit that causes it, and is numbered from 1 for its sender and
recipient. A recipient takes only the next number, so one that comes twice or early does nothing.
"""

import re

from msgspec import Struct

from omaha.bots import SeatedBot
from omaha.table.settings import Blinds, Coaching, Settings

TOURNAMENT_PREFIX = "mtt_"
_ID = re.compile(rf"({TOURNAMENT_PREFIX}[\w-]{{22}})(?:_\d+)?", re.ASCII)


def tournament_of(key: str) -> str | None:
    """A tournament's id, from itself or from one of its tables'. Any other table's is shorter."""
    found = _ID.fullmatch(key)
    return found[1] if found else None


def game_of(table_id: str) -> str:
    """What a table's hands count towards: its tournament, or else the table itself."""
    return tournament_of(table_id) or table_id


def table_id(tournament: str, number: int) -> str:
    return f"{tournament}_{number}"


def table_number(table_id: str) -> int:
    return int(table_id.rpartition("_")[2])


class Schedule(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """What holds at every table. A level or break lasts until a time, for seconds, or for hands."""

    level: int  # from 0
    blinds: Blinds
    ends_at: float | None
    seconds_left: int | None  # while the clock stands
    hands_left: int | None
    on_break: bool
    paused: bool
    hand_for_hand: bool
    final_table: bool
    entry_open: bool
    playing_out: bool
    host_name: str


class Field(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    entrants: int
    left: int
    average: int  # stack


class _Content(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Announce(_Content, frozen=True):
    schedule: Schedule
    host_id: str = ""  # the host's `player_id`, which version 3 did not send


class Amend(_Content, frozen=True):
    settings: Settings


class DealHand(_Content, frozen=True):
    field: Field
    ranks: dict[str, int]  # by chips, of this table's players


class Admit(_Content, frozen=True):
    player_id: str
    name: str
    name_ar: str | None
    bot: SeatedBot | None
    seat: int
    chips: int
    away: bool


class Release(_Content, frozen=True):
    player_id: str
    to: int  # a table's number


class Place(_Content, frozen=True):
    """The player is out, or has won."""

    player_id: str
    place: int
    may_reenter: bool
    removed: bool
    field: Field


class CloseTable(_Content, frozen=True):
    successor: int | None  # where its watchers go on, unless the tournament is over


class HandPlayed(_Content, frozen=True):
    """It has no stacks if none was dealt: too few players were left, or play was stopped first."""

    stacks: dict[str, int]
    big_blind: int | None  # the seat


class Released(_Content, frozen=True):
    player_id: str
    away: bool


class Watched(_Content, frozen=True):
    present: tuple[str, ...]  # everyone connected, spectators too


class CoachChosen(_Content, frozen=True):
    """By a person who plays alone."""

    coach: Coaching


class Barred(_Content, frozen=True):
    """The host has removed this watcher. Their table reports it, and then every table is told."""

    player_id: str


Order = Announce | Amend | DealHand | Admit | Release | Place | CloseTable | Barred
TableReport = HandPlayed | Released | Watched | CoachChosen | Barred


class Message(Struct, frozen=True, tag="message", forbid_unknown_fields=True):
    sender: str
    recipient: str
    number: int
    content: Order | TableReport


class Floor(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """What a tournament's table has been told, and has yet to say."""

    schedule: Schedule
    field: Field
    ranks: dict[str, int]
    moved: dict[str, int]  # to which table each released player went
    host_id: str = ""  # who may remove a watcher here
    barred: tuple[str, ...] = ()  # who may not chat here
    may_deal: bool = False  # until that hand is over
    newcomers: tuple[int, ...] = ()  # members admitted since the last offer
    admitted_at: float = 0
    may_reenter: tuple[str, ...] = ()
    successor: int | None = None
    heard: int = 0
    sent: int = 0
    outbox: tuple[Message, ...] = ()  # until they are stored
