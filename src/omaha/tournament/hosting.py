"""The host's role, which passes on when they are away, and the settings that they can change."""

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.table.commands import SetBlinds, SetCoach, SetGame, SetWatcherChat
from omaha.table.floor import Amend
from omaha.tournament.commands import Amendment
from omaha.tournament.state import Entrant, Tournament


def heir_among(tournament: Tournament, player_ids: set[str] | None = None) -> Entrant | None:
    """Who would take the role: the first person who is still in, or else one who was."""
    people = [it for it in tournament.entered() if not (it.bot or it.removed)]
    able = [it for it in people if player_ids is None or it.player_id in player_ids]
    return max(able, key=lambda it: it.is_in, default=None)


def stand_in(tournament: Tournament) -> Entrant | None:
    """Who is here to take the role, if the host is not. Nobody misses them before a set time."""
    if tournament.closed or (tournament.plan.starts_at and not tournament.started):
        return None
    here = tournament.present_anywhere()
    return None if tournament.host_id in here else heir_among(tournament, here)


def note_absence(tournament: Tournament) -> Tournament:
    since = (tournament.host_missed or tournament.at) if stand_in(tournament) else None
    return replace(tournament, host_missed=since)


def with_host(tournament: Tournament, entrant: Entrant) -> Tournament:
    if entrant.bot or entrant.removed:
        raise Refused("cannot_be_host")
    return replace(tournament, host=entrant.id, host_missed=None)


def amend(tournament: Tournament, command: Amendment) -> Tournament:
    settings = tournament.settings
    match command:
        case SetCoach(coach):
            settings = replace(settings, coach=coach)
        case SetWatcherChat(on):
            settings = replace(settings, watcher_chat=on)
        case _ if tournament.started:
            raise Refused("tournament_started")
        case SetBlinds(blinds):
            settings = replace(settings, blinds=blinds)
        case SetGame(game, pot_limit, house):
            settings = replace(settings, game=game, pot_limit=pot_limit, house=house)
    settings.check()
    for table in tournament.open_tables():
        tournament = tournament.telling(table.number, Amend(settings))
    return replace(tournament, settings=settings)
