"""A tournament's whole state. It is what a snapshot stores, and it never leaves the server."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from omaha.bots import SeatedBot
from omaha.table.commands import Receipt
from omaha.table.floor import HandPlayed, Message, Order, Schedule, table_id, table_number
from omaha.table.settings import Settings
from omaha.table.state import ChatLine


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """What a tournament adds to the `Settings` of its tables."""

    entrants: int  # the most who are in at one time
    break_every: int  # levels; 0 for no breaks
    break_minutes: int
    starts_at: float | None  # otherwise the host starts it
    scored: bool  # whether its places earn points in a club's season


class Exit(Struct, frozen=True, gc=False, order=True, forbid_unknown_fields=True):
    """How a player went out. The greater exit has the better place, and equal ones tie."""

    moment: int  # the same for all who went out together
    stack: int  # at the start of that hand


class Entrant(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    id: int
    player_id: str
    name: str
    name_ar: str | None = None
    bot: SeatedBot | None = None
    entries: int = 0  # none for one who waits or has withdrawn, or a host who only directs
    chips: int = 0  # as their last hand ended; a removed player's have left play
    table: int | None = None  # where they sit, or where a seat is kept for them
    seat: int = 0
    moving: bool = False  # their last table has yet to release them
    moves: int = 0
    exit: Exit | None = None
    removed: bool = False

    @property
    def is_in(self) -> bool:
        return self.entries > 0 and self.exit is None


class TableStatus(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """What the tournament knows of one of its tables."""

    number: int  # from 1
    hands: int  # on the tournament's count, which a late table starts from
    open: bool = True
    playing: bool = False  # it was told to deal, and has not reported
    result: HandPlayed | None = None  # kept until the other tables have finished the same hand
    big_blind: int | None = None  # the seat, in its last hand
    present: tuple[str, ...] = ()
    heard: int = 0
    sent: int = 0


class Tournament(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    id: str
    settings: Settings
    plan: Plan
    secret: bytes  # from which seats are drawn
    at: float  # of the last entry
    entrants: tuple[Entrant, ...] = ()
    host: int = 0
    host_missed: float | None = None  # since when they are away, and another could take the role
    present: tuple[str, ...] = ()  # in the lobby
    waiting_list: tuple[int, ...] = ()  # entrants, first come first
    tables: tuple[TableStatus, ...] = ()
    started: bool = False
    paused: bool = False
    playing_out: bool = False
    won: bool = False
    closed: bool = False  # won, or called off
    level: int = 0
    level_began: int = 0  # after how many `hands`
    on_break: bool = False
    ends_at: float | None = None  # of a timed level or a break; a pause pushes it back
    hands: int = 0  # at the table that has played the most
    moment: int = 0  # counts exits
    draws: int = 0
    decided_at: float | None = None  # since when one player is left, and others may re-enter
    announced: Schedule | None = None
    chat: tuple[ChatLine, ...] = ()
    chat_count: int = 0  # of all lines, those that have gone included
    receipts: tuple[Receipt, ...] = ()
    outbox: tuple[Message, ...] = ()  # until they are stored

    @property
    def running(self) -> bool:
        return self.started and not self.closed

    @property
    def host_id(self) -> str:
        return self.entrants[self.host].player_id

    def entrant(self, player_id: str) -> Entrant | None:
        return next((it for it in self.entrants if it.player_id == player_id), None)

    def known_as(self, ids: Sequence[str]) -> str:
        """Which of one player's ids stands for them here: first of all, one that is still in."""
        known = [it for it in self.entrants if it.player_id in ids]
        best = max(known, key=lambda it: (it.is_in, it.removed, it.entries), default=None)
        return best.player_id if best else ids[0]

    def entered(self) -> list[Entrant]:
        return [it for it in self.entrants if it.entries]

    def still_in(self) -> list[Entrant]:
        return [it for it in self.entrants if it.entries and it.exit is None]

    def open_tables(self) -> list[TableStatus]:
        return [table for table in self.tables if table.open]

    def present_anywhere(self) -> set[str]:
        """Everyone with a page open, in the lobby or at a table."""
        return set(self.present).union(*[table.present for table in self.open_tables()])

    def has_heard(self, message: Message) -> bool:
        return message.number <= self.tables[table_number(message.sender) - 1].heard

    def expects(self, message: Message) -> bool:
        return message.number == self.tables[table_number(message.sender) - 1].heard + 1

    def with_entrant(self, entrant: Entrant, **changes: object) -> "Tournament":
        entrants = list(self.entrants)
        entrants[entrant.id] = replace(entrants[entrant.id], **changes)
        return replace(self, entrants=tuple(entrants))

    def with_table(self, number: int, **changes: object) -> "Tournament":
        tables = list(self.tables)
        tables[number - 1] = replace(tables[number - 1], **changes)
        return replace(self, tables=tuple(tables))

    def telling(self, number: int, *orders: Order) -> "Tournament":
        """With these orders on their way to that table."""
        sent, to = self.tables[number - 1].sent, table_id(self.id, number)
        messages = [Message(self.id, to, n, order) for n, order in enumerate(orders, sent + 1)]
        told = self.with_table(number, sent=sent + len(orders))
        return replace(told, outbox=(*self.outbox, *messages))
