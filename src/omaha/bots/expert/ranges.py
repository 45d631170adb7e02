"""Estimating a player's range from their betting, by Bayes' rule.

A range starts as any four cards. At each action its hands are sorted by strength on the board of
that moment, and each weight is multiplied by the likelihood that such a hand acts so. Checks and
calls thin out the best hands, calls drop the worst, and a bet is the top of the range plus a share
of bluffs. How wide each part is comes from the spot's priors and from the player's habits.

Ranges are public: they know nothing of the bot's own cards, which are taken out later. That is
what makes blockers count.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from omaha.bots.heuristics import priors
from omaha.bots.heuristics.betting import BettingHistory, BettingStep, Situation
from omaha.bots.heuristics.habits import Habits, context_odds_ratio, odds_ratio, rate, scale_odds
from omaha.bots.heuristics.sample import Floats, Indices, sample
from omaha.bots.heuristics.texture import texture
from omaha.cards import BOARD_SIZES, Cards
from omaha.rules import PREFLOP, RIVER

_LEAST_LIKELIHOOD = 0.02  # no action rules a hand out altogether
_SLOW_PLAYS = 0.24  # of the best hands only check or call
_BLUR = 0.6  # how unsure the line between calling and folding is
_VALUE_BETS, _VALUE_RAISES = 0.42, 0.16  # the top of a range that does so, at the smallest size
_BET_BLUFFS, _RAISE_BLUFFS = 1.05, 0.6  # against a balanced player's
_TRUST_IN_SHOWDOWNS = 0.8
_USUAL_RANK = (0.5, 0.48, 0.43, 0.42)  # of a range's average hand among all hands, by street


class Rates(NamedTuple):
    folds: float
    raises: float


class BettingRange:
    """One player's weights over a street's hands, best first, summing to 1."""

    def __init__(self, weights: Floats, ranks: Floats, habits: Habits) -> None:
        self.weights: Floats = weights / weights.sum()
        self.ranks = ranks
        self.habits = habits
        self.mean_rank = float(self.weights @ ranks)
        self._cumulative = np.cumsum(self.weights, dtype=np.float64)

    def rates(self, spot: Situation) -> Rates:
        """How often this range folds and raises in a spot."""
        raises = rate(self.habits, priors.raising(spot)) if spot.can_raise else 0.0
        folds = rate(self.habits, priors.folding(spot)) if spot.price else 0.0
        if spot.street != PREFLOP:
            # People go by their cards too: a weak range folds more than its share, and bets less.
            weakness = self._weakness(spot)
            folds, raises = scale_odds(folds, weakness**0.85), scale_odds(raises, weakness**-0.8)
        return Rates(folds, min(raises, 0.995 * (1 - folds)))

    def staying(self, spot: Situation, rates: Rates) -> Floats:
        """The weights that check or call."""
        stays = 1 - rates.folds
        raised = min(rates.raises, 0.5 * stays)
        slow = 1 - (1 - _SLOW_PLAYS) * min(1.0, raised / (0.08 if spot.raises else 0.25))
        top = min(raised, 0.3)
        blur = _BLUR * min(stays - 1.5 * top, rates.folds)
        knots = (0.5 * top, 1.5 * top, stays - blur, stays + blur + 1e-6)
        return self._reweighted(knots, (slow, 1, 1, _LEAST_LIKELIHOOD if rates.folds else 1))

    def raising(self, step: BettingStep, rates: Rates) -> Floats:
        """The weights that make this bet or raise."""
        width = rates.raises * self._as_large(step)
        if step.spot.street == PREFLOP:
            width = max(width, 0.04)
            blur = 0.8 * min(width, 1 - width)
            return self._reweighted((width - blur, width + blur + 1e-6), (1, 0.12 * width))
        value, bluffs = self._value_and_bluffs(step, width)
        # Each of the other hands bluffs at this rate. On the river it is the worst that do.
        air = min(1.0, value * bluffs / (1 - bluffs) / (1 - value))
        skew = min(air, 1 - air) * (0.8 if step.spot.street == RIVER else -0.3)
        return self._reweighted((0.3 * value, 1.7 * value, 1), (1, air - skew, air + skew))

    def after(self, step: BettingStep) -> "BettingRange":
        rates = self.rates(step.spot)
        raised = step.kind == "raise"
        weights = self.raising(step, rates) if raised else self.staying(step.spot, rates)
        return BettingRange(weights, self.ranks, self.habits)

    def _as_large(self, step: BettingStep) -> float:
        """The share of the player's raises that are about this size or more."""
        if step.spot.street == PREFLOP:
            return rate(self.habits, priors.SHOVES) if priors.is_shove(step) else 1.0
        # No jumps, or one chip more would buy a bluff far more respect.
        large, over = rate(self.habits, priors.LARGE_BETS), rate(self.habits, priors.OVERBETS)
        return float(np.interp(step.size, (0.4, 0.9, 1.05, 1.8), (1, large, large, over)))

    def _value_and_bluffs(self, step: BettingStep, width: float) -> tuple[float, float]:
        """The top share of the range that bets for value, and the share of bets that bluff."""
        spot, size = step.spot, min(step.size, 6.0)
        prior = priors.raising(spot)
        eagerness = (
            odds_ratio(self.habits, "betting") * odds_ratio(self.habits, prior.habit)
        ) ** 0.5
        eagerness = min(1.0, eagerness * context_odds_ratio(self.habits, prior))
        value = (
            (_VALUE_RAISES if spot.raises else _VALUE_BETS)
            / (1 + size)
            / (0.65 + 0.35 * spot.opponents)
        )
        value = min(0.5, value * eagerness**0.7 * self._weakness(spot) ** -0.4)
        # A balanced bettor bluffs just enough that calling with a bluff-catcher breaks even.
        balanced = size / (1 + 2 * size) * (_RAISE_BLUFFS if spot.raises else _BET_BLUFFS)
        bluffs = max(scale_odds(balanced, eagerness), 1 - value / max(width, value))
        return value, scale_odds(
            bluffs, odds_ratio(self.habits, priors.bluffing(step).habit) ** _TRUST_IN_SHOWDOWNS
        )

    def _weakness(self, spot: Situation) -> float:
        """Above 1 if this range is weaker than is usual in such a spot."""
        usual = _USUAL_RANK[spot.street] * (0.6 if spot.raises > 1 else 1.0)
        return self.mean_rank / usual

    def _reweighted(self, knots: tuple[float, ...], likelihoods: tuple[float, ...]) -> Floats:
        """The weights times a likelihood, which is linear between knots from 0 (best) to 1.

        Knots (0.1, 0.3) with likelihoods (1, 0) keep the top 10% of the range whole, halve the
        hand at 20%, and drop all from 30% on.
        """
        return self.weights * np.interp(self._cumulative, knots, likelihoods).astype(np.float32)


