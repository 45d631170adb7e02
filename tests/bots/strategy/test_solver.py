"""The river solver, on games whose answers are known and on real rivers."""

import numpy as np
import pytest

from omaha.bots.strategy.analysis import FULL_EFFORT, analyse, solve_river
from omaha.bots.strategy.cfr import Ending, Fork, Solution
from omaha.bots.strategy.inference import infer
from omaha.bots.strategy.line import Line
from omaha.bots.strategy.river import solve
from omaha.ranges.classes import categories
from omaha.ranking.fives import CATEGORIES
from omaha.rules import CALL, FOLD
from tests.support.spots import turn

TO_THE_RIVER = "6 call check 8 call check check"
FLUSH = CATEGORIES.index("flush")


def bet_into(pot, bet, bettor):
    """The other player folds or calls."""
    folded = Ending((0, pot) if bettor else (pot, 0))
    return Fork(1 - bettor, [folded, Ending((-bet, -bet), pot + 2 * bet)])


@pytest.mark.parametrize("bet", [0.5, 1, 2])
def test_the_nuts_or_air_against_a_bluff_catcher(bet):
    facing = bet_into(1, bet, bettor=0)
    root = Fork(0, [Ending((0, 0), 1), facing])
    fits, wins = np.ones((2, 1), np.float32), np.array([[1], [-1]], np.float32)
    solved = Solution(root, (np.ones(2), np.ones(1)), fits, wins, 500)
    assert solved.frequencies(root)[1] == pytest.approx([1, bet / (1 + bet)], abs=0.01)
    assert solved.frequencies(facing)[1] == pytest.approx([1 / (1 + bet)], abs=0.01)
    assert solved.values(facing)[:, 0] == pytest.approx([0, 0], abs=0.01)


def test_kuhn_poker_costs_the_first_player_an_eighteenth():
    root = Fork(0, [Fork(1, [Ending((0, 0), 2), bet_into(2, 1, 1)]), bet_into(2, 1, 0)])
    wins = np.sign(np.subtract.outer(range(3), range(3))).astype(np.float32)
    solved = Solution(root, (np.ones(3), np.ones(3)), np.abs(wins), wins, 500)
    assert solved.best_response(0) == pytest.approx(1 - 1 / 18, abs=0.002)
    assert solved.best_response(1) == pytest.approx(1 + 1 / 18, abs=0.002)


@pytest.mark.parametrize("board", ["Jh8h2h3c4d", "KsKd7c9h2s", "Qc9d6s5h2d"])
@pytest.mark.parametrize("river", ["", "check", "17", "check 20 75"])
def test_a_real_river_leaves_a_best_response_under_half_a_percent(board, river):
    view = turn(["", ""], board, f"{TO_THE_RIVER} {river}")
    assert solve_river(view, FULL_EFFORT).exploitable < 0.005


def test_too_few_rounds_leave_more():
    view = turn(["", ""], "Jh8h2h3c4d", TO_THE_RIVER)
    assert solve_river(view, FULL_EFFORT._replace(river_rounds=4)).exploitable > 0.02


def test_a_call_that_ends_the_hand_is_worth_its_chance_of_the_pot():
    view = turn(["", "Th9hAcKd"], "Jh8h2h3c4d", f"{TO_THE_RIVER} 186")
    analysis = analyse(view)
    assert analysis.weigh(FOLD).value == 0
    assert analysis.weigh(CALL).value == pytest.approx(analysis.chance * 400 - 186, abs=0.01)


def test_a_bet_is_taken_to_hold_bluffs_even_where_the_master_has_none():
    history, view = Line.of(turn(["", "KsKd9c7c"], "Jh8h2h3c4d", f"{TO_THE_RIVER} 28")).replay()
    ours, theirs = (
        infer(tuple(it for it in history if it.before.to_act == player), view.board, 1200)
        for player in (1, 0)
    )
    steps = theirs.steps.copy()
    steps[-1] = steps[-2] * (categories(theirs.holes, view.board) >= FLUSH)
    # Kings beat only bluffs, and the master is here made to bet nothing but flushes.
    assert solve(view, history, [ours, theirs._replace(steps=steps)], FULL_EFFORT).chance > 0.1
