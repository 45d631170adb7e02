"""What a club's hosts can do."""

from typing import Annotated, Literal, assert_never

from msgspec import Meta, Struct
from sqlalchemy import Connection, update

from omaha.errors import Refused
from omaha.store.clubs import membership, nights
from omaha.store.clubs.membership import INSIDE, LONGEST_CLUB_NAME, Club, ClubMember
from omaha.store.players import devices
from omaha.store.schema.clubs import clubs
from omaha.table.names import clean_name

_MOST_SEASONS = 1000


class RenameClub(Struct, frozen=True, tag="rename"):
    name: str


class SetApproval(Struct, frozen=True, tag="approval"):
    on: bool


class SetNextGame(Struct, frozen=True, tag="next_game"):
    at: Annotated[float, Meta(ge=0, le=1e10)] | None


class RenewLink(Struct, frozen=True, tag="renew_link"):
    pass


class NewSeason(Struct, frozen=True, tag="new_season"):
    """It names the season that ends, so that a second tap starts no other."""

    after: Annotated[int, Meta(lt=_MOST_SEASONS)]


class SetRole(Struct, frozen=True, tag="role"):
    member: int
    role: Literal["host", "member", "removed"]


class GiveStanding(Struct, frozen=True, tag="give_standing"):
    """For a member who lost their device, and has joined again. No hand or seat goes with it."""

    member: int
    to: int


ClubChange = RenameClub | SetApproval | SetNextGame | RenewLink | NewSeason | SetRole | GiveStanding


def carry_out(
    connection: Connection, key: str, player_id: str, order: ClubChange, now: float
) -> Club:
    club, own = membership.inside(connection, key, player_id, lock=True)
    if own.role != "host":
        raise Refused("club_hosts_only")
    match order:
        case RenameClub(name):
            club = club._replace(name=clean_name(name, LONGEST_CLUB_NAME))
        case SetApproval(on):
            club = club._replace(approval=on)
        case SetNextGame(at):
            club = club._replace(next_game=at)
        case RenewLink():
            club = club._replace(link=membership.new_link())
        case NewSeason(after):
            club = club._replace(season=after + 1) if after == club.season else club
        case SetRole():
            _set_role(connection, own, order, now)
        case GiveStanding():
            nights.record(connection, club.id)
            _give_standing(connection, own, order, now)
        case _:
            assert_never(order)
    connection.execute(update(clubs).where(clubs.c.id == club.id).values(club._asdict()))
    return club


def _set_role(connection: Connection, host: ClubMember, order: SetRole, now: float) -> None:
    everyone = membership.everyone(connection, host.club)
    member = _member(everyone, order.member)
    if member == host or member.role == "gone":  # so a club always has a host
        raise Refused("club_no_such_member")
    if order.role in INSIDE and member.role not in INSIDE:
        membership.require_place(everyone, order.role)
    membership.change(connection, member, role=order.role)
    if order.role == "removed" and member.player_id:
        devices.restamp(connection, [member.player_id], now)


def _give_standing(
    connection: Connection, host: ClubMember, order: GiveStanding, now: float
) -> None:
    everyone = membership.everyone(connection, host.club)
    former, heir = _member(everyone, order.member), _member(everyone, order.to)
    if former in (host, heir) or former.heir is not None or heir.role not in INSIDE:
        raise Refused("club_no_such_member")
    membership.bequeath(connection, former, heir)
    membership.change(connection, heir, name=former.name)
    if former.player_id:
        devices.restamp(connection, [former.player_id], now)


def _member(everyone: list[ClubMember], number: int) -> ClubMember:
    if number not in range(len(everyone)):
        raise Refused("club_no_such_member")
    return everyone[number]
