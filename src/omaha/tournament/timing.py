"""When a tournament next does something by itself, and what. That becomes an entry of its own."""

from omaha.table.commands import (
    AddBot,
    EndTournament,
    Eviction,
    PassHost,
    Presence,
    Receipt,
    Start,
    has_obeyed,
)
from omaha.table.floor import Message
from omaha.table.timing import HOST_AWAY_SECONDS, REENTRY_WAIT, Tick
from omaha.tournament.commands import Enter, LobbyCommand, NextPeriod, TimedStep, TournamentEntry
from omaha.tournament.entries import next_bot, next_in_line
from omaha.tournament.hosting import stand_in
from omaha.tournament.machine import apply
from omaha.tournament.state import Tournament

TournamentPrompt = LobbyCommand | Presence | Eviction | Message | Tick


def advance(
    tournament: Tournament,
    at: float,
    player_id: str,
    prompt: TournamentPrompt,
    receipt: Receipt | None = None,
) -> tuple[Tournament, list[TournamentEntry]]:
    """Obey the prompt, unless it was obeyed before. Then take the due steps, and fill places."""
    entries: list[TournamentEntry] = []
    if receipt and has_obeyed(tournament.receipts, receipt):
        return tournament, entries
    if isinstance(prompt, Message) and not tournament.expects(prompt):
        return tournament, entries
    if not isinstance(prompt, Tick):
        command = next_bot(tournament, prompt.bot_level) if isinstance(prompt, AddBot) else prompt
        entries.append(TournamentEntry(at, player_id, command, receipt))
        tournament = apply(tournament, entries[-1])
    while (step := _next_step(tournament)) and step[0] <= max(at, tournament.at):
        entries.append(TournamentEntry(at, "", step[1]))
        tournament = apply(tournament, entries[-1])
    while waiting := next_in_line(tournament):
        entries.append(TournamentEntry(at, waiting.player_id, Enter()))
        tournament = apply(tournament, entries[-1])
    return tournament, entries


def due(tournament: Tournament) -> float | None:
    step = _next_step(tournament)
    return step[0] if step else None


def wakes_at(tournament: Tournament) -> float | None:
    """From when it must be in a node's memory, even if nobody is looking at it."""
    at = due(tournament)
    return 0 if at is not None and tournament.started else at


def last_reentry_at(tournament: Tournament) -> float | None:
    """While one player has all the chips: when they win, unless someone enters again."""
    if tournament.decided_at is None or tournament.paused:
        return None
    wait_ends = tournament.decided_at + REENTRY_WAIT
    closes = tournament.level + 1 == tournament.settings.late_levels and not tournament.on_break
    return min(wait_ends, tournament.ends_at) if closes and tournament.ends_at else wait_ends


def _next_step(tournament: Tournament) -> tuple[float, TimedStep] | None:
    step = _next_step_of_play(tournament)
    if tournament.host_missed is not None:
        at = tournament.host_missed + HOST_AWAY_SECONDS
        if (step is None or at < step[0]) and (heir := stand_in(tournament)):
            return at, PassHost(heir.id)
    return step


def _next_step_of_play(tournament: Tournament) -> tuple[float, TimedStep] | None:
    if tournament.closed or tournament.paused:
        return None
    if not tournament.started:
        starts_at = tournament.plan.starts_at
        return (starts_at, Start()) if starts_at and len(tournament.still_in()) > 1 else None
    ends_at, last_reentry = tournament.ends_at, last_reentry_at(tournament)
    if last_reentry and not (ends_at and ends_at < last_reentry):
        return last_reentry, EndTournament()
    return (ends_at, NextPeriod()) if ends_at else None
