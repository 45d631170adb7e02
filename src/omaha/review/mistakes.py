"""Whether the mistakes that a player keeps for practice are mistakes to today's coach too."""

from collections.abc import Iterable, Sequence

from omaha.coach.advice.adviser import sound_play
from omaha.coach.analysis.line import Line
from omaha.coach.analysis.verdicts import judge
from omaha.coach.move_verdicts import ERRORS
from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.rules import Move, SeatView, turns


def still_wrong(lines: Sequence[Line], hands: Iterable[HandHistory]) -> list[bool]:
    """A mistake is kept as its spot alone, so its move is looked for among the player's hands.

    One made in practice is in none of them, and stands if any move in its spot is an error.
    """
    made = {
        _key(Line.of(SeatView(turn.hand, turn.player, it.holes[turn.player]))): turn.action.move
        for it in hands
        for turn in turns(it.hand)
        if turn.action and turn.player == it.hero
    }
    return [_is_wrong(line, made.get(_key(line))) for line in lines]


def _key(line: Line) -> Line:
    return Line(line.setup, line.moves, line.board, tuple(sorted(line.hole)))


def _is_wrong(line: Line, made: Move | None) -> bool:
    try:
        analysis = sound_play(line.replay())
    except Refused:
        return False
    moves = [made] if made else [option.move for option in analysis.options]
    return any(judge(analysis, move).verdict in ERRORS for move in moves)
