"""The coach's options, for a program."""

from msgspec import Struct

from omaha.coach.advice.reasons import reasons
from omaha.coach.analysis.options import Halves
from omaha.coach.analysis.strategy import analyse
from omaha.coach.phrases import word
from omaha.rules import Move, SeatView


class CoachOption(Struct, frozen=True):
    move: Move
    frequency: float
    value: float
    error: float


class CoachOptions(Struct, frozen=True):
    move: Move
    chance: float
    options: tuple[CoachOption, ...]
    reasons: tuple[str, ...]
    unsure: bool
    halves: Halves | None


def advise(view: SeatView, lang: str = "en") -> CoachOptions:
    """For the player to act. Values are in big blinds."""
    found, big_blind = analyse(view), view.hand.setup.big_blind
    options = [
        CoachOption(it.move, float(it.frequency), float(it.value / big_blind), it.error / big_blind)
        for it in found.options
    ]
    said = [word(lang, reason) for reason in reasons(found)]
    return CoachOptions(
        found.advised.move, found.chance, tuple(options), tuple(said), found.unsure, found.halves
    )
