"""A new tournament, from what its host asks for, and the tables that it opens."""

from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.table.floor import Floor, table_id
from omaha.table.names import clean_name
from omaha.table.opening import Choices
from omaha.table.reducer.seating import level_for
from omaha.table.settings import (
    MAX_HANDS_PER_LEVEL,
    MAX_MINUTES_PER_LEVEL,
    Settings,
    require_within,
)
from omaha.table.state import NO_HOST, Table
from omaha.tournament.entries import MAX_BOTS, bot_names
from omaha.tournament.levels import likely_levels, schedule_of
from omaha.tournament.places import field_of
from omaha.tournament.state import Entrant, Plan, Tournament

MAX_ENTRANTS = 1000
MAX_MINUTES = 24 * 60
MAX_BREAK_EVERY = 20
MAX_BREAK_MINUTES = 60
MAX_DAYS_AHEAD = 366

_HANDS_A_MINUTE = 1.5  # of a person alone with bots


class NewTournament(Struct, frozen=True, forbid_unknown_fields=True):
    settings: Choices = Choices()
    entrants: int = 6
    minutes: int = 0  # that it should last; 0 keeps the length of level that `settings` gives
    break_every: int = 0
    break_minutes: int = 5
    starts_at: float | None = None
    name: str = ""  # the host's; needed with friends
    bots: int = 0  # with friends; alone, they take every other place


def settings_for(request: NewTournament) -> Settings:
    """With the length of level that makes it last as long as was asked."""
    settings = replace(request.settings.settings(), tournament=True)
    settings.check()
    friends = settings.friends
    require_within("entrants", request.entrants, 2, MAX_ENTRANTS if friends else MAX_BOTS + 1)
    require_within("minutes", request.minutes, 0, MAX_MINUTES)
    if request.minutes:
        each = request.minutes / len(likely_levels(settings, request.entrants))
        settings = replace(
            settings,
            minutes_per_level=min(max(1, round(each)), MAX_MINUTES_PER_LEVEL),
            hands_per_level=min(max(1, round(each * _HANDS_A_MINUTE)), MAX_HANDS_PER_LEVEL),
        )
    # It waits for a person who plays alone, so their levels are counted in hands.
    return settings if friends else replace(settings, minutes_per_level=0)


def open_tournament(
    key: str, request: NewTournament, player_id: str, at: float, secret: bytes, scored: bool = False
) -> Tournament:
    """Enter the host and the bots. Against bots alone, it is due to start at once."""
    settings = settings_for(request)
    bots = request.bots if settings.friends else request.entrants - 1
    require_within("bots", bots, 0, min(MAX_BOTS, request.entrants - 1))
    require_within("break_every", request.break_every, 0, MAX_BREAK_EVERY)
    require_within("break_minutes", request.break_minutes, 1, MAX_BREAK_MINUTES)
    if bots and level_for(settings.bot_level, settings.game) != settings.bot_level:
        raise Refused("bot_does_not_know_game")
    if request.starts_at is not None and request.starts_at < at:
        raise Refused("start_in_the_past")
    if (request.starts_at or at) > at + MAX_DAYS_AHEAD * 24 * 3600:
        raise Refused("start_too_far", days=MAX_DAYS_AHEAD)
    plan = Plan(
        request.entrants, request.break_every, request.break_minutes, request.starts_at, scored
    )
    if not settings.friends:
        plan = replace(plan, break_every=0, starts_at=at)
    name = clean_name(request.name) if settings.friends or request.name else ""
    entrants = [Entrant(0, player_id, name)]
    for number, (latin, arabic) in enumerate(islice(bot_names([name]), bots), 1):
        entrants.append(Entrant(number, f"bot:{latin}", latin, arabic, settings.bot_level))
    entered = tuple([replace(it, entries=1, chips=settings.stack) for it in entrants])
    return Tournament(key, settings, plan, secret, at, entered)


def new_table(tournament: Tournament, number: int) -> Table:
    """Empty, as it is before its first order."""
    schedule, at = schedule_of(tournament), tournament.at
    return Table(
        table_id(tournament.id, number),
        tournament.settings,
        at,
        at,
        host=NO_HOST,
        started=True,
        paused=schedule.paused,
        floor=Floor(
            schedule,
            field_of(tournament),
            ranks={},
            moved={},
            host_id=tournament.host_id,
            barred=tuple([it.player_id for it in tournament.entrants if it.removed]),
        ),
    )
