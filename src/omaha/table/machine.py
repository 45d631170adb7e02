"""The one way in which a table changes: `apply` an entry, and get a new table or `Refused`.

It is deterministic: time and randomness arrive inside the entries. Applying a stored log to a
snapshot therefore rebuilds the very same table.
"""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.table import commands, seating
from omaha.table.commands import Entry
from omaha.table.dealing import reveal_seed
from omaha.table.hosting import do_host_work, give_up_role, pass_role_on
from omaha.table.names import clean_chat, clean_name
from omaha.table.settings import Settings
from omaha.table.state import ChatLine, Member, Table
from omaha.table.timing import catch_up, result_seconds
from omaha.table.turns import clock_runs, make_plan, play

CHAT_LINES_KEPT = 50


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    settings: Settings = Settings()
    name: str = ""  # the host's; needed with friends
    bots: int | None = None  # by default: none with friends, else every other seat


def open_table(table_id: str, request: NewTable, player_id: str, at: float) -> Table:
    """Seat the host. Against bots alone, play starts as soon as the host arrives."""
    settings = request.settings
    settings.check()
    most, least = settings.seats - 1, 0 if settings.friends else 1
    bots = request.bots if request.bots is not None else 0 if settings.friends else most
    if not least <= bots <= most:
        raise Refused("setting_out_of_range", setting="bots", least=least, most=most)
    name = clean_name(request.name) if settings.friends or request.name else ""
    table = seating.enrol(Table(table_id, settings, at, at, host_gone=at), player_id, name)
    table = seating.take_seat(table, table.members[0], 0)
    for _ in range(bots):
        table = seating.seat_bot(table, settings.level, None)
    return replace(table, started=not settings.friends)


def apply(table: Table, entry: Entry) -> Table:
    # Clocks differ between servers, and can be set back.
    before = replace(table, at=max(entry.at, table.at), finished=None)
    command = entry.command
    table = pass_role_on(_obey(before, entry.player_id, command))
    if (
        table.game
        and not isinstance(command, commands.Play)
        and clock_runs(table) > clock_runs(before)
    ):
        table = replace(table, since=table.at)  # a second person sat down: the clock starts now
    return catch_up(table, command.entropy if isinstance(command, commands.Tick) else None)


def _obey(table: Table, player_id: str, command: commands.Command) -> Table:
    match command:
        case commands.Tick():
            return table
        case commands.Arrive():
            return _arrive(table, player_id)
        case commands.Depart():
            return _with_present(
                table, tuple(other for other in table.present if other != player_id)
            )
        case commands.Resume(present):
            return _afresh(_with_present(table, present))
    if table.closed:
        raise Refused("table_closed")
    match command:
        case commands.Sit(name, seat):
            return seating.sit(table, player_id, name, seat)
        case commands.ClaimSeat(code):
            return seating.claim_seat(table, player_id, code)
    member = table.member(player_id)
    if isinstance(command, commands.HostCommand):
        if member is None or member.id != table.host:
            raise Refused("host_only")
        return do_host_work(table, command)
    if member is None or member.removed:
        raise Refused("not_seated")
    if isinstance(command, commands.Chat):
        return _chat(table, member, command.text)
    if member.seat is None:
        raise Refused("not_seated")
    return _obey_player(table, member, command)


def _obey_player(table: Table, member: Member, command: commands.PlayerCommand) -> Table:
    match command:
        case commands.Play():
            return play(table, member, command)
        case commands.Plan():
            return make_plan(table, member, command)
        case commands.CommitSeed(commitment):
            return table.with_member(member, seed_commitment=commitment)
        case commands.RevealSeed(deal, seed):
            return reveal_seed(table, member, deal, seed)
        case commands.Leave():
            table = seating.leave(table, member)
            return give_up_role(table) if member.id == table.host else table
        case commands.SitOut():
            return table.with_member(member, sitting_out=True)
        case commands.ComeBack():
            return seating.come_back(table, member)
        case commands.PostBlind(post):
            return table.with_member(member, posting=post and member.waiting)
        case commands.TakeChips():
            return seating.ask_for_chips(table, member)
        case commands.OfferSeat(digest):
            return seating.offer_seat(table, member, digest)
        case commands.NextHand(after):
            return _skip_result(table, after)
        case commands.Linger(after):
            return replace(table, lingering=_shows_result(table, after))
    assert_never(command)


def _arrive(table: Table, player_id: str) -> Table:
    if player_id in table.present:
        return table
    if not table.present:
        table = _afresh(table)
    if member := table.member(player_id):
        table = table.with_member(member, seed_asked=table.at)
    return _with_present(table, (*table.present, player_id))


def _with_present(table: Table, present: tuple[str, ...]) -> Table:
    host = table.members[table.host].player_id
    gone = table.host_gone
    if host not in present and gone is None:
        gone = table.at
    elif host in present and host not in table.present:
        gone = None
    return replace(table, present=present, host_gone=gone)


def _afresh(table: Table) -> Table:
    """Time in which the table stood still counts against nobody."""
    return replace(table, since=table.at, host_gone=None if table.host_gone is None else table.at)


def _skip_result(table: Table, after: int) -> Table:
    if len(table.people()) > 1:
        raise Refused("others_are_reading")
    if not _shows_result(table, after):
        return table
    return replace(table, since=table.at - result_seconds(table), lingering=False)


def _shows_result(table: Table, of_hand: int) -> bool:
    """False if the next hand has come by itself meanwhile."""
    return not (table.game or table.offer) and 0 < of_hand == table.hands


def _chat(table: Table, member: Member, typed: str) -> Table:
    number = table.chat[-1].number + 1 if table.chat else 1
    line = ChatLine(number, member.id, member.name, clean_chat(typed))
    return replace(table, chat=(*table.chat, line)[-CHAT_LINES_KEPT:])
