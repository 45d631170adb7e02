"""The one table of verdicts: from a move's frequency, and its cost as a share of the pot."""

from typing import NamedTuple

from omaha.coach.analysis.options import Analysis, effective, is_near, pot_after_call
from omaha.coach.move_verdicts import MoveVerdict
from omaha.rules import Move, SeatView

REALLY_MADE = 0.2
"""A move that the strategy makes this often is a part of sound play, and has no loss."""


class Stakes(NamedTuple):
    """What a turn's differences in value are measured by. The pot includes the call."""

    pot: float
    big_blind: float

    @classmethod
    def of(cls, view: SeatView) -> "Stakes":
        return cls(pot_after_call(view), view.hand.setup.big_blind)

    @property
    def slight(self) -> float:
        """A move that loses no more than this is fine."""
        return max(self.pot / 20, self.big_blind / 4)

    @property
    def plain(self) -> float:
        """Nobody would call two moves equal across a wider gap, and it is no slight one."""
        return max(self.slight, self.big_blind, min(self.pot / 10, 4 * self.big_blind))

    @property
    def grave(self) -> float:
        """A move that loses more than this is a blunder."""
        return max(self.pot / 4, 2 * self.big_blind)

    def verdict(self, frequency: float, cost: float) -> MoveVerdict:
        """On a move that is not the advice, and breaks no certainty."""
        if frequency >= REALLY_MADE or cost <= self.slight:
            return "fine"
        return "blunder" if cost > self.grave else "mistake"


class Judgement(NamedTuple):
    verdict: MoveVerdict
    loss: float  # in chips


def judge(analysis: Analysis, move: Move) -> Judgement:
    """A coach that is unsure blames only a move that breaks a certainty."""
    if is_near(analysis.view, effective(analysis.view, move), analysis.advised.move):
        return Judgement("best", 0)
    played, stakes = analysis.weigh(move), Stakes.of(analysis.view)
    if played.breaks:
        grave = played.cost > stakes.grave or played.breaks == "cannot_lose"
        return Judgement("blunder" if grave else "mistake", played.cost)
    loss = 0 if analysis.unsure or played.frequency >= REALLY_MADE else played.cost
    return Judgement(stakes.verdict(played.frequency, loss), loss)
