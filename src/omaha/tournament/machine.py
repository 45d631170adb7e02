"""The one way in which a tournament changes: `apply` an entry, and get a new one or `Refused`.

Like a table's reducer it is deterministic, so a stored log rebuilds the very same tournament.
"""

from typing import assert_never

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.table import commands as shared
from omaha.table.floor import Barred, Message, Watched
from omaha.tournament import chat, commands, entries, hosting, levels
from omaha.tournament.commands import TournamentEntry
from omaha.tournament.directing import direct, finish, hear
from omaha.tournament.seating import draw_seats
from omaha.tournament.state import Entrant, Tournament

_SPARE_RECEIPTS = 32  # beyond one for each entrant's page


def apply(tournament: Tournament, entry: TournamentEntry) -> Tournament:
    at, ends_at = max(entry.at, tournament.at), tournament.ends_at
    if ends_at and (tournament.paused or isinstance(entry.command, shared.Resume)):
        ends_at += at - tournament.at  # the clock stood for that long
    receipts = tournament.receipts
    if entry.receipt:
        receipts = shared.noted(receipts, entry.receipt, len(tournament.entrants) + _SPARE_RECEIPTS)
    tournament = replace(tournament, at=at, ends_at=ends_at, receipts=receipts)
    tournament = _obey(tournament, entry.player_id, entry.command)
    if not (tournament.settings.friends and _is_coming_or_going(entry.command)):
        tournament = direct(tournament)
    if tournament.waiting_list and not levels.entry_is_open(tournament):
        tournament = replace(tournament, waiting_list=())
    return hosting.note_absence(tournament)


def _is_coming_or_going(command: commands.Command) -> bool:
    """Among friends, play does not depend on who is looking, and a thousand may come at once."""
    if isinstance(command, Message):
        return isinstance(command.content, Watched)
    return isinstance(command, shared.Arrive | shared.Depart)


def _obey(tournament: Tournament, player_id: str, command: commands.Command) -> Tournament:
    if isinstance(command, Message):
        if not tournament.expects(command):
            raise Refused("stale_move")
        tournament = hear(tournament, command)
        if isinstance(command.content, Barred) and not tournament.closed:
            return entries.bar(tournament, command.content.player_id)
        return tournament
    entrant = tournament.entrant(player_id)
    match command:
        case shared.Resume(present):  # the waits for re-entries and for the host start afresh
            return replace(tournament, present=present, decided_at=None, host_missed=None)
        case shared.Arrive() | shared.Depart():
            others = tuple([other for other in tournament.present if other != player_id])
            comes = isinstance(command, shared.Arrive)
            return replace(tournament, present=(*others, player_id) if comes else others)
        case shared.Expel() | shared.Forget():
            if entrant and isinstance(command, shared.Forget):
                tournament = chat.forget(tournament, entrant)
            is_open = not tournament.closed
            return entries.evict(tournament, entrant) if entrant and is_open else tournament
        case commands.Enter(name):
            return entries.enter(tournament, player_id, name)
        case shared.JoinWaitingList(name):
            return entries.join_waiting_list(tournament, player_id, name)
        case _ if tournament.closed:
            raise Refused("tournament_over")
        case shared.Chat(text):
            return chat.say(tournament, entrant, text)
        case commands.NextPeriod():
            return levels.next_period(tournament)
        case shared.EndTournament():
            return finish(tournament, won=True)
        case shared.PassHost(member):
            return hosting.with_host(tournament, tournament.entrants[member])
        case commands.Withdraw():
            return entries.withdraw(tournament, entrant) if entrant else tournament
    # A start at a set time is the server's own.
    if player_id and (entrant is None or entrant.id != tournament.host):
        raise Refused("host_only")
    return _do_host_work(tournament, command)


def _do_host_work(
    tournament: Tournament, command: commands.HostCommand | commands.EnterBot
) -> Tournament:
    if isinstance(command, commands.Amendment):
        return hosting.amend(tournament, command)
    match command:
        case commands.EnterBot():
            return entries.enter_bot(tournament, command)
        case shared.Start():
            return tournament if tournament.started else start(tournament)
        case shared.Pause(paused):
            still = paused and tournament.started
            return replace(tournament, paused=still, decided_at=None)
        case shared.Close():
            return finish(tournament, won=tournament.decided_at is not None)
        case shared.Remove(member):
            return entries.remove(tournament, _other_entrant(tournament, member))
        case shared.MakeHost(member):
            return hosting.with_host(tournament, _other_entrant(tournament, member))
        case commands.AddTime(minutes):
            if tournament.ends_at is None:
                raise Refused("no_clock_to_add_to")
            return replace(tournament, ends_at=tournament.ends_at + 60 * minutes)
        case commands.PlayOut():
            if not tournament.started or not all(it.bot for it in tournament.still_in()):
                raise Refused("people_still_in")
            return replace(tournament, playing_out=True, paused=False, on_break=False, ends_at=None)
    assert_never(command)


def start(tournament: Tournament) -> Tournament:
    if len(tournament.still_in()) < 2:
        raise Refused("too_few_players")
    return draw_seats(levels.start_clock(replace(tournament, started=True)))


def _other_entrant(tournament: Tournament, number: int) -> Entrant:
    if number == tournament.host or number not in range(len(tournament.entrants)):
        raise Refused("no_such_member")
    return tournament.entrants[number]
