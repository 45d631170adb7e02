"""The rail, which surrounds the play: the ledger, the chat, a table's line on the home page."""

from collections.abc import Sequence

from msgspec import Struct

from omaha.spreadsheets import as_csv
from omaha.table.settings import Settings
from omaha.table.state import ChatLine, Table
from omaha.table.views.table import Status, status_of


class LedgerRow(Struct, frozen=True, gc=False):
    """A running hand is not counted, so `net` sums to zero at every moment."""

    member: int
    name: str
    name_ar: str | None
    bot: bool
    seated: bool
    bought_in: int
    chips: int
    net: int
    place: int | None  # in a tournament


class RailView(Struct, frozen=True, gc=False):
    ledger: tuple[LedgerRow, ...]
    chat: tuple[ChatLine, ...]
    watchers: int


class TableSummary(Struct, frozen=True, gc=False):
    id: str
    settings: Settings
    status: Status
    people: tuple[str, ...]  # the names of those seated
    bots: int
    hands: int
    at: float
    has_room: bool


def rail_view(table: Table) -> RailView:
    seated = {member.player_id for member in table.seated()}
    return RailView(ledger(table), table.chat, len(set(table.present) - seated))


def summary(table: Table) -> TableSummary:
    people = tuple(member.name for member in table.people())
    bots = len(table.seated()) - len(people)
    has_room = len(table.seated()) < table.settings.seats and not table.tournament_on
    return TableSummary(
        table.id, table.settings, status_of(table), people, bots, table.hands, table.at, has_room
    )


def regulars(table: Table) -> set[str]:
    """Whose home page lists this table: the host, and each person with a seat."""
    if table.closed:
        return set()
    return {
        table.members[table.host].player_id,
        *(m.player_id for m in table.people() if not m.removed),
    }


def ledger(table: Table) -> tuple[LedgerRow, ...]:
    return tuple(
        LedgerRow(
            member=member.id,
            name=member.name,
            name_ar=member.name_ar,
            bot=bool(member.bot),
            seated=member.seat is not None,
            bought_in=member.bought_in,
            chips=member.chips,
            net=member.chips - member.bought_in,
            place=member.place,
        )
        for member in table.members
    )


def ledger_csv(rows: Sequence[LedgerRow], header: Sequence[str]) -> str:
    """A tournament's `header` has a fifth column, for the places."""
    cells = [(row.name, row.bought_in, row.chips, row.net, row.place) for row in rows]
    return as_csv([header, *[row[: len(header)] for row in cells]])
