"""What a strategy says about a turn, and the move to recommend among its options."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from omaha.ranges.weighted import WeightedHands
from omaha.rules import CALL, FOLD, Move, SeatView
from omaha.variants import FULL_BOARD

OVERBET = 1.25  # in pots
_CLEAR_LEAD = 1.4  # in equal shares of the pot
_COSTLY = 1 / 3  # of the stack
_INITIATIVE = 2  # a raise is advised over an equal move that is up to so many times as usual
HABITUAL = 0.6  # an overbet that is made this often is the plain move


class Choice(NamedTuple):
    """One option. Amounts are in chips."""

    move: Move
    frequency: float  # how often a sound player makes it with these cards
    value: float  # what it wins from here on, on average; a fold's is 0
    error: float  # how far that may be out
    all_fold: float | None = None  # for a raise that was searched: how often it wins at once,
    called: float | None = None  # and the share of the pot to expect when it does not


class Effort(NamedTuple):
    """The sizes of the samples. They are fixed, never timed, so that advice does not vary."""

    range_hands: int = 1200
    deals: int = 480
    river_hands: int = 280
    river_rounds: int = 300  # at most
    search: bool = True  # without it the values are the network's own, and the chance is the same


@dataclass(frozen=True)
class Analysis:
    """`view` and `ranges` are in plain suits. The options go from folding to the largest raise."""

    view: SeatView
    options: tuple[Choice, ...]
    chance: float  # the share of the pot to expect at a showdown with all who are still in
    ranges: Mapping[int, WeightedHands]  # each opponent's likely hands
    playing: float | None = None  # before any raise: the share of all hands that is not folded

    @cached_property
    def advised(self) -> Choice:
        """Among the options that are about as good as any, a usual and simple one.

        A gain within the error is not chased. It mostly comes of a quirk of the master's, whom the
        search plays against, and can cost chips against anybody else.
        """
        plain = surest([it for it in self.options if not self._is_bold(it)])
        heads_up = len(self.ranges) == 1
        offered = [
            it
            for it in self.options
            if not self._is_bold(it)
            or (heads_up and it.value - plain.value > it.error + plain.error)
        ]
        top = surest(offered)
        good = [it for it in offered if top.value - it.value <= margin(top, it)]
        good = [it for it in good if it.value >= 0] or good
        if self.view.board and any(it.move == CALL and it.value > 0 for it in good):
            good = [it for it in good if it.move != FOLD]  # or every close bluff would get through
        kinds = [[it for it in good if it.move.kind == other.move.kind] for other in good]
        usual = max(kinds, key=_appeal)
        choice = max(usual, key=lambda it: it.frequency)
        return self._instead_of_limping(choice) if self._limps(choice.move) else choice

    def weigh(self, move: Move) -> Choice:
        """Any legal move. A raise lies between the nearest sizes, a call being the smallest."""
        for option in self.options:
            if option.move == move:
                return option
        if move.kind == "fold":
            return Choice(move, 0, 0, 0)
        known = [it for it in self.options if it.move.kind != "fold"]
        sizes = [added(self.view, it.move) for it in known]
        value, error = (
            float(np.interp(added(self.view, move), sizes, figures))
            for figures in ([it.value for it in known], [it.error for it in known])
        )
        return Choice(move, 0, value, error)

    def _is_bold(self, option: Choice) -> bool:
        """An overbet or a costly bluff. It is advised only heads-up, where it is clearly better."""
        view, hand = self.view, self.view.hand
        if option.called is not None and option.called < min(0.5, _CLEAR_LEAD / len(hand.live)):
            last_word = hand.bet and len(hand.board) == FULL_BOARD
            if last_word or added(view, option.move) > _COSTLY * view.stack:
                return True
        return pot_share(view, option.move) > OVERBET and option.frequency < HABITUAL

    def _limps(self, move: Move) -> bool:
        hand = self.view.hand
        first_in = not hand.board and hand.aggressor is None and not hand.matched
        return move.kind == "call" and first_in and not hand.bets[self.view.player]

    def _instead_of_limping(self, limp: Choice) -> Choice:
        """Raise or fold is the rule that a learner can follow, where it costs next to nothing."""
        plain = [
            it
            for it in self.options
            if it is not limp and pot_share(self.view, it.move) <= OVERBET
            if limp.value - it.value <= margin(limp, it) and it.value >= 0
        ]
        return max(plain, key=lambda it: (it.move.kind, it.frequency), default=limp)


class Strategy(Protocol):
    """Advice explains an analysis and a review grades by it, so the two cannot disagree."""

    def __call__(self, view: SeatView, /) -> Analysis: ...


def _appeal(alike: list[Choice]) -> float:
    """Where a sound player mixes, a bet or raise costs nothing, and gains if they fold a lot."""
    return sum(it.frequency * (_INITIATIVE if it.move.kind == "raise" else 1) for it in alike)


def surest(options: Iterable[Choice]) -> Choice:
    """The best option, allowing for error: the highest of many estimates is often just lucky."""
    return max(options, key=lambda it: it.value - it.error / 2)


def margin(one: Choice, other: Choice) -> float:
    """Values that differ by no more than this cannot be told apart."""
    return max(one.error, other.error)


def added(view: SeatView, move: Move) -> int:
    """The chips that a move puts in."""
    hand = view.hand
    to = {"raise": move.to, "call": hand.bet}.get(move.kind, 0)
    return max(0, min(to - hand.bets[view.player], view.stack))


def pot_share(view: SeatView, move: Move) -> float:
    """A raise's size in pots; 0 for any other move."""
    hand = view.hand
    return max(0, move.to - hand.bet) / (hand.pot + hand.bet - hand.bets[view.player])
