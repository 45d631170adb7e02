"""Founding, finding, joining and leaving a club.

A club's link lets anyone see its name and ask to join. All the rest is for its members.
"""

import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from omaha.errors import Refused
from omaha.store.players import devices
from omaha.store.players.devices import Visit
from omaha.store.schema.clubs import club_members, club_nights, club_results, clubs
from omaha.table.names import clean_name, look_alike

Role = Literal["host", "member", "waiting", "removed", "gone"]

INSIDE: tuple[Role, ...] = ("host", "member")
MOST_CLUBS = 20
MOST_MEMBERS = 200
MOST_WAITING = 50
LONGEST_CLUB_NAME = 40

_MOST_EVER = 1000
# Of two memberships that become one, the first here stands. Joining lifts no removal.
_PRECEDENCE: tuple[Role, ...] = ("host", "removed", "member", "waiting", "gone")
_members = club_members.c


class Club(NamedTuple):
    id: str
    link: str
    name: str
    approval: bool
    next_game: float | None
    season: int


class ClubMember(NamedTuple):
    club: str
    number: int
    player_id: str | None
    name: str
    role: Role
    heir: int | None


def new_link() -> str:
    return secrets.token_urlsafe(16)


def found(connection: Connection, visit: Visit, name: str, own_name: str) -> Club:
    player_id = devices.enter(connection, visit).player_id
    _require_room(connection, player_id)
    club = Club(
        secrets.token_hex(8), new_link(), clean_name(name, LONGEST_CLUB_NAME), False, None, 1
    )
    connection.execute(insert(clubs).values(club))
    host = ClubMember(club.id, 0, player_id, clean_name(own_name), "host", None)
    connection.execute(insert(club_members).values(host))
    return club


def find(
    connection: Connection, key: str, player_id: str, lock: bool = False
) -> tuple[Club, ClubMember | None]:
    """By its link, or for a member by its id, which outlasts any link."""
    query = select(clubs).where(or_(clubs.c.link == key, clubs.c.id == key))
    if row := connection.execute(query.with_for_update() if lock else query).first():
        club = Club(*row)
        own = select(club_members).where(_members.club == club.id, _members.player_id == player_id)
        member = next((ClubMember(*row) for row in connection.execute(own)), None)
        if key == club.link or (member and member.role in INSIDE):
            return club, member
    raise Refused("club_not_found")


def inside(
    connection: Connection, key: str, player_id: str, lock: bool = False
) -> tuple[Club, ClubMember]:
    club, member = find(connection, key, player_id, lock)
    if member is None or member.role not in INSIDE:
        raise Refused("club_members_only")
    return club, member


def clubs_of(connection: Connection, player_id: str) -> list[Club]:
    theirs = _members.player_id == player_id, _members.role.in_(INSIDE)
    query = select(clubs).join(club_members, _members.club == clubs.c.id).where(*theirs)
    return [Club(*row) for row in connection.execute(query.order_by(clubs.c.name))]


def everyone(connection: Connection, club: str) -> list[ClubMember]:
    """By their numbers, which run from 0 with no gaps."""
    query = select(club_members).where(_members.club == club).order_by(_members.number)
    return [ClubMember(*row) for row in connection.execute(query)]


def ask_to_join(connection: Connection, visit: Visit, key: str, typed_name: str) -> None:
    player_id = devices.enter(connection, visit).player_id
    club, own = find(connection, key, player_id, lock=True)
    if own and own.role == "removed":
        raise Refused("club_removed")
    if own and own.role != "gone":
        return
    _require_room(connection, player_id)
    name, others = clean_name(typed_name), everyone(connection, club.id)
    if any(it.role in (*INSIDE, "waiting") and look_alike(name, it.name) for it in others):
        raise Refused("club_name_taken")
    role: Role = "waiting" if club.approval else "member"
    require_place(others, role)
    if own:
        change(connection, own, name=name, role=role, heir=None)
    elif len(others) < _MOST_EVER:
        new = ClubMember(club.id, len(others), player_id, name, role, None)
        connection.execute(insert(club_members).values(new))
    else:
        raise Refused("club_full", most=_MOST_EVER)


def require_place(others: Sequence[ClubMember], role: Role) -> None:
    alike, most = ((role,), MOST_WAITING) if role == "waiting" else (INSIDE, MOST_MEMBERS)
    if sum(it.role in alike for it in others) >= most:
        raise Refused("club_full", most=most)


def leave(connection: Connection, visit: Visit, key: str) -> None:
    player_id = devices.enter(connection, visit).player_id
    _, own = find(connection, key, player_id, lock=True)
    if own and own.role != "removed":
        _depart(connection, own, player_id)
        devices.restamp(connection, [player_id], visit.at)


def change(connection: Connection, member: ClubMember, **values: object) -> None:
    this = _members.club == member.club, _members.number == member.number
    connection.execute(update(club_members).where(*this).values(values))


def bequeath(connection: Connection, former: ClubMember, heir: ClubMember) -> None:
    """Give one member's results to another, with those of tables that are still open."""
    nights = select(club_nights.c.table_id).where(club_nights.c.club == former.club)
    theirs = club_results.c.table_id.in_(nights), club_results.c.member == former.number
    connection.execute(update(club_results).where(*theirs).values(member=heir.number))
    earlier = _members.club == former.club, _members.heir == former.number
    connection.execute(update(club_members).where(*earlier).values(heir=heir.number))
    change(connection, former, role="gone", heir=heir.number)


def hand_over(connection: Connection, former_id: str, player_id: str) -> None:
    """Two players have become one."""
    own = {member.club: member for member in _memberships(connection, player_id)}
    for member in _memberships(connection, former_id):
        if other := own.get(member.club):
            member, lesser = sorted([other, member], key=lambda it: _PRECEDENCE.index(it.role))
            change(connection, lesser, player_id=None)
            if lesser.heir is None:
                bequeath(connection, lesser, member)
        change(connection, member, player_id=player_id)


def withdraw(connection: Connection, player_id: str) -> None:
    """The player is being deleted."""
    for member in _memberships(connection, player_id):
        _depart(connection, member, None)


def _depart(connection: Connection, member: ClubMember, player_id: str | None) -> None:
    """A club with no host passes to its longest-standing member, and with none it ends."""
    change(connection, member, role="gone", player_id=player_id)
    rest = [it for it in everyone(connection, member.club) if it.role in INSIDE]
    if not rest:
        nights = select(club_nights.c.table_id).where(club_nights.c.club == member.club)
        connection.execute(delete(club_results).where(club_results.c.table_id.in_(nights)))
        for column in club_nights.c.club, _members.club, clubs.c.id:
            connection.execute(delete(column.table).where(column == member.club))
    elif all(it.role != "host" for it in rest):
        change(connection, rest[0], role="host")


def _memberships(connection: Connection, player_id: str) -> list[ClubMember]:
    query = select(club_members).where(_members.player_id == player_id)
    return [ClubMember(*row) for row in connection.execute(query)]


def _require_room(connection: Connection, player_id: str) -> None:
    theirs = _members.player_id == player_id, _members.role.in_((*INSIDE, "waiting"))
    if (connection.scalar(select(func.count()).where(*theirs)) or 0) >= MOST_CLUBS:
        raise Refused("too_many_clubs", most=MOST_CLUBS)
