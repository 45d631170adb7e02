"""Discounted CFR (Brown and Sandholm, 2019), over every hand, with the players taking turns.

Each iteration adds to a move's regret what it gains over the hand's current mix, and the next mix
follows the positive regrets. It is the average of those strategies that nears an equilibrium.

A range such as `15%` tells all suits apart, so that no hands merge, though suits that make no flush
hardly change how they play. Such a spot gets a *warm start*: the iterations run on a *draft*, in
which those hands are merged all the same, and the real hands take over its regrets and averages.
That is usually enough. If not, the iterations go on over the real hands. Only those give `bounds`.
"""

from concurrent.futures import ThreadPoolExecutor
from math import comb
from typing import NamedTuple

import numpy as np

from omaha.cards import DECK, Card
from omaha.errors import Refused
from omaha.ranges.weighted import WeightedHands
from omaha.solver.kernels import BEST_RESPONSE, LEARN
from omaha.solver.spot import SolverSpot
from omaha.solver.street import KernelArrays, Street, Traversal
from omaha.sweep import Matchup, Sweep
from omaha.sweep.isomorphism import Floats, fewest_kinds
from omaha.sweep.showdowns import Workspace

ALPHA, BETA, GAMMA = 1.5, 0.0, 2.0
"""How fast positive regrets, negative regrets and past strategies are forgotten."""
CONVERGENCE = 1.5
"""In practice, exploitability falls with about this power of the iterations."""

MOST_BYTES = 2 * 10**9
PROGRAM_BYTES = 250 * 10**6
"""What a solving process holds in any spot: Python, NumPy, Numba's compiler, and our tables."""

_DRAFT_SHARE = 1 / 3  # of the merged hands; a larger draft would not repay its set-up


class Bounds(NamedTuple):
    """The least that the first player's strategy wins, and the most that the second's allows.

    Both are shares of the starting pot. The first player's value at equilibrium lies between them.
    """

    least: float
    most: float

    @property
    def value(self) -> float:
        return (self.least + self.most) / 2

    @property
    def exploitable(self) -> float:
        """What a best response gains, on average over the two seats."""
        return max(0.0, (self.most - self.least) / 2)


