"""The estimate by which a spot is refused, against what is really allocated."""

import tracemalloc

import pytest

from omaha.errors import Refused
from omaha.solver.cfr import PROGRAM_BYTES, Solver, array_bytes
from omaha.solver.solution import Solution
from omaha.solver.spot import read_solver_spot


def solve_and_walk(hands, board, game):
    spot = read_solver_spot([hands] * 2, board, 100, 400, bets=[1], most_raises=1, game=game)
    solver = Solver(spot, threads=2)
    solver.step()
    solution = Solution(solver)
    for line in ("", "check", "check 100"):
        solution.at(line)
    return solver


@pytest.mark.parametrize(
    ("hands", "board", "game"),
    [("A", "Ks8s4d7c2h", "five-hi-lo"), ("*", "Ks9s4d7s2h", "high"), ("1%", "Ks8s4d7c", "hi-lo")],
)
def test_the_estimate_covers_solving_and_walking_with_little_to_spare(hands, board, game):
    solve_and_walk("AAQQ:99%,QQJJ", board, game)  # for the kernels and the tables
    tracemalloc.start()
    try:
        solver = solve_and_walk(hands, board, game)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak <= array_bytes(solver.spot, solver.matchup, 2) <= 1.5 * peak


def test_the_limit_counts_the_program_too():
    spot = read_solver_spot(["AAKK", "QQJJ"], "Ks9s4d7c2h", 100, 100)
    with pytest.raises(Refused) as raised:
        Solver(spot, most_bytes=PROGRAM_BYTES)
    assert raised.value.code == "solve_memory"
