"""One round of betting on one board: its regrets, its average strategy, and the passes over it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.solver import kernels
from omaha.solver.locks import FREE, Lock
from omaha.solver.tree import DecisionNode, Round, TerminalNode
from omaha.sweep import Matchup, Sweep
from omaha.sweep.isomorphism import Floats
from omaha.sweep.showdowns import Workspace

Rows = NDArray[np.int64]
Stored = NDArray[np.float32]


class Traversal(NamedTuple):
    """What one pass over the tree does for its player."""

    player: int
    mode: int
    """Learn from the current strategies; or meet the average one, by following or best response."""
    discounts: tuple[float, float] = (1.0, 1.0)
    """For positive regrets, and for negative ones."""
    weight: float = 0.0
    """Of the opponent's current strategy, in their average."""


class KernelArrays(NamedTuple):
    """One player's part of a round, as the kernels read it."""

    nodes: Rows
    swept: Rows
    """The opponent's sequences that lead to a terminal node."""
    terminals: Rows
    """For each terminal node, the player's sequence, and the opponent's place in `swept`."""
    payoffs: Floats
    """For each terminal node, the pots gained for each hand beaten, and for each hand met."""

    @classmethod
    def of(cls, round_: Round, player: int, pot: int) -> "KernelArrays":
        own = [node for node in round_.decisions if node.player == player]
        nodes = [(node.sequences[player], node.rows.start, node.rows.stop) for node in own]
        ends = np.array([node.sequences for node in round_.terminals], np.int64).reshape(-1, 2)
        swept, places = np.unique(ends[:, 1 - player], return_inverse=True)
        payoffs = [_payoffs(node, player, pot) for node in round_.terminals]
        return cls(
            np.array(nodes, np.int64).reshape(-1, 3),
            swept,
            np.column_stack([ends[:, player], places]),
            np.array(payoffs).reshape(-1, 2) / pot,
        )


class Street:
    def __init__(
        self,
        round_: Round,
        layouts: list[KernelArrays],
        matchup: Matchup,
        sweep: Sweep,
        locks: list[Lock],
        workspace: Workspace,
    ) -> None:
        self.sweep, self._layouts, self._workspace = sweep, layouts, workspace
        self._roots = len(round_.roots)
        self._shapes = [(round_.sequences[at], len(sweep.counts[at])) for at in range(2)]
        self._regrets = [np.zeros(shape, np.float32) for shape in self._shapes]
        self._averages = [np.zeros(shape, np.float32) for shape in self._shapes]
        self._locks = [self._lock_rows(player, locks, matchup) for player in range(2)]

    def reach(self, traversal: Traversal, at_roots: Floats) -> Floats:
        """The opponent's weight on each of their sequences, from that at each root."""
        opponent = 1 - traversal.player
        reach = self._array("reach", opponent)
        reach[: self._roots] = at_roots
        nodes, policy = self._layouts[opponent].nodes, self._policy(opponent, traversal.mode)
        kernels.descend(nodes, policy, reach, self._averages[opponent], traversal.weight)
        return reach

    def values(
        self, traversal: Traversal, reach: Floats, later: tuple[list[int], Floats] | None = None
    ) -> Floats:
        """The counterfactual value of each of the player's sequences, in pots.

        `later` has the sequences that end at a chance node, and what they are worth there.
        """
        player, layout = traversal.player, self._layouts[traversal.player]
        values = self._array("values", player)
        values.fill(0)
        if later:
            np.add.at(values, *later)
        beaten, met = self.sweep.run(player, reach, rows=layout.swept, workspace=self._workspace)
        policy = self._policy(player, traversal.mode)
        terminals = layout.terminals, layout.payoffs, beaten, met
        kernels.ascend(layout.nodes, policy, terminals, values, traversal.mode, traversal.discounts)
        return values

    def strategy(self, node: DecisionNode) -> Floats:
        """How often each merged hand makes each move, in the average strategy."""
        shares = np.empty(self._shapes[node.player])
        shares[0] = 1
        alone = np.array([[0, node.rows.start, node.rows.stop]], np.int64)
        policy = self._policy(node.player, kernels.FOLLOW)
        kernels.descend(alone, policy, shares, self._averages[node.player], 0.0)
        return shares[node.rows]

    def take_over(self, draft: "Street", player: int, rows: Rows, scales: Floats) -> None:
        """Give each merged hand all that was learnt for its row there, at its own weight."""
        draft._regrets[player].take(rows, 1, self._regrets[player], "clip")
        draft._averages[player].take(rows, 1, self._averages[player], "clip")
        self._averages[player] *= scales

    def discount(self, regrets: float, averages: float) -> None:
        for player in range(2):
            self._regrets[player] *= regrets
            self._averages[player] *= averages

    def _array(self, name: str, player: int) -> Floats:
        # The turn's arrays must outlast those of its rivers.
        return self._workspace.array(f"{name} {len(self.sweep.board)}", *self._shapes[player])

    def _policy(self, player: int, mode: int) -> tuple[Stored, Rows, Stored]:
        weights = self._regrets if mode == kernels.LEARN else self._averages
        return weights[player], *self._locks[player]

    def _lock_rows(self, player: int, locks: list[Lock], matchup: Matchup) -> tuple[Rows, Stored]:
        """Each sequence's row of fixed frequencies, and those rows. The first is all free."""
        sequences, hands = self._shapes[player]
        own = [lock for lock in locks if lock.node.player == player]
        locked = sorted({row for lock in own for row in lock.node.rows})
        row_of = np.zeros(sequences, np.int64)
        row_of[locked] = range(1, len(locked) + 1)
        fixed = np.full((len(locked) + 1, hands), FREE, np.float32)
        for lock in own:
            bound = matchup.ranges[player].row_of[lock.hands]
            for row, frequency in zip(lock.node.rows, lock.frequencies, strict=True):
                fixed[row_of[row], bound] = frequency
        return row_of, fixed


def _payoffs(node: TerminalNode, player: int, pot: int) -> tuple[int, int]:
    whole, own = pot + sum(node.put_in), node.put_in[player]
    if node.folded is None:
        return whole, -own
    return 0, -own if node.folded == player else whole - own
