"""Entering, waiting for a place, withdrawing and being removed."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from omaha.bots import SeatedBot
from omaha.errors import Refused
from omaha.table.floor import Barred
from omaha.table.names import BOT_NAMES, clean_name, look_alike
from omaha.table.reducer.seating import MAX_MEMBERS, level_for
from omaha.tournament.commands import EnterBot
from omaha.tournament.directing import put_out
from omaha.tournament.hosting import heir_among, with_host
from omaha.tournament.levels import entry_is_open, may_reenter
from omaha.tournament.seating import seat_latecomer
from omaha.tournament.state import Entrant, Tournament

MAX_BOTS = 99
_NAMES_FOR_EACH_PLACE = 3  # those who withdraw stay on the list


def entry_refusal(tournament: Tournament, entrant: Entrant | None, playing: int) -> Refused | None:
    """Why this visitor cannot enter now, if they cannot. `playing` is how many are still in."""
    if entrant is None and not tournament.settings.friends:
        return Refused("table_is_private")
    if entrant and entrant.removed:
        return Refused("removed_by_host")
    if entrant and entrant.is_in:
        return Refused("already_entered", name=entrant.name)
    if not entry_is_open(tournament):
        return Refused("entry_closed")
    if entrant and entrant.entries and not may_reenter(tournament, entrant):
        return Refused("no_reentry")
    if playing >= tournament.plan.entrants:
        return Refused("tournament_full", most=tournament.plan.entrants)
    return None


def enter(tournament: Tournament, player_id: str, typed_name: str) -> Tournament:
    entrant = tournament.entrant(player_id)
    if refusal := entry_refusal(tournament, entrant, len(tournament.still_in())):
        raise refusal
    if entrant is None:
        tournament, entrant = _enrol(tournament, player_id, _free_name(tournament, typed_name))
    tournament = _out_of_line(tournament, entrant).with_entrant(
        entrant, entries=entrant.entries + 1, chips=tournament.settings.stack, exit=None
    )
    return seat_latecomer(tournament, entrant) if tournament.started else tournament


def may_wait(refusal: Refused | None) -> bool:
    """Whether one who is refused for this may wait for someone to withdraw or go out."""
    return refusal is not None and refusal.code == "tournament_full"


def join_waiting_list(tournament: Tournament, player_id: str, typed_name: str) -> Tournament:
    """If a place has come free meanwhile, they simply enter."""
    entrant = tournament.entrant(player_id)
    if not may_wait(entry_refusal(tournament, entrant, len(tournament.still_in()))):
        return enter(tournament, player_id, typed_name)
    if entrant is None:
        tournament, entrant = _enrol(tournament, player_id, _free_name(tournament, typed_name))
    if entrant.id in tournament.waiting_list:
        return tournament
    return replace(tournament, waiting_list=(*tournament.waiting_list, entrant.id))


def withdraw(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Leave the waiting list; or, before the start, give a place up to the first on it."""
    if entrant.id in tournament.waiting_list:
        return _out_of_line(tournament, entrant)
    if tournament.started:
        raise Refused("tournament_started")
    tournament = tournament.with_entrant(entrant, entries=0, chips=0)
    if entrant.entries and (line := tournament.waiting_list):
        return enter(tournament, tournament.entrants[line[0]].player_id, "")
    return tournament


def next_in_line(tournament: Tournament) -> Entrant | None:
    """Who takes a place that has come free in play: the first who waits with a page open."""
    if not tournament.waiting_list or len(tournament.still_in()) >= tournament.plan.entrants:
        return None
    here = tournament.present_anywhere()
    waiting = [tournament.entrants[number] for number in tournament.waiting_list]
    return next((it for it in waiting if it.player_id in here), None)


def _out_of_line(tournament: Tournament, entrant: Entrant) -> Tournament:
    line = tuple([number for number in tournament.waiting_list if number != entrant.id])
    return replace(tournament, waiting_list=line)


def next_bot(tournament: Tournament, bot_level: SeatedBot | None) -> EnterBot:
    """The bot that would come now, by today's list of names."""
    settings = tournament.settings
    if bot_level and level_for(bot_level, settings.game) != bot_level:
        raise Refused("bot_does_not_know_game")
    if sum(bool(it.bot) for it in tournament.entered()) >= MAX_BOTS:
        raise Refused("no_more_bots")
    bots = {it.name for it in tournament.entrants if it.bot}
    people = [it.name for it in tournament.entrants if not it.bot]
    name, arabic = next(names for names in bot_names(people) if names[0] not in bots)
    return EnterBot(name, arabic, bot_level or level_for(settings.bot_level, settings.game))


def bot_names(people: list[str]) -> Iterator[tuple[str, str]]:
    """Suhail, Thuraya and the rest, then Suhail 2 and so on; but none that passes for a person."""
    for turn in count(1):
        suffix = f" {turn}" if turn > 1 else ""
        for latin, arabic in BOT_NAMES.items():
            names = latin + suffix, arabic + suffix
            if not any(look_alike(person, name) for person in people for name in names):
                yield names


def enter_bot(tournament: Tournament, bot: EnterBot) -> Tournament:
    if tournament.started:
        raise Refused("tournament_started")
    tournament, entrant = _enrol(tournament, f"bot:{bot.name}", bot.name)
    tournament = tournament.with_entrant(entrant, name_ar=bot.name_ar, bot=bot.bot_level)
    return enter(tournament, entrant.player_id, "")


def remove(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Their chips leave play at once, and they take the last open place."""
    tournament = _out_of_line(tournament, entrant).with_entrant(entrant, removed=True)
    if not tournament.started:
        return withdraw(tournament, entrant)
    if not entrant.is_in or len(tournament.still_in()) == 1:  # the last player left has won already
        return tournament
    return put_out(tournament, [tournament.entrants[entrant.id]])


def bar(tournament: Tournament, player_id: str) -> Tournament:
    """The host has removed a watcher at one table, and that now holds at all, and in the lobby."""
    if (entrant := tournament.entrant(player_id)) is None:
        entrant = Entrant(len(tournament.entrants), player_id, name="")
        tournament = replace(tournament, entrants=(*tournament.entrants, entrant))
    if entrant.is_in or entrant.id == tournament.host:
        return tournament  # a player is removed from the lobby, with a warning about their chips
    tournament = remove(tournament, entrant)
    for table in tournament.open_tables():
        tournament = tournament.telling(table.number, Barred(player_id))
    return tournament


def evict(tournament: Tournament, entrant: Entrant) -> Tournament:
    """The player has left the club, or deleted their profile. A host's role is passed on."""
    tournament = (remove if tournament.started else withdraw)(tournament, entrant)
    heir = heir_among(tournament) if entrant.id == tournament.host else None
    return with_host(tournament, heir) if heir else tournament


def _enrol(tournament: Tournament, player_id: str, name: str) -> tuple[Tournament, Entrant]:
    most = max(MAX_MEMBERS, _NAMES_FOR_EACH_PLACE * tournament.plan.entrants)
    if len(tournament.entrants) >= most:
        raise Refused("too_many_members", most=most)
    entrant = Entrant(len(tournament.entrants), player_id, name)
    return replace(tournament, entrants=(*tournament.entrants, entrant)), entrant


def _free_name(tournament: Tournament, typed: str) -> str:
    name = clean_name(typed)
    for other in tournament.entrants:
        if look_alike(name, other.name) or (other.name_ar and look_alike(name, other.name_ar)):
            raise Refused("name_taken", name=other.name)
    return name
