"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019) for one betting round.

Two players each hold one of a list of hands. The game is a tree of `Fork`s and `Ending`s, and two
matrices: which pairs of hands can be held together, and who wins.

The tree is walked only once. Each player's moves are numbered, and a round of the solver is a few
products of arrays with a row for each move and a column for each hand. Row 0 stands for the start.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float32]

_LEAST_ROUNDS, _CHECK_EVERY = 40, 10


class Ending(NamedTuple):
    """Each player gains their `sure` chips, and the better hand takes the `pot`."""

    sure: tuple[float, float]
    pot: float = 0.0


@dataclass(eq=False)
class Fork:
    player: int
    branches: "list[Fork | Ending]"


class _Side:
    """One player's moves, regrets and average strategy."""

    def __init__(self, weights: ArrayLike, outcomes: Floats) -> None:
        self.weights = np.asarray(weights / np.sum(weights), np.float32)
        self.outcomes = outcomes  # the other's hands twice, for fits and then wins, by our hands
        self.rows: dict[Fork, slice] = {}
        self.parents, self.depths = [0], [0]

    def add(self, fork: Fork, parent: int) -> range:
        rows = range(len(self.parents), len(self.parents) + len(fork.branches))
        self.rows[fork] = slice(rows.start, rows.stop)
        self.parents += [parent] * len(rows)
        self.depths += [self.depths[parent] + 1] * len(rows)
        return rows

    def begin(self, others_rows: int) -> None:
        count, parents = len(self.parents), np.array(self.parents)
        self.payoffs = np.zeros((count, 2, others_rows), np.float32)
        self.siblings = np.eye(count, dtype=np.float32)
        for rows in self.rows.values():
            self.siblings[rows, rows] = 1
        depths = [np.flatnonzero(np.equal(self.depths, at + 1)) for at in range(max(self.depths))]
        above = np.eye(count, dtype=np.float32)
        self.levels = [(rows, parents[rows], above[:, parents[rows]]) for rows in depths]
        self.regrets = np.zeros((count, len(self.weights)), np.float32)
        self.total = np.zeros_like(self.regrets)
        self.strategy = self.normalised(self.regrets)
        self.reach = self.reach_of(self.strategy)

    def normalised(self, amounts: Floats) -> Floats:
        positive = np.maximum(amounts, np.float32(1e-9))
        return np.asarray(positive / (self.siblings @ positive))

    def reach_of(self, strategy: Floats) -> Floats:
        """How often each hand makes each move and all of its own before it."""
        reach = strategy.copy()
        for rows, parents, _ in self.levels[1:]:
            reach[rows] *= reach[parents]
        return reach

    def gains(self, others_reach: Floats) -> Floats:
        """What each hand gets from the endings that follow each move with no more of its own."""
        stakes = self.payoffs.reshape(-1, len(others_reach)) @ others_reach
        return stakes.reshape(len(self.parents), -1) @ self.outcomes

    def learn(self, gains: Floats, round_: int) -> None:
        for rows, _, to_parents in reversed(self.levels):
            gains += to_parents @ (self.strategy[rows] * gains[rows])
        self.regrets += gains - self.siblings @ (self.strategy * gains)
        kept = round_**1.5 / (round_**1.5 + 1)
        self.regrets *= np.where(self.regrets > 0, np.float32(kept), np.float32(0.5))
        self.strategy = self.normalised(self.regrets)
        self.reach = self.reach_of(self.strategy)
        self.total += round_**2 * self.reach

    def average(self) -> None:
        """It is the average over the rounds that converges, not the latest strategy."""
        self.solved = self.normalised(self.total)
        self.solved_reach = self.reach_of(self.solved)


class Solution:
    """`fits` is 1 where two hands share no card; `wins` is 1, 0 or -1 for player 0's hand.

    It takes so many `rounds`, or fewer if a best response then gains less than `tolerance`.
    """

    def __init__(
        self,
        root: Fork,
        weights: tuple[ArrayLike, ArrayLike],
        fits: Floats,
        wins: Floats,
        rounds: int,
        tolerance: float = 0,
    ) -> None:
        wins = wins * fits
        self._fits = fits, fits.T
        outcomes = np.concatenate([fits.T, wins.T]), np.concatenate([fits, -wins])
        self._sides = first, second = tuple(map(_Side, weights, outcomes))
        self._lead_up: dict[Fork, tuple[int, int]] = {}
        endings: list[tuple[Ending, tuple[int, int]]] = []
        self._number(root, (0, 0), endings)
        self._stakes = sum(endings[0][0].sure) + endings[0][0].pot  # the same at every ending
        first.begin(len(second.parents))
        second.begin(len(first.parents))
        for ending, last in endings:
            for player, side in enumerate(self._sides):
                payoff = ending.sure[player] + ending.pot / 2, ending.pot / 2
                side.payoffs[last[player], :, last[1 - player]] = payoff
        for round_ in range(1, rounds + 1):
            for side, other in ((first, second), (second, first)):
                side.learn(side.gains(other.reach * other.weights), round_)
            if round_ in (*range(_LEAST_ROUNDS, rounds, _CHECK_EVERY), rounds):
                for side in self._sides:
                    side.average()
                if self.exploitable < tolerance:
                    break

    @property
    def exploitable(self) -> float:
        """What a best response gains over the solution, on average over the two seats."""
        return (self.best_response(0) + self.best_response(1) - self._stakes) / 2

    def frequencies(self, fork: Fork) -> Floats:
        """How often each hand takes each branch: (branches, hands)."""
        side = self._sides[fork.player]
        return side.solved[side.rows[fork]]

    def reach(self, fork: Fork, player: int) -> Floats:
        """How often each of a player's hands makes their moves on the way to a fork."""
        return np.asarray(self._sides[player].solved_reach[self._lead_up[fork][player]])

    def values(self, fork: Fork) -> Floats:
        """What each branch is worth to each hand that plays on as well as it can."""
        player, other = fork.player, 1 - fork.player
        met = self._fits[player] @ (self.reach(fork, other) * self._sides[other].weights)
        gains = self._best_gains(player)[self._sides[player].rows[fork]]
        return np.asarray(gains / np.maximum(met, 1e-20), np.float32)

    def best_response(self, player: int) -> float:
        """The most that a player could gain against the other's strategy."""
        own, others = (self._sides[at].weights for at in (player, 1 - player))
        return float(self._best_gains(player)[0] @ own / (own @ self._fits[player] @ others))

    def _best_gains(self, player: int) -> Floats:
        side, other = self._sides[player], self._sides[1 - player]
        gains = side.gains(other.solved_reach * other.weights)
        for rows in reversed(side.rows.values()):
            gains[side.parents[rows.start]] += gains[rows].max(0)
        return gains

    def _number(
        self,
        node: Fork | Ending,
        last: tuple[int, int],
        endings: list[tuple[Ending, tuple[int, int]]],
    ) -> None:
        """`last` is each player's latest move on the way here."""
        if isinstance(node, Ending):
            endings.append((node, last))
            return
        self._lead_up[node] = last
        rows = self._sides[node.player].add(node, last[node.player])
        for row, branch in zip(rows, node.branches, strict=True):
            self._number(branch, (last[0], row) if node.player else (row, last[1]), endings)
