"""A player's likely hands, by Bayes' rule.

Each hand is weighed by the chance that the master, holding it, would have made the player's moves.
There are too many hands to ask about them all, and after a few raises nearly all weigh nothing.
So hands are grouped by their strength before the flop and now, a small trial finds the groups
that matter, and the real sample is drawn mostly from those.

Only public facts go in. Nobody's cards are taken out of a range here, since the solver needs each
range as the other player sees it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from omaha.bots.master.actions import FOLD
from omaha.bots.master.bot import RARE
from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision
from omaha.bots.strategy.line import Played
from omaha.cards import DECK, HOLE_SIZE, Cards
from omaha.ranges.classes import made
from omaha.ranges.masks import CardArray
from omaha.ranges.starting import top_shares
from omaha.ranges.weighted import WeightedHands, Weights, masks_of, thin
from omaha.rules import Hand

_POOL = 20  # hands grouped for each that is drawn
_TRIAL = 4  # hands drawn for each in the trial
_STARTS = 1000
_STARTING_CUTS = (0.03, 0.1, 0.3)
_MADE_CUTS = (0.01, 0.03, 0.08, 0.2, 0.5)
_FLOOR = 0.01  # any hand makes a move at least this share as often as the range does
_SLIPS = 0.1  # how much is left of a chance so small that the master would not take it


class Inference(NamedTuple):
    """`holes` go from the strongest to the weakest."""

    holes: CardArray
    steps: Weights  # a row of weights before any move, and one after each of the player's moves

    @property
    def hands(self) -> WeightedHands:
        return WeightedHands(self.holes, self.steps[-1])

    @property
    def likelihood(self) -> float:
        """How often the master plays this way."""
        return float(self.steps[-1].sum() / self.steps[0].sum())


@lru_cache(maxsize=64)
def infer(moves: tuple[Played, ...], board: Cards, count: int) -> Inference:
    """About `count` hands for the player who made these moves."""
    rng = np.random.default_rng([len(moves), *board])
    pool, groups = _pool(board, _POOL * count)
    sizes = np.bincount(groups)
    needs = np.ones(len(sizes))
    if moves:
        tried, _ = thin(sizes.astype(np.float64)[groups] ** -0.75, count // _TRIAL, rng)
        steps = _weigh(pool[tried], np.ones(len(tried)), moves, board)
        earlier = sum(played.before.board != board for played in moves)
        needs = 2 * _needs(steps[-1], groups[tried], sizes)
        needs += _needs(steps[earlier], groups[tried], sizes)
        # The small groups are the strong ones, and no range may lose the nuts to a poor trial.
        needs += 0.1 * len(pool) / len(sizes) / sizes.clip(1)
    drawn, chances = thin(needs[groups], count, rng)
    return Inference(pool[drawn], _weigh(pool[drawn], 1 / chances, moves, board))


def playing_chances(hand: Hand, holes: CardArray) -> Weights:
    """Before the flop, how often the master plays on with each of these hands."""
    return 1 - Decision(hand).policy(see(holes, ())).chances[:, FOLD].astype(np.float64)


@lru_cache(maxsize=64)
def playing_share(hand: Hand) -> float:
    """The same, for all starting hands together."""
    return float(playing_chances(hand, _pool((), _STARTS)[0]).mean())


@lru_cache(maxsize=8)
def _pool(board: Cards, count: int) -> tuple[CardArray, NDArray[np.intp]]:
    """Random hands, strongest first, and the group of each."""
    holes = _any_holes(board, count, np.random.default_rng([0, *board]))
    starts = top_shares(holes)
    order = np.argsort(starts - made(holes, board) if board else starts, kind="stable")
    groups = np.searchsorted(_STARTING_CUTS, starts[order])
    if board:
        standing = np.arange(len(holes)) / len(holes)
        groups += (len(_STARTING_CUTS) + 1) * np.searchsorted(_MADE_CUTS, standing)
    return holes[order], groups


def _any_holes(board: Cards, count: int, rng: Generator) -> CardArray:
    holes = rng.choice(np.setdiff1d(DECK, board).astype(np.uint8), (count, HOLE_SIZE))
    return holes.compress(np.bitwise_count(masks_of(holes)) == HOLE_SIZE, 0)


def _needs(weights: Weights, groups: NDArray[np.intp], sizes: NDArray[np.intp]) -> Weights:
    """How finely to draw each group, 1 on average: by the root mean square of its weights."""
    weights = weights / weights.max()
    squares = np.bincount(groups, weights**2, len(sizes)) + np.mean(weights**2) / 10
    needs = np.sqrt(squares / (np.bincount(groups, minlength=len(sizes)) + 0.1))
    return np.asarray(needs * sizes.sum() / (needs @ sizes))


def _weigh(holes: CardArray, weights: Weights, moves: tuple[Played, ...], board: Cards) -> Weights:
    streets = {len(played.before.board) for played in moves}
    seen = {dealt: see(holes, board[:dealt]) for dealt in streets}
    steps = [weights]
    for before, move in moves:
        decision = Decision(before)
        chances = decision.policy(seen[len(before.board)]).chances
        likely = np.where(chances < RARE, _SLIPS * chances, chances) @ decision.likeness(move)
        floor = _FLOOR * np.average(likely, weights=steps[-1]) + 1e-6
        steps.append(steps[-1] * (likely + floor))
    return np.array(steps)
