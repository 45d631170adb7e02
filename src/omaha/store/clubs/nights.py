"""A club's tables, and their ledgers.

Tables know nothing of clubs, so a move costs no more at one. When a club's page is opened, the
ledger of each table that has moved on is copied here, and the standings add those copies up.
"""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, Select, delete, exists, insert, select, update

from omaha.errors import Refused
from omaha.store.clubs import membership
from omaha.store.clubs.membership import INSIDE
from omaha.store.players.identity import resolve
from omaha.store.saved import load_table
from omaha.store.schema.clubs import club_members, club_nights, club_results, clubs
from omaha.store.schema.play import members, snapshots, tables
from omaha.table.state import Table

MOST_OPEN = 20

_OPEN_FOR = 24 * 3600  # people leave tables without closing them
_nights = club_nights.c


def add(connection: Connection, key: str, player_id: str, table: Table) -> None:
    club, _ = membership.inside(connection, key, player_id, lock=True)
    if len(open_now(connection, club.id, table.at)) >= MOST_OPEN:
        raise Refused("club_too_many_tables", most=MOST_OPEN)
    night = (table.id, club.id, club.season, table.at, table.settings.tournament, 0, 0, False)
    connection.execute(insert(club_nights).values(night))


def open_now(connection: Connection, club: str, now: float) -> Sequence[str]:
    query = select(_nights.table_id).join(tables, tables.c.id == _nights.table_id)
    query = query.where(_nights.club == club, _nights.at > now - _OPEN_FOR, ~tables.c.closed)
    return connection.scalars(query.order_by(_nights.at)).all()


def club_of(connection: Connection, table_id: str) -> str | None:
    return connection.scalars(select(_nights.club).where(_nights.table_id == table_id)).first()


def require_welcome(connection: Connection, table_id: str, ids: Sequence[str]) -> None:
    """A club's table is for its members. Once closed, it is also for those who sat at it."""
    if (club := club_of(connection, table_id)) is None:
        return
    own = club_members.c.club == club, club_members.c.player_id == ids[0]
    belongs = exists().where(*own, club_members.c.role.in_(INSIDE))
    sat = exists().where(members.c.table_id == table_id, members.c.player_id.in_(ids))
    closed = exists().where(tables.c.id == table_id, tables.c.closed)
    if not connection.scalar(select(belongs | (sat & closed))):
        raise Refused("club_members_only")


def is_behind(connection: Connection, club: str) -> bool:
    return connection.scalar(_moved_on(club).limit(1)) is not None


def record(connection: Connection, club: str) -> None:
    connection.execute(select(clubs.c.id).where(clubs.c.id == club).with_for_update())
    everyone = membership.everyone(connection, club)
    credited = {it.player_id: it.number if it.heir is None else it.heir for it in everyone}
    for table_id, seq in connection.execute(_moved_on(club)).all():
        with suppress(Refused):  # a damaged table keeps the ledger that it last had
            _copy_ledger(connection, load_table(connection, table_id)[0], seq, credited)


def _moved_on(club: str) -> Select[str, int]:
    query = select(_nights.table_id, snapshots.c.seq)
    query = query.join(snapshots, snapshots.c.table_id == _nights.table_id)
    return query.where(_nights.club == club, ~_nights.over, snapshots.c.seq != _nights.seq)


def _copy_ledger(
    connection: Connection, table: Table, seq: int, credited: dict[str | None, int]
) -> None:
    here = club_results.c.table_id == table.id
    # Whoever has since been deleted is no longer found by their id.
    earlier = connection.execute(select(*club_results.c["line", "member"]).where(here))
    known = {row.line: row.member for row in earlier}
    today = resolve(connection, [member.player_id for member in table.members])
    lines = [
        {
            "table_id": table.id,
            "line": it.id,
            "member": credited.get(today[it.player_id], known.get(it.id)),
            "name": it.name,
            "name_ar": it.name_ar,
            "bought_in": it.bought_in,
            "chips": it.chips,
            "place": it.place,
        }
        for it in table.members
        if not it.watcher
    ]
    connection.execute(delete(club_results).where(here))
    connection.execute(insert(club_results), lines)
    state = {"seq": seq, "hands": table.hands, "over": table.closed or table.won}
    connection.execute(update(club_nights).where(_nights.table_id == table.id).values(state))
