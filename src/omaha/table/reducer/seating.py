"""Sitting down, sitting out, taking chips and leaving."""

from msgspec.structs import replace

from omaha.bots import SeatedBot, levels_for
from omaha.errors import Refused
from omaha.table.commands import SeatBot
from omaha.table.names import BOT_NAMES, clean_name, look_alike
from omaha.table.reducer.tournament import enter, require_entry
from omaha.table.state import Member, Table
from omaha.variants import Variant

MAX_MEMBERS = 100


def sit(table: Table, player_id: str, typed_name: str, seat: int | None) -> Table:
    table, member = with_name(table, player_id, typed_name)
    if member.id == table.host:
        table = replace(table, host_gone=None)
    if member.leaving and member.place is None:
        return come_back(table.with_member(member, leaving=False), member)
    if member.seat is not None and member.place is None:
        raise Refused("already_seated")
    require_entry(table, member)
    # One who has just gone out of a tournament still has their seat.
    seat = _free_seat(table, seat) if member.seat is None else member.seat
    if table.tournament_on:
        table = enter(table, member)
    return take_seat(table, member, seat)


def with_name(table: Table, player_id: str, typed_name: str) -> tuple[Table, Member]:
    """The visitor as a member. One who is known here keeps their name if they type none."""
    member = table.member(player_id)
    if member is None:
        if not table.settings.friends:
            raise Refused("table_is_private")
        table = enrol(table, player_id, _free_name(table, typed_name, None))
        return table, table.members[-1]
    if member.removed:
        raise Refused("removed_by_host")
    if typed_name and member.seat is None:
        table = table.with_member(member, name=_free_name(table, typed_name, member))
    return table, table.members[member.id]


def level_for(bot_level: SeatedBot, game: Variant) -> SeatedBot:
    """That level if it knows the game, and otherwise `regular`, which knows them all."""
    return bot_level if bot_level in (*levels_for(game), "own") else "regular"


def next_bot(table: Table, bot_level: SeatedBot, seat: int | None) -> SeatBot:
    """The bot that would come now, by today's list of names."""
    if table.tournament_on:
        raise Refused("tournament_started")
    if level_for(bot_level, table.settings.game) != bot_level:
        raise Refused("bot_does_not_know_game")
    seat = _free_seat(table, seat)
    # A bot that was removed comes back first, so that the ledger does not grow without end.
    for member in table.members:
        if member.bot and member.seat is None:
            return SeatBot(member.name, member.name_ar or member.name, bot_level, seat)
    people = [m.name for m in table.members if not m.bot and m.name]
    bots = [m.name for m in table.members if m.bot]
    for name, arabic in BOT_NAMES.items():
        if name not in bots and not any(_passes_for(person, name, arabic) for person in people):
            return SeatBot(name, arabic, bot_level, seat)
    raise Refused("no_more_bots")


def seat_bot(table: Table, bot: SeatBot) -> Table:
    player_id, seat = f"bot:{bot.name}", _free_seat(table, bot.seat)
    if (member := table.member(player_id)) is None:
        table = enrol(table, player_id, bot.name)
        member = table.members[-1]
    table = take_seat(table, member, seat)
    return table.with_member(member, name_ar=bot.name_ar, bot=bot.bot_level, posting=True)


def enrol(table: Table, player_id: str, name: str) -> Table:
    if len(table.members) >= MAX_MEMBERS:
        raise Refused("too_many_members", most=MAX_MEMBERS)
    member = Member(len(table.members), player_id, name, watcher=True, bank=table.settings.bank)
    return replace(table, members=(*table.members, member))


def take_seat(table: Table, member: Member, seat: int) -> Table:
    if not member.in_ledger:
        stack = table.settings.stack
        table = table.with_member(member, watcher=False, chips=stack, bought_in=stack)
    return come_back(table, member).with_member(
        member,
        seat=seat,
        leaving=False,
        waiting=table.positions is not None and not table.settings.tournament,
        posting=False,
        seed_asked=table.at,
    )


def leave(table: Table, member: Member) -> Table:
    """Chips that are in a hand or a tournament stay until it is over for them."""
    if table.dealt_in(member) or (table.tournament_on and member.chips and not table.won):
        return table.with_member(member, leaving=True)
    if table.settings.tournament and not table.started:
        table = table.with_member(member, chips=0, bought_in=0)  # they never entered
    return vacate(table, member)


def vacate(table: Table, member: Member) -> Table:
    return table.with_member(member, seat=None, leaving=False, wants_chips=False, pre_action=None)


def come_back(table: Table, member: Member) -> Table:
    return table.with_member(member, sitting_out=False, timeouts=0, missed=())


def ask_for_chips(table: Table, member: Member) -> Table:
    if table.settings.tournament:
        raise Refused("no_chips_in_tournament")
    if table.dealt_in(member):
        return table.with_member(member, wants_chips=True)
    if member.chips >= table.settings.stack:
        raise Refused("stack_is_full", stack=table.settings.stack)
    return top_up(table, member)


def top_up(table: Table, member: Member) -> Table:
    more = max(0, table.settings.stack - member.chips)
    return table.with_member(
        member, chips=member.chips + more, bought_in=member.bought_in + more, wants_chips=False
    )


def free_seats(table: Table) -> list[int]:
    taken = {member.seat for member in table.members}
    return [seat for seat in range(table.settings.seats) if seat not in taken]


def _free_seat(table: Table, wanted: int | None) -> int:
    free = free_seats(table)
    if not free:
        raise Refused("table_full")
    if wanted is not None and wanted not in free:
        raise Refused("seat_taken")
    return free[0] if wanted is None else wanted


def _free_name(table: Table, typed: str, own: Member | None) -> str:
    name = clean_name(typed)
    for other in table.members:
        spellings = (other.name, other.name_ar) if other.name_ar else (other.name,)
        if other is not own and _passes_for(name, *spellings):
            raise Refused("name_taken", name=other.name)
    return name


def _passes_for(name: str, *spellings: str) -> bool:
    return any(look_alike(name, spelling) for spelling in spellings)
