"""A table in a tournament: obeying the floor's orders. See `table.floor` for the protocol."""

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.table import floor
from omaha.table.names import look_alike
from omaha.table.reducer.dealing import abandon, ready_players, report_hand
from omaha.table.reducer.seating import vacate
from omaha.table.state import Member, Table


def obey_floor(table: Table, message: floor.Message) -> Table:
    if not table.expects(message):
        raise Refused("stale_move")
    table = _obey(table.with_floor(heard=message.number), message.content)
    assert table.floor is not None
    schedule = table.floor.schedule
    cannot_deal = schedule.paused or schedule.on_break or not ready_players(table)
    if table.floor.may_deal and cannot_deal and not (table.game or table.offer):
        return report_hand(table, ())  # so that players can be moved meanwhile
    return table


def remove_watcher(table: Table, number: int) -> Table:
    """All that a tournament's host does at a table. Players are removed in its lobby."""
    if number not in range(len(table.members)) or table.members[number].seat is not None:
        raise Refused("no_such_member")
    member = table.members[number]
    return table.with_member(member, removed=True).reporting(floor.Barred(member.player_id))


def _obey(table: Table, order: floor.Order | floor.TableReport) -> Table:
    told = table.floor
    assert told is not None
    match order:
        case floor.Announce(schedule, host_id):
            table = table.with_floor(schedule=schedule, host_id=host_id)
            if schedule.paused == table.paused:
                return table
            return replace(table, paused=schedule.paused, since=table.at)
        case floor.Amend(settings):
            return replace(table, settings=settings)
        case floor.DealHand(field, ranks):
            return table.with_floor(may_deal=True, field=field, ranks=ranks)
        case floor.Admit():
            return _admit(table, order)
        case floor.Release(player_id, to) if member := table.member(player_id):
            table = table.with_floor(moved=told.moved | {player_id: to})
            table = table.reporting(floor.Released(player_id, member.sitting_out or member.leaving))
            return vacate(table, member).with_member(member, chips=0)
        case floor.Place(player_id) if member := table.member(player_id):
            return _place(table, member, order)
        case floor.Barred(player_id):
            table = table.with_floor(barred=(*told.barred, player_id))
            if member := table.member(player_id):
                return table.with_member(member, removed=True)
        case floor.CloseTable(successor):
            table = abandon(table.with_floor(successor=successor, may_deal=False))
            return replace(table, closed=True, paused=False)
    return table


def _admit(table: Table, order: floor.Admit) -> Table:
    assert table.floor is not None
    told, player_id = table.floor, order.player_id
    for other in table.seated():
        if other.seat == order.seat:  # they have just gone out, and were left up with the result
            table = vacate(table, other)
    for other in table.members:
        if other.watcher and look_alike(other.name, order.name):  # nobody chats as a player
            table = table.with_member(other, removed=True)
    known = table.member(player_id)
    member = Member(
        known.id if known else len(table.members),
        player_id,
        order.name,
        order.name_ar,
        order.bot,
        seat=order.seat,
        chips=order.chips,
        bought_in=order.chips,
        sitting_out=order.away,
        bank=table.settings.bank,
        seed_asked=table.at,
    )
    members = (*table.members[: member.id], member, *table.members[member.id + 1 :])
    return replace(table, members=members).with_floor(
        newcomers=(*told.newcomers, member.id),
        admitted_at=table.at,
        moved={other: to for other, to in told.moved.items() if other != player_id},
        may_reenter=tuple(other for other in told.may_reenter if other != player_id),
    )


def _place(table: Table, member: Member, order: floor.Place) -> Table:
    assert table.floor is not None
    if order.may_reenter:
        table = table.with_floor(may_reenter=(*table.floor.may_reenter, member.player_id))
    # The ranks were of the field as it was, and come again with the next hand.
    table = table.with_floor(field=order.field, ranks={}).with_member(member, place=order.place)
    if not order.removed:
        return table
    # The seat is free at once, and a hand that they are in is folded for them.
    return table.with_member(member, seat=None, leaving=True, removed=True)
