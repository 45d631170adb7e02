"""The river with two players left, solved.

The first solve starts where the two were left alone on the river, with the bets that were really
made among its sizes. It tells which hands a perfect player would have brought this far. Since no
opponent is perfect, and a perfect one may never take this line at all, those are mixed with the
master's. The second solve starts from the turn at hand, and gives the values.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from omaha.bots.master.policy import Decision
from omaha.bots.sizes import raise_by
from omaha.bots.strategy.cfr import Ending, Fork, Solution
from omaha.bots.strategy.inference import Inference
from omaha.bots.strategy.line import Played
from omaha.bots.strategy.options import Choice, Effort, pot_share
from omaha.ranges.classes import made
from omaha.ranges.masks import CardArray
from omaha.ranges.weighted import WeightedHands, Weights, masks_of, thin
from omaha.rules import FOLD, Hand, Move, SeatView, act, cut_pots
from omaha.variants import FULL_BOARD

_SIZES = ((0.5, 1.0), (1.0,))  # in pots, for a bet and for a raise; the next raise is the most
# The solver's say in the ranges. Against one bet it has most, since whoever reads the master's
# habits into that bet is easy to bluff. The master raises as a bluff less than the solver does.
_SOLVER_SHARE, _SOLVER_SHARE_FACING_A_BET = 0.2, 0.8
_FOR_VALUE = 0.2  # of a range
_STRAY = 0.004
_TOLERANCE = 0.004  # of the pot


class Solved(NamedTuple):
    """The options have no `error` yet."""

    options: tuple[Choice, ...]
    chance: float
    opponent: WeightedHands
    exploitable: float  # what a best response would gain, as a share of the pot


class _Drawn(NamedTuple):
    """A player's hands, with their weights before the solved moves and, by the master, now."""

    holes: CardArray
    before: Weights
    now: Weights


def is_solvable(hand: Hand) -> bool:
    return len(hand.board) == FULL_BOARD and len(hand.live) == 2


