"""Why the advised move is advised.

Each sentence makes a claim, and is chosen only where the analysis and the facts bear it out, as
they are shown. Where none of the telling ones does, a plainer one is always true.
"""

from collections.abc import Iterator

from omaha.bots.strategy.options import Analysis, Choice, pot_share
from omaha.coach.advice.figures import about, in_blinds, roughly, shown_value
from omaha.coach.facts import Facts, Price
from omaha.coach.phrases import Phrase, phrase
from omaha.variants import FULL_BOARD

_EVEN = 3  # a chance within this many points of the price is not told apart from it
_REAL_DRAW = 8  # outs
_OFTEN = 0.15


def reasons(analysis: Analysis, facts: Facts) -> tuple[Phrase, ...]:
    return tuple(_Reasoner(analysis, facts).reasons())


class _Reasoner:
    def __init__(self, analysis: Analysis, facts: Facts) -> None:
        self.analysis, self.facts = analysis, facts
        self.view, self.hand, self.advised = analysis.view, analysis.view.hand, analysis.advised
        self.rivals = len(analysis.ranges)
        self.percent, self.fair = about(analysis.chance), 1 / (1 + self.rivals)
        self.river = len(self.hand.board) == FULL_BOARD
        self.undecided = len(self.hand.queue) - 1  # players who act after this one

    def reasons(self) -> Iterator[Phrase]:
        if self.analysis.playing is not None:
            yield from self._opening(roughly(self.analysis.playing))
            return
        yield self._chance()
        if self.advised.move.kind == "raise":
            yield self._why_raise()
        elif self.facts.price:
            yield from self._why_call_or_fold(self.facts.price)
        else:
            yield self._why_check()

    def _opening(self, percent: int) -> Iterator[Phrase]:
        kind, grade = self.advised.move.kind, self.facts.start and self.facts.start.grade
        if not self.facts.price:
            yield phrase("advice-open-check" if kind == "check" else "advice-open-punish")
            return
        if kind == "fold":
            marginal = self.advised.frequency < 0.7 or grade == "strong"
            yield phrase("advice-start-edge" if marginal else "advice-start-out", percent=percent)
            if grade == "weak":
                yield phrase("advice-open-fold")
            elif self.undecided > 2:
                yield phrase("advice-open-early", behind=self.undecided)
            return
        yield phrase("advice-start-just" if grade == "weak" else "advice-start-in", percent=percent)
        if kind == "raise":
            yield phrase("advice-open-raise" if grade == "strong" else "advice-open-steal")
        else:
            yield phrase("advice-open-call" if self._bets_to_come() else "advice-open-price")

    def _chance(self) -> Phrase:
        price, hand = self.facts.price, self.hand
        reach = hand.paid[self.view.player] + (price.call if price else 0)
        side_pots = any(not hand.stacks[p] and hand.paid[p] < reach for p in hand.live)
        if self.percent in (0, 100):
            return phrase("advice-chance-high" if self.percent else "advice-chance-low")
        if side_pots or (self.river and self.facts.nuts):
            return phrase("advice-chance-share", percent=self.percent)
        if price and self.undecided:
            return phrase("advice-chance-if-all", percent=self.percent, rivals=self.rivals)
        return phrase("advice-chance", percent=self.percent, rivals=self.rivals)

    def _why_raise(self) -> Phrase:
        all_fold, called = self.advised.all_fold or 0, self.advised.called
        ahead = self.percent > 100 * self.fair + _EVEN
        if self.river and self.facts.nuts:
            return phrase("advice-raise-nuts")
        if ahead and (called is None or called >= self.fair):
            code = "advice-raise-value-river" if self.river else "advice-raise-value"
            return phrase(code)
        if called is None:
            return phrase("advice-raise-lead")
        if all_fold >= _OFTEN and not self.river:
            if self.facts.nuts or self.percent >= 100 * self.fair:
                return phrase("advice-raise-protect", percent=roughly(all_fold))
            live = called >= self.fair / 2
            code = "advice-raise-semi-bluff" if live else "advice-raise-bluff"
            return phrase(code, percent=roughly(all_fold))
        if all_fold >= _OFTEN and self.percent < 100 * self.fair:
            return phrase("advice-raise-bluff", percent=roughly(all_fold))
        small = pot_share(self.view, self.advised.move) < 0.5
        blocks = small and self.undecided and not self.hand.bet
        return phrase("advice-raise-block" if blocks else "advice-raise-plain")

    def _why_call_or_fold(self, price: Price) -> Iterator[Phrase]:
        """The price first. Whatever else decides the value of a call is then named."""
        call, calls = self._option("call"), self.advised.move.kind == "call"
        needed, big_blind = price.percent, self.hand.setup.big_blind
        spare = self.percent - needed if abs(self.percent - needed) > _EVEN else 0
        value = shown_value(call, big_blind)
        if self.undecided and not (spare > 0 and calls):
            code = "advice-call-others" if calls else "advice-fold-others"
            if value > 0 if calls else value < 0:
                yield phrase(code, percent=needed, blinds=abs(value))
            else:
                yield phrase("advice-call-even", percent=needed)
            return
        side = "enough" if spare > 0 else "short" if spare else "even"
        rest = call.value - (self.analysis.chance * price.pot - price.call)
        later = in_blinds(rest, call.error, big_blind) if self._bets_to_come() else 0
        if side == ("enough" if calls else "short"):
            yield phrase(f"advice-price-{side}", percent=needed)
            if abs(rest) > call.error and later and (later > 0) == calls and not self.undecided:
                code = "advice-later-adds" if calls else "advice-later-costs"
                yield phrase(code, blinds=abs(later))
        elif later and (later > 0) == calls and (calls or value < 0):
            code = "advice-call-later" if calls else "advice-fold-later"
            yield phrase(code, percent=needed, blinds=abs(later))
        else:
            yield phrase("advice-call-even", percent=needed)

    def _why_check(self) -> Phrase:
        bets = [it for it in self.analysis.options if it.move.kind == "raise"]
        bet = max(bets, key=lambda it: it.value, default=None)
        if bet is None or bet.called is None or bet.all_fold is None:
            return phrase("advice-check-free")
        outs = sum(len(draw.outs) for draw in self.facts.draws)
        strong = self.facts.nuts or self.percent >= 75
        if strong and self.undecided and bet.all_fold >= 0.3:
            return phrase("advice-check-trap", percent=roughly(bet.all_fold))
        if self.facts.nuts or bet.called >= self.fair:
            return phrase("advice-check-even")
        if outs >= _REAL_DRAW and not strong:
            return phrase("advice-check-draw")
        if self.percent >= 70 * self.fair:
            return phrase("advice-check-middling")
        return phrase(
            "advice-check-weak" if bet.value < self.advised.value else "advice-check-even"
        )

    def _bets_to_come(self) -> bool:
        """Whether the player could bet again, on a later street, after a call."""
        hand = self.hand
        deep = [p for p in hand.live if hand.stacks[p] + hand.bets[p] > hand.bet]
        return not self.river and self.view.player in deep and len(deep) > 1

    def _option(self, kind: str) -> Choice:
        return next(it for it in self.analysis.options if it.move.kind == kind)
