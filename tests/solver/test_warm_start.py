"""Ranges that tell suits apart are first solved as if they did not."""

import numpy as np
import pytest

from omaha.cards import read_cards
from omaha.ranges.text import read_range
from omaha.solver.cfr import Solver
from omaha.solver.solution import solve
from omaha.sweep import Matchup
from tests.solver.test_equilibrium import referee_for, strategy_of

RIVER = "Ks9s4d7c2h"


@pytest.fixture
def learnt_on(monkeypatch):
    """For each pass that learns, whether it was a draft's."""
    drafts, traverse = [], Solver.traverse

    def noting(solver, traversal):
        drafts.extend([solver.matchup.lossy] if traversal.weight else [])
        return traverse(solver, traversal)

    monkeypatch.setattr(Solver, "traverse", noting)
    return drafts


def assert_exact(solution):
    referee, strategy = referee_for(solution), strategy_of(solution)
    first, second = (referee.best_response(player, strategy) for player in range(2))
    assert solution.exploitable == pytest.approx((first + second - 1) / 2, abs=1e-9)


def test_a_lossy_merge_keeps_each_ranges_whole_weight():
    board = read_cards(RIVER)
    ranges = [read_range(text).hands(board) for text in ("2%", "AK:$ds@30")]
    for hands, merged in zip(ranges, Matchup(ranges, board, lossy=True).ranges, strict=True):
        assert len(merged.holes) < len(hands.holes) / 3
        assert merged.weights * merged.counts == pytest.approx(
            np.bincount(merged.row_of, hands.weights)
        )


@pytest.mark.parametrize(
    ("board", "ranges"), [(RIVER, ["2%", "3%"]), (RIVER[:8], ["0.2%", "0.4%"])]
)
def test_ranges_by_percent_need_no_iteration_over_the_real_hands(learnt_on, board, ranges):
    solution = solve(ranges, board, 100, 200, bets=[1], most_raises=1, within=1)
    assert set(learnt_on) == {True}
    assert solution.exploitable <= 0.01
    assert_exact(solution)


def test_where_suits_matter_the_real_hands_go_on_to_the_target(learnt_on):
    solution = solve(["AcAd,KcKd,QcJc", "AcK:ds,KdQ:ds"], "Kh9s4d7s2h", 100, 400, bets=[1])
    assert set(learnt_on) == {True, False}
    assert solution.exploitable <= 0.002
    assert_exact(solution)


def test_a_solve_that_is_stopped_in_its_draft_gives_what_was_learnt():
    def stopped_at(last):
        return solve(["2%", "3%"], RIVER, 100, 400, progress=lambda now: now.iterations == last)

    early, later = stopped_at(1), stopped_at(15)
    assert later.iterations == 15
    assert later.exploitable < early.exploitable / 2
    assert_exact(later)