def read_range(history: BettingHistory, board: Cards, player: int, habits: Habits) -> BettingRange:
    """A player's range after all their steps, over `hands_in_order(board)`."""
    return range_after(
        tuple([step for step in history.steps if step.player == player]), board, habits
    )


@lru_cache(maxsize=256)  # each turn adds only a step or two to the last turn's range
def range_after(steps: tuple[BettingStep, ...], board: Cards, habits: Habits) -> BettingRange:
    street = BOARD_SIZES.index(len(board))
    if steps and steps[-1].spot.street == street:
        return range_after(steps[:-1], board, habits).after(steps[-1])
    hands, ranks = hands_in_order(board)
    weights = sample().weights
    if board:
        earlier = board[: BOARD_SIZES[street - 1]]
        weights = np.zeros_like(weights)
        weights[hands_in_order(earlier)[0]] = range_after(steps, earlier, habits).weights + 1e-12
    return BettingRange(weights[hands], ranks, habits)


def hands_in_order(board: Cards) -> tuple[Indices, Floats]:
    """The sample's hands that a board leaves possible, best first, and each one's top share."""
    if not board:
        return _starting_order()
    return texture(board).best_first, texture(board).ranks


@cache
def _starting_order() -> tuple[Indices, Floats]:
    order = np.argsort(sample().top_shares, kind="stable")
    return order, sample().top_shares[order]