class Solver:
    """Building it checks the spot's size and sets its memory aside. Each `step` improves it."""

    def __init__(
        self,
        spot: SolverSpot,
        threads: int = 1,
        most_bytes: int = MOST_BYTES,
        matchup: Matchup | None = None,
    ) -> None:
        self.spot, self.iterations, self._threads = spot, 0, threads
        self.matchup = matchup = matchup or _matchup(spot)
        if (needed := PROGRAM_BYTES + array_bytes(spot, matchup, threads)) > most_bytes:
            most = most_bytes // 10**6
            raise Refused("solve_memory", needed=-(-needed // 10**6), most=most)
        self._t = 0.0  # how many iterations the regrets and averages count as
        self._trust = 1.0  # the share of those that the next one keeps
        self._bounds: Bounds | None = None
        self._workspace = Workspace()
        self._layouts = [
            [KernelArrays.of(round_, player, spot.betting.pot) for player in range(2)]
            for round_ in spot.rounds
        ]
        self.first = self._street(None)
        # Each range sums to 1, so that values keep to one scale.
        self.weights = [it.weights / (it.weights * it.counts).sum() for it in matchup.ranges]
        self._dealt = self._chance_of_a_deal()
        self._rivers = [self._street(cards[0]) for cards in matchup.kinds if len(spot.rounds) > 1]
        # Its threads start when first needed, and end once the solver is dropped.
        self._pool = ThreadPoolExecutor(threads)
        self._draft = None if matchup.lossy else self._new_draft(most_bytes - needed)

    def step(self) -> None:
        self.iterations, self._bounds = self.iterations + 1, None
        if self._draft:
            self._draft.step()
            return
        if self._trust < 1:
            for street in (self.first, *self._rivers):
                street.discount(self._trust, self._trust ** (GAMMA + 1))
        t = self._trust * self._t + 1
        self._t, self._trust = t, 1.0
        discounts = t**ALPHA / (t**ALPHA + 1), t**BETA / (t**BETA + 1)
        for player in range(2):
            self.traverse(Traversal(player, LEARN, discounts, t**GAMMA))

    def exploitable(self, target: float) -> float:
        """As in `bounds`; but while a draft is short of the target, its own figure."""
        if self._draft and (drafted := self._draft.bounds().exploitable) > target:
            return drafted
        return self.bounds().exploitable

    def bounds(self) -> Bounds:
        """Found by a best response from each seat, which keeps to the locks. It ends any draft."""
        if draft := self._draft:
            self._draft = None
            self._take_over(draft)
        if self._bounds is None:
            self._bounds = Bounds(1 - self._best_response(1), self._best_response(0))
        return self._bounds

    def street(self, river: Card | None) -> Street:
        return self.first if river is None else self._rivers[self.matchup.kind_of[river]]

    def traverse(self, traversal: Traversal) -> Floats:
        """The values of the player's sequences in the first round, until the next call."""
        reach = self.first.reach(traversal, self.weights[1 - traversal.player])
        if not self._rivers:
            return self.first.values(traversal, reach)
        player, chances = traversal.player, self.spot.rounds[0].chances
        at_roots = self._at_river_roots(reach, 1 - player)
        # The river is any card that is on no board and in neither hand.
        cards = len(DECK) - len(self.spot.board) - 2 * self.spot.variant.hole_size

        def on_river(street: Street, kind_size: int) -> Floats:
            values = street.values(traversal, street.reach(traversal, at_roots))
            not_held = kind_size * street.sweep.counts[player] / self.first.sweep.counts[player]
            return values[: len(chances)] * (not_held / cards)

        each = self._pool.map if self._threads > 1 else map
        later = sum(each(on_river, self._rivers, self.matchup.sizes))
        rows = [node.sequences[player] for node in chances]
        return self.first.values(traversal, reach, (rows, np.asarray(later)))

    def values_on(self, river: Card | None, traversal: Traversal) -> Floats:
        """The same in the round of one river card, or else in the first."""
        if river is None:
            return self.traverse(traversal)
        opponent, street = 1 - traversal.player, self.street(river)
        reach = self.first.reach(traversal, self.weights[opponent])
        at_roots = self._at_river_roots(reach, opponent)
        return street.values(traversal, street.reach(traversal, at_roots))

    def _new_draft(self, spare_bytes: int) -> "Solver | None":
        if len(self.matchup.kinds) == fewest_kinds(self.spot.board):
            return None
        lossy = _matchup(self.spot, lossy=True)
        few, many = (sum(len(it.holes) for it in one.ranges) for one in (lossy, self.matchup))
        if few > _DRAFT_SHARE * many or array_bytes(self.spot, lossy, self._threads) > spare_bytes:
            return None
        return Solver(self.spot, self._threads, PROGRAM_BYTES + spare_bytes, lossy)

    def _take_over(self, draft: "Solver") -> None:
        """A draft that is 8 times as exploitable by the real hands as by its own counts as a
        quarter of its iterations, so that further ones soon outweigh it.
        """
        rivers = [cards[0] for cards in self.matchup.kinds] if self._rivers else []
        for player, hands in enumerate(self.matchup.ranges):
            rows = np.empty(len(hands.holes), np.int64)
            rows[hands.row_of] = draft.matchup.ranges[player].row_of
            scales = self.weights[player] / draft.weights[player][rows]
            for river in (None, *rivers):
                self.street(river).take_over(draft.street(river), player, rows, scales)
        drafted, real = draft.bounds().exploitable, self.bounds().exploitable
        self._t = draft.iterations
        self._trust = (drafted / real) ** (1 / CONVERGENCE) if real > drafted else 1.0

    def _at_river_roots(self, reach: Floats, player: int) -> Floats:
        return reach[[node.sequences[player] for node in self.spot.rounds[0].chances]]

    def _best_response(self, player: int) -> float:
        values = self.traverse(Traversal(player, BEST_RESPONSE))[0]
        own = self.weights[player] * self.matchup.ranges[player].counts
        return float((own * values).sum()) / self._dealt

    def _chance_of_a_deal(self) -> float:
        """That a hand from each range share no card."""
        both = np.array([np.ones_like(self.weights[1]), self.weights[1]])
        _, (hands, weight) = self.first.sweep.run(0, both, workspace=self._workspace)
        chance = float((self.weights[0] * self.matchup.ranges[0].counts * weight).sum())
        if hands.max() < 0.5 or chance <= 0:
            raise Refused("solve_clash")
        return chance

    def _street(self, river: Card | None) -> Street:
        at = river is not None
        sweep = Sweep(self.matchup, river, hi_lo=self.spot.variant.hi_lo)
        locks = [lock for lock in self.spot.locks if lock.river == river]
        round_, layouts = self.spot.rounds[at], self._layouts[at]
        return Street(round_, layouts, self.matchup, sweep, locks, self._workspace)


def _matchup(spot: SolverSpot, lossy: bool = False) -> Matchup:
    """A lock tells its hands apart from the others, and its river card too."""
    bound = [spot.ranges[lock.node.player].holes[lock.hands] for lock in spot.locks]
    also = [WeightedHands(holes, np.ones(len(holes))) for holes in bound]
    rivers = tuple(lock.river for lock in spot.locks if lock.river is not None)
    return Matchup(spot.ranges, spot.board, also=also, apart=rivers, lossy=lossy)


def array_bytes(spot: SolverSpot, matchup: Matchup, threads: int) -> int:
    """At least the most that the arrays take at once, while solving or walking the solution."""
    merged, real = ([len(it.holes) for it in ranges] for ranges in (matchup.ranges, spot.ranges))
    size, halves = spot.variant.hole_size, 1 + spot.variant.hi_lo
    parts = min(sum(merged) * 2**size, comb(len(matchup.kinds) + size - 1, size - 1))
    # Each merged hand's parts, with a spare copy while they are numbered, and each real hand.
    needed = sum(merged) * 8 * 2**size + sum(real) * 20
    for round_, boards in zip(spot.rounds, [1, len(matchup.kinds)], strict=False):
        needed += boards * parts * 8
        for sequences, hands in zip(round_.sequences, merged, strict=True):
            # Regrets and averages, counts and locks, and the sweep's order in each half of the pot.
            needed += boards * hands * (sequences * 8 + 12 + halves * 6)
        # Each thread's reach, values and two results of the sweep, and the sweep's own lanes. The
        # thread that walks the solution comes on top of those that share out the rivers.
        workspaces = threads + 1 if boards > 1 and threads > 1 else 1
        needed += workspaces * (max(merged) * (max(round_.sequences) * 32 + 128) + parts * 64)
    # A node is shown over real hands, and the last one is kept until the next is ready: each hand's
    # frequency and value for each move, and its classes and sums.
    moves = max((len(node.moves) for it in spot.rounds for node in it.decisions), default=0)
    return int(needed + max(real) * (moves * 40 + 150))
