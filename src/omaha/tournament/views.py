"""What the lobby shows. A tournament holds no card, and no view holds a player's id."""

from typing import Literal

from msgspec import Struct

from omaha.table.floor import Field, Schedule
from omaha.table.settings import Blinds, Settings
from omaha.table.state import ChatLine, Member, Table
from omaha.tournament.entries import entry_refusal, may_wait
from omaha.tournament.levels import blinds_at, likely_levels, schedule_of
from omaha.tournament.places import field_of, places, points, scoring_places
from omaha.tournament.state import Entrant, Plan, Tournament
from omaha.tournament.timing import last_reentry_at


class LobbyView(Struct, frozen=True, gc=False):
    id: str
    settings: Settings
    plan: Plan
    status: Literal["signing_up", "playing", "won", "called_off"]
    host: int
    schedule: Schedule
    levels: tuple[Blinds, ...]  # the likely ones, and at least the next
    scoring_places: int  # 0 outside a club
    last_reentry_at: float | None
    only_bots_left: bool
    tables: int  # that it has had, broken ones too


class EntrantRow(Struct, frozen=True, gc=False, omit_defaults=True):
    """A running hand is not counted."""

    id: int
    name: str
    chips: int
    table: int | None = None  # while they are in
    place: int | None = None
    name_ar: str | None = None
    bot: bool = False
    removed: bool = False
    entries: int = 1
    points: int = 0


class Leaderboard(Struct, frozen=True, gc=False):
    field: Field
    rows: tuple[EntrantRow, ...]  # those still in by their chips, then the others by place
    waiting_list: tuple[EntrantRow, ...]
    chat: tuple[ChatLine, ...]


class OwnEntry(Struct, frozen=True, gc=False):
    may_enter: bool
    may_wait: bool
    entrant: int | None = None
    entries: int = 0
    table: int | None = None
    place: int | None = None
    removed: bool = False
    in_line: int | None = None  # their place on the waiting list, from 1


def lobby_view(tournament: Tournament) -> LobbyView:
    settings, plan = tournament.settings, tournament.plan
    shown = max(len(likely_levels(settings, plan.entrants)), tournament.level + 2)
    status: Literal["signing_up", "playing", "won", "called_off"] = "signing_up"
    if tournament.closed:
        status = "won" if tournament.won else "called_off"
    elif tournament.started:
        status = "playing"
    return LobbyView(
        id=tournament.id,
        settings=settings,
        plan=plan,
        status=status,
        host=tournament.host,
        schedule=schedule_of(tournament),
        levels=tuple([blinds_at(settings, plan.entrants, level) for level in range(shown)]),
        scoring_places=scoring_places(len(tournament.entered())) * plan.scored,
        tables=len(tournament.tables),
        last_reentry_at=last_reentry_at(tournament),
        only_bots_left=tournament.running and all(it.bot for it in tournament.still_in()),
    )


def leaderboard(tournament: Tournament) -> Leaderboard:
    place_of, field = places(tournament), field_of(tournament)
    scored = tournament.plan.scored and tournament.won
    rows = [
        EntrantRow(
            it.id,
            it.name,
            it.chips if it.is_in else 0,
            it.table,
            place_of.get(it.id),
            it.name_ar,
            bool(it.bot),
            it.removed,
            it.entries,
            points(place_of[it.id], field.entrants) if scored else 0,
        )
        for it in tournament.entered()
    ]
    rows.sort(key=lambda row: (row.place or 0, -row.chips))
    waiting = [EntrantRow(it, tournament.entrants[it].name, 0) for it in tournament.waiting_list]
    return Leaderboard(field, tuple(rows), tuple(waiting), tournament.chat)


def own_entries(tournament: Tournament, player_ids: set[str]) -> dict[str, OwnEntry]:
    """For many viewers at once, since what they share takes a pass over the whole field."""
    known = {it.player_id: it for it in tournament.entrants if it.player_id in player_ids}
    place_of, playing = places(tournament), len(tournament.still_in())
    line = {entrant: place for place, entrant in enumerate(tournament.waiting_list, 1)}

    def own(it: Entrant | None) -> OwnEntry:
        ways = False, False
        if it is None or not (it.is_in or it.id in line):
            refusal = entry_refusal(tournament, it, playing)
            ways = refusal is None, may_wait(refusal)
        if it is None:
            return OwnEntry(*ways)
        place, in_line = place_of.get(it.id), line.get(it.id)
        return OwnEntry(*ways, it.id, it.entries, it.table, place, it.removed, in_line)

    return dict.fromkeys(player_ids, own(None)) | {key: own(it) for key, it in known.items()}


def as_one_table(tournament: Tournament) -> Table:
    """The whole field as if at one table, for the lists and ledgers that every game has."""
    place_of, stack = places(tournament), tournament.settings.stack
    members = [
        Member(
            it.id,
            it.player_id,
            it.name,
            it.name_ar,
            it.bot,
            seat=it.seat if it.is_in else None,
            chips=it.chips,
            bought_in=it.entries * stack,
            removed=it.removed,
            place=place_of.get(it.id),
        )
        for it in tournament.entrants
    ]
    return Table(
        tournament.id,
        tournament.settings,
        tournament.at,
        tournament.at,
        tuple(members),
        tournament.host,
        started=tournament.started,
        paused=tournament.paused,
        closed=tournament.closed,
        hands=tournament.hands,
    )