def solve(
    view: SeatView, history: Sequence[Played], inferred: Sequence[Inference], effort: Effort
) -> Solved:
    """`inferred` is our player's range and then the opponent's, as each looks to the other."""
    players = view.player, sum(view.hand.live) - view.player
    line = [played for played in history if is_solvable(played.before)]
    rng = np.random.default_rng(view.board)
    ours, theirs = (
        _draw(it, sum(played.before.to_act == player for played in line), effort.river_hands, rng)
        for player, it in zip(players, inferred, strict=True)
    )
    # The hand that we hold goes last and weighs nothing: it learns its play, and alters no other.
    holes = np.vstack([ours.holes, np.array(view.hole, np.uint8)])
    ours = _Drawn(holes, np.append(ours.before, 0), np.append(ours.now, 0))
    fits = (masks_of(ours.holes)[:, None] & masks_of(theirs.holes) == 0).astype(np.float32)
    gaps = made(ours.holes, view.board)[:, None] - made(theirs.holes, view.board)
    wins = np.sign(gaps).astype(np.float32)

    weights = ours.now, theirs.now
    if line:
        tree = _Tree(line[0].before, players, [played.move for played in line])
        before = ours.before, theirs.before
        first = Solution(tree.root, before, fits, wins, effort.river_rounds // 6)
        bets = sum(played.move.kind == "raise" for played in line)
        share = _SOLVER_SHARE_FACING_A_BET if bets == 1 else _SOLVER_SHARE
        ours_now, theirs_now = (
            share * drawn.before * first.reach(tree.reached, side)
            + (1 - share) * drawn.now
            + _polarised(drawn.before, line, players[side])
            for side, drawn in enumerate((ours, theirs))
        )
        weights = ours_now, theirs_now

    moves = list(Decision(view.hand).moves.values())
    root = _Tree(view.hand, players, [], moves).root
    solution = Solution(root, weights, fits, wins, effort.river_rounds, _TOLERANCE)
    met, shares = weights[1] * fits[-1], (wins[-1] + 1) / 2
    frequencies, values = solution.frequencies(root)[:, -1], solution.values(root)[:, -1]
    options = []
    for at, (move, branch) in enumerate(zip(moves, root.branches, strict=True)):
        option = Choice(move, float(frequencies[at]), float(values[at]) * view.pot, 0)
        if move.kind == "raise" and isinstance(branch, Fork):
            folds = solution.frequencies(branch)[0]
            called = float(np.average(shares, weights=met * (1 + 1e-6 - folds)))
            option = option._replace(all_fold=float(np.average(folds, weights=met)), called=called)
        options.append(option)
    return Solved(
        tuple(options),
        float(np.average(shares, weights=met)),
        WeightedHands(theirs.holes, weights[1]).without(view.hole),
        solution.exploitable,
    )


def _polarised(before: Weights, line: Sequence[Played], player: int) -> Weights:
    """The hands behind a bet that neither the solver nor the master would make.

    They are the strongest few, and as many bluffs as the size can carry. So little weight goes to
    them that they count only in such a line.
    """
    bets = [it for it in line if it.before.to_act == player and it.move.kind == "raise"]
    if not bets:
        return np.zeros_like(before)
    pots = pot_share(SeatView(bets[-1].before, player, ()), bets[-1].move)
    value, stronger = _FOR_VALUE / len(bets), (before.cumsum() - before) / before.sum()
    polar = (stronger < value) | (stronger > 1 - value * pots / (1 + pots))
    return np.asarray(_STRAY * before * polar)


def _draw(inferred: Inference, solved_moves: int, count: int, rng: Generator) -> _Drawn:
    before, now = inferred.steps[-1 - solved_moves], inferred.steps[-1]
    # The strongest few make the raises, so they are drawn more finely than they are held.
    strong = before / (before.cumsum() / before.sum() + 0.02)
    picked, chances = thin(np.sum([it / it.sum() for it in (before, now, strong)], 0), count, rng)
    return _Drawn(inferred.holes[picked], before[picked] / chances, now[picked] / chances)


class _Tree:
    """The betting from `hand` on, in pots. It holds `line`, which leads to the fork `reached`."""

    def __init__(
        self,
        hand: Hand,
        players: tuple[int, int],
        line: Sequence[Move],
        first_moves: Sequence[Move] = (),
    ) -> None:
        self._start, self._players = hand, players
        self.root = self._fork(hand, line, first_moves, raises=int(hand.bet > 0))

    def _fork(
        self, hand: Hand, line: Sequence[Move] | None, moves: Sequence[Move], raises: int
    ) -> Fork:
        """`line` is what is left of it, and None once we are off it."""
        fork = Fork(self._players.index(hand.to_act), [])
        if line is not None and not line:
            self.reached = fork
        for move in moves or _menu(hand, raises, line[0] if line else None):
            after = act(hand, move)
            if after.to_act is None:
                fork.branches.append(self._ending(after))
            else:
                rest = line[1:] if line and line[0] == move else None
                fork.branches.append(self._fork(after, rest, (), raises + (move.kind == "raise")))
        return fork

    def _ending(self, hand: Hand) -> Ending:
        sure = [hand.stacks[player] - self._start.stacks[player] for player in self._players]
        contested = 0
        for pot in cut_pots(hand):
            if len(pot.eligible) > 1:
                contested += pot.amount
            else:
                sure[self._players.index(pot.eligible[0])] += pot.amount
        unit = self._start.pot
        return Ending((sure[0] / unit, sure[1] / unit), contested / unit)


def _menu(hand: Hand, raises: int, real: Move | None) -> list[Move]:
    """A fold comes first. A real raise takes the place of any size that is near it."""
    legal = hand.legal
    assert legal is not None
    assert hand.to_act is not None
    moves = [FOLD, legal.check_or_call] if legal.call else [legal.check_or_call]
    if legal.raise_to and raises <= len(_SIZES):
        view = SeatView(hand, hand.to_act, ())
        sizes = _SIZES[raises] if raises < len(_SIZES) else (2.0,)
        moves += [raise_by(view, size) for size in sizes]
    if real and real.kind == "raise":
        moves = [it for it in moves if not 0.7 < (it.to - hand.bet) / (real.to - hand.bet) < 1.4]
        moves.append(real)
    return list(dict.fromkeys(moves))
