"""Those around the table: their names, the waiting list and the chat."""

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.table.names import clean_chat
from omaha.table.reducer.seating import free_seats, sit, with_name
from omaha.table.reducer.tournament import may_enter, require_entry
from omaha.table.state import ChatLine, Member, Table

CHAT_LINES_KEPT = 50


def give_name(table: Table, player_id: str, typed_name: str) -> Table:
    if not table.settings.watcher_chat:
        raise Refused("watchers_may_not_chat")
    if table.has_barred(player_id):
        raise Refused("removed_by_host")
    if table.member(player_id):
        raise Refused("already_named")
    return with_name(table, player_id, typed_name)[0]


def join_waiting_list(table: Table, player_id: str, typed_name: str) -> Table:
    table, member = with_name(table, player_id, typed_name)
    if member.seat is not None:
        raise Refused("already_seated")
    require_entry(table, member)
    if member.id in table.waiting_list:
        return table
    return replace(table, waiting_list=(*table.waiting_list, member.id))


def leave_waiting_list(table: Table, member: Member) -> Table:
    return replace(table, waiting_list=tuple(m for m in table.waiting_list if m != member.id))


def seat_waiting_list(table: Table) -> Table:
    """Each free seat goes to the first who is here to take it. The absent keep their place."""
    for member in [table.members[waiting] for waiting in table.waiting_list]:
        if member.seat is None and may_enter(table, member):
            if not (member.player_id in table.present and free_seats(table)):
                continue
            table = sit(table, member.player_id, "", None)
        table = leave_waiting_list(table, member)
    return table


def chat(table: Table, member: Member, typed: str) -> Table:
    if member.watcher and not table.settings.watcher_chat:
        raise Refused("watchers_may_not_chat")
    line = ChatLine(table.chat_count + 1, member.id, member.name, clean_chat(typed))
    return replace(table, chat=(*table.chat, line)[-CHAT_LINES_KEPT:], chat_count=line.number)
