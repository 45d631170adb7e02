"""What a strategy says about a turn: each option, with its frequency and its value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from omaha.ranges.weighted import WeightedHands
from omaha.rules import CALL, Move, SeatView, cut_pots

Certainty = Literal["cannot_lose", "sure_to_win", "cannot_win", "check_is_free"]

_NEAR = 0.25  # A raise this near another, as a share of its chips, is the same raise.


class Option(NamedTuple):
    """A move, as the strategy weighs it. Amounts are in chips."""

    move: Move
    frequency: float  # how often the strategy makes it with these cards
    value: float  # what it wins from here on, on average; a fold's is 0
    cost: float = 0  # what it surely loses beside the advice, which is at most what the values show
    error: float = 0  # the standard error of its value
    unchecked_gain: float = 0  # over the advice, by the playouts alone: an exploit of the master
    breaks: Certainty | None = None
    all_fold: float | None = None  # for a raise that was played out: how often it wins at once,
    when_called: float | None = None  # and the share of the pot to expect when it does not


class Halves(NamedTuple):
    """In hi-lo, the chance of each outcome at a showdown with all who are still in."""

    scoop: float  # the whole pot
    high: float  # some of the high half
    low: float  # some of the low half, with a low
    quartered: float  # a part of one half, and nothing of the other


@dataclass(frozen=True)
class Analysis:
    """The options go from folding to the largest raise."""

    view: SeatView
    every_option: tuple[Option, ...]
    advised: Option
    unsure: bool  # the values plainly disown what the strategy does
    chance: float  # the share of the pot to expect at a showdown with all who are still in
    ranges: Mapping[int, WeightedHands]  # each opponent's likely hands
    playing: float | None = None  # before any raise: the share of all hands that is not folded
    halves: Halves | None = None

    @property
    def options(self) -> tuple[Option, ...]:
        """Those to show. Where a check is free, folding is not one."""
        return self.every_option[self.every_option[1].move.kind == "check" :]

    def weigh(self, move: Move) -> Option:
        """Any legal move. A raise lies between the two nearest sizes, a call being the smallest."""
        view, same = self.view, effective(self.view, move)
        if listed := [it for it in self.every_option if it.move == same]:
            return listed[0]._replace(move=move)
        if is_near(view, same, self.advised.move):
            return self.advised._replace(move=move)
        known = self.every_option[1:]
        sizes = [added(view, it.move) for it in known]
        value, cost, error = (
            float(np.interp(added(view, move), sizes, figures))
            for figures in zip(*[(it.value, it.cost, it.error) for it in known], strict=True)
        )
        near = [it.frequency for it in known if is_near(view, move, it.move)]
        cost = min(cost, max(0, self.advised.value - value))
        return Option(move, max(near, default=0), value, cost, error)


Strategy = Callable[[SeatView], Analysis]
"""Advice explains an analysis and a review grades by it, so the two cannot disagree."""


def effective(view: SeatView, move: Move) -> Move:
    """A raise beyond what any opponent can match is the same move as one of just that much."""
    hand = view.hand
    if move.kind != "raise" or not (view.legal and view.legal.raise_to):
        return move
    matchable = max(hand.stacks[p] + hand.bets[p] for p in hand.live if p != view.player)
    return Move("raise", min(move.to, max(matchable, view.legal.raise_to[0])))


def is_near(view: SeatView, move: Move, other: Move) -> bool:
    """Whether a move is the other, or a raise of nearly its size."""
    return move.kind == other.kind and abs(move.to - other.to) <= _NEAR * added(view, other)


def added(view: SeatView, move: Move) -> int:
    """The chips that a move puts in."""
    if move.kind == "raise":
        return move.to - view.hand.bets[view.player]
    return view.legal.call if move.kind == "call" and view.legal else 0


def pot_after_call(view: SeatView) -> int:
    """What the player can win after a call, their own call included."""
    paid = list(view.hand.paid)
    paid[view.player] += added(view, CALL)
    return sum([pot.amount for pot in cut_pots(view.hand, paid) if view.player in pot.eligible])


def pot_share(view: SeatView, move: Move) -> float:
    """A raise's size in pots; 0 for any other move."""
    hand = view.hand
    return max(0, move.to - hand.bet) / (hand.pot + hand.bet - hand.bets[view.player])
