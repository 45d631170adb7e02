"""From what a page asks for to the entries that say what was done.

A log must replay the same under any later release, so the reducer never changes its mind about an
entry. Whatever is a matter of today's policy is decided here, before the entries are written: which
bot comes, what else follows from a host's order, and whether the page was out of date.
"""

from omaha.errors import Refused
from omaha.table import commands
from omaha.table.floor import Message
from omaha.table.reducer.seating import level_for, next_bot
from omaha.table.reducer.turns import has_moved_since
from omaha.table.state import Member, Table

Request = commands.ClientCommand | commands.Presence | commands.Eviction | Message


def spell_out(table: Table, player_id: str, request: Request) -> list[tuple[str, commands.Command]]:
    """The commands to store, each with the id of the player whose it is."""
    if member := table.member(player_id):
        _require_up_to_date(table, member, request)
    settings = table.settings
    match request:
        case commands.AddBot(level, seat):
            level = level or level_for(settings.bot_level, settings.game)
            return [(player_id, next_bot(table, level, seat))]
        case commands.Remove(removed) if table.tournament_on and not table.floor:
            return [(player_id, request), ("", commands.Forfeit(removed))]
        case commands.SetBlinds(blinds) if blinds.big > settings.blinds.big:
            # Whoever agreed to post the old blind is asked again.
            posting = [m.player_id for m in table.people() if m.posting and not m.removed]
            return [(player_id, request), *[(it, commands.PostBlind(False)) for it in posting]]
    return [(player_id, request)]


def _require_up_to_date(table: Table, member: Member, request: Request) -> None:
    match request:
        case commands.PostBlind(True, int(shown)) if shown < table.settings.blinds.big:
            raise Refused("blinds_changed", big=table.settings.blinds.big)
        case commands.PreAction() if request.hand and has_moved_since(table, member, request):
            raise Refused("too_late_to_change")
