"""A move for the player to act, with its reasons.

The figures are the expert bot's: each move is weighed against the hands that the opponents'
betting suggests. Where the bot would mix its moves, the coach names one and says that it is close.
"""

from collections.abc import Callable, Iterator

from msgspec import Struct

from omaha.bots.expert.weighing import MoveEvaluator, Option
from omaha.bots.reading.habits import Habits
from omaha.coach.facts import price_of
from omaha.coach.phrases import Phrase, phrase
from omaha.coach.starting import BEST_SHARE, WORST_SHARE
from omaha.ranges.starting import top_share
from omaha.rules import Move, SeatView

Chips = Callable[[int], int | str]
"""How an amount is written. A recorded hand may count in cents."""

_CAUTION = 0.015  # of the chips put in: between equal moves, a learner is told the quieter one
_CLOSE = 0.04  # of the chips in play


class Advice(Struct, frozen=True):
    move: Move
    said: Phrase
    reasons: tuple[Phrase, ...]
    equity: int  # percent, against the opponents' likely hands
    close: bool
    caveat: Phrase  # that it is an estimate and, if it is close, with what


def advise(view: SeatView, habits: tuple[Habits, ...] = ()) -> Advice:
    """For the player to act. Without `habits`, the opponents are taken for strangers."""
    return Adviser(view, habits).advice()


class Adviser:
    def __init__(self, view: SeatView, habits: tuple[Habits, ...], chips: Chips = int) -> None:
        self.view, self.chips = view, chips
        self.scales = MoveEvaluator(view, habits or (Habits(),) * len(view.hand.stacks))
        self.options = self.scales.options()
        self.best = max(self.options, key=lambda o: o.value - _CAUTION * self._added(o.move))
        contenders = self.scales.contenders
        self.equity, self.rivals = self.scales.equity(contenders), len(contenders)

    def advice(self) -> Advice:
        best = self.best
        others = [option for option in self.options if option.move.kind != best.move.kind]
        second = max(others, key=lambda option: option.value, default=None)
        caveat, close = phrase("advice-estimate"), False
        if second and self.shortfall(second) <= self.margin(second):
            caveat, close = phrase("advice-close", other=self.name(second.move)), True
        said = phrase("advice-move", move=self.name(best.move))
        return Advice(best.move, said, tuple(self._reasons()), _percent(self.equity), close, caveat)

    def shortfall(self, option: Option) -> float:
        return max(0.0, self.best.value - option.value)

    def margin(self, option: Option) -> float:
        """A shortfall of up to this is within what the estimate can tell."""
        at_stake = max(self._added(option.move), self._added(self.best.move))
        return _CLOSE * (self.view.pot + at_stake)

    def name(self, move: Move) -> Phrase:
        kind: str = move.kind
        if kind in ("fold", "check"):
            return phrase(f"advice-name-{kind}")
        amount = move.to or self._added(move)
        if kind == "raise" and self._added(move) == self.view.stack:
            kind = "all-in"
        elif kind == "raise" and not self.view.hand.bet:
            kind = "bet"
        return phrase(f"advice-name-{kind}", amount=self.chips(amount))

    def _added(self, move: Move) -> int:
        if move.kind == "raise":
            return move.to - self.view.hand.bets[self.view.player]
        return self.scales.legal.call if move.kind == "call" else 0

    def _reasons(self) -> Iterator[Phrase]:
        story = self.scales.story
        if not self.view.board and not story.raises:
            yield from self._opening_reasons()
            return
        yield self._chances()
        if self.best.move.kind == "raise":
            yield self._why_bet()
        elif price := price_of(self.view):
            yield phrase(self._why_call_or_fold(price.percent), percent=price.percent)
        else:
            yield phrase(self._why_check())

    def _chances(self) -> Phrase:
        percent = _percent(self.equity)
        deep = [player for player in self.scales.contenders if not self._is_short_all_in(player)]
        if 0 < len(deep) < self.rivals:
            side = _percent(self.scales.equity(deep))
            return phrase("advice-side-pot", percent=percent, side=side)
        return phrase("advice-equity", percent=percent, rivals=self.rivals)

    def _is_short_all_in(self, player: int) -> bool:
        hand = self.view.hand
        staked = hand.paid[self.view.player] + self.scales.legal.call
        return not hand.stacks[player] and hand.paid[player] < staked

    def _opening_reasons(self) -> Iterator[Phrase]:
        share = top_share(self.view.hole)
        if share > WORST_SHARE:
            yield phrase("advice-start-bottom", percent=_percent(1 - share))
        else:
            part = "top" if share < BEST_SHARE else "middle"
            yield phrase(f"advice-start-{part}", percent=_percent(share))
        kind, behind = self.best.move.kind, len(self.view.hand.queue) - 1
        if kind == "raise" and share > 0.35:
            yield phrase("advice-open-steal", percent=_percent(self.best.all_fold))
        elif kind == "fold" and share < 0.5 and behind > 1:
            yield phrase("advice-open-early", behind=behind)
        else:
            yield phrase(f"advice-open-{kind}")

    def _why_bet(self) -> Phrase:
        if self.equity > 1 / (1 + self.rivals) + 0.08 or self.best.all_fold < 0.1:
            return phrase("advice-bet-value")
        can_improve = len(self.view.board) < 5 and self.equity > 0.2
        code = "advice-bet-semi-bluff" if can_improve else "advice-bet-bluff"
        return phrase(code, percent=_percent(self.best.all_fold))

    def _why_call_or_fold(self, needed: int) -> str:
        enough = _percent(self.equity) >= needed
        calls = self.best.move.kind == "call"
        if calls == enough:
            return "advice-call-price" if calls else "advice-fold-price"
        more_betting = len(self.view.board) < 5 and self.scales.depth > 0
        if calls:
            return "advice-call-later" if more_betting else "advice-call-others"
        return "advice-fold-later" if more_betting else "advice-fold-others"

    def _why_check(self) -> str:
        if self.equity > 0.7 and len(self.view.hand.queue) > 1:
            return "advice-check-trap"
        if self.equity > 0.7 / (1 + self.rivals):
            return "advice-check-middling"
        return "advice-check-weak"


def _percent(share: float) -> int:
    """An estimate is never certain."""
    return min(max(round(100 * share), 1), 99)
