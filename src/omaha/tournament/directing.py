"""The director's round, after every entry: count results, move players, and have tables deal."""

from bisect import bisect_right

from msgspec.structs import replace

from omaha.table import floor
from omaha.table.commands import SetCoach
from omaha.tournament import levels
from omaha.tournament.hosting import amend
from omaha.tournament.places import field_of, places
from omaha.tournament.seating import admission, is_at_rest, rearrange, seating_of, tables_needed
from omaha.tournament.state import Entrant, Exit, Tournament


def hear(tournament: Tournament, message: floor.Message) -> Tournament:
    number = floor.table_number(message.sender)
    tournament = tournament.with_table(number, heard=message.number)
    if tournament.closed:
        return tournament
    match message.content:
        case floor.HandPlayed() as result:
            return tournament.with_table(number, playing=False, result=result)
        case floor.Watched(present):
            return tournament.with_table(number, present=present)
        case floor.CoachChosen(coach):
            return amend(tournament, SetCoach(coach))
        case floor.Released(player_id, away) if entrant := tournament.entrant(player_id):
            tournament = tournament.with_entrant(entrant, moving=False)
            if entrant.table:  # unless they were removed on the way
                return tournament.telling(entrant.table, admission(entrant, away))
    return tournament


def direct(tournament: Tournament) -> Tournament:
    if not tournament.running:
        return tournament
    waits = _in_step(tournament) and any(table.playing for table in tournament.tables)
    if not waits:
        tournament = _count_results(tournament)
    if len(tournament.still_in()) < 2:
        if not any(levels.may_reenter(tournament, it) for it in tournament.entrants):
            return finish(tournament, won=True)
        return _announce(replace(tournament, decided_at=tournament.decided_at or tournament.at))
    tournament = replace(tournament, decided_at=None)
    if waits:
        return _announce(tournament)
    return _deal(_announce(rearrange(tournament)))


def put_out(tournament: Tournament, entrants: list[Entrant]) -> Tournament:
    """These go out together, ranked by the chips that they have here, and their tables are told."""
    tournament = replace(tournament, moment=tournament.moment + 1)
    for entrant in entrants:
        exit_ = Exit(tournament.moment, entrant.chips)
        tournament = tournament.with_entrant(entrant, exit=exit_, table=None)
    place_of, field = places(tournament), field_of(tournament)
    for entrant in entrants:
        if entrant.table and not entrant.moving:
            again = levels.may_reenter(tournament, tournament.entrants[entrant.id])
            told = floor.Place(
                entrant.player_id, place_of[entrant.id], again, entrant.removed, field
            )
            tournament = tournament.telling(entrant.table, told)
    return tournament


def finish(tournament: Tournament, won: bool) -> Tournament:
    tournament = replace(
        tournament, won=won, closed=True, paused=False, ends_at=None, decided_at=None
    )
    for winner in tournament.still_in() if won else ():
        if winner.table and not winner.moving:
            told = floor.Place(winner.player_id, 1, False, False, field_of(tournament))
            tournament = tournament.telling(winner.table, told)
    for table in tournament.open_tables():
        tournament = tournament.telling(table.number, floor.CloseTable(None))
    return tournament


def _in_step(tournament: Tournament) -> bool:
    """Whether each table plays one hand and waits for the others. Against bots they always do."""
    return not tournament.settings.friends or levels.is_hand_for_hand(tournament)


def _count_results(tournament: Tournament) -> Tournament:
    stacks: dict[str, int] = {}
    for table in tournament.tables:
        if result := table.result:
            stacks |= result.stacks
            hands = table.hands + bool(result.stacks)
            tournament = replace(tournament, hands=max(tournament.hands, hands)).with_table(
                table.number, result=None, big_blind=result.big_blind, hands=hands
            )
    if not stacks:
        return tournament
    busted = [it for it in tournament.still_in() if stacks.get(it.player_id) == 0]
    entrants = [
        replace(it, chips=stacks[it.player_id]) if it.player_id in stacks else it
        for it in tournament.entrants
    ]
    tournament = replace(tournament, entrants=tuple(entrants))
    if (left := levels.hands_left(tournament)) is not None and left <= 0:
        tournament = levels.next_period(tournament)
    return put_out(tournament, busted) if busted else tournament


def _announce(tournament: Tournament) -> Tournament:
    schedule = levels.schedule_of(tournament)
    if schedule == tournament.announced:
        return tournament
    for table in tournament.open_tables():
        tournament = tournament.telling(table.number, floor.Announce(schedule, tournament.host_id))
    return replace(tournament, announced=schedule)


def _deal(tournament: Tournament) -> Tournament:
    seating, tables = seating_of(tournament), tournament.open_tables()
    resting = [it.number for it in tables if is_at_rest(it, seating[it.number])]
    awaits_final = tables_needed(tournament) == 1 and len(tables) > 1
    awaits_others = _in_step(tournament) and len(resting) < len(tables)
    if tournament.paused or tournament.on_break or awaits_final or awaits_others:
        return tournament
    if not (resting and _has_an_audience(tournament)):
        return tournament
    field, stacks = field_of(tournament), sorted([it.chips for it in tournament.still_in()])
    for number in resting:
        if len(players := seating[number]) > 1:
            ranks = {p.player_id: len(stacks) - bisect_right(stacks, p.chips) + 1 for p in players}
            tournament = tournament.with_table(number, playing=True)
            tournament = tournament.telling(number, floor.DealHand(field, ranks))
    return tournament


def _has_an_audience(tournament: Tournament) -> bool:
    """Once a lone person is out, the bots go on only while watched, or if asked to finish."""
    if tournament.settings.friends or tournament.playing_out:
        return True
    host = tournament.entrants[tournament.host]
    return host.is_in or any(table.present for table in tournament.open_tables())
