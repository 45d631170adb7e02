"""Our odds beside their peers': `python -m benchmarks.odds`. `docs/odds.md` gives the method."""

import compileall
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from math import hypot
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
import poker_equity
from phevaluator import _pheval

import omaha
from benchmarks import engine
from benchmarks.report import Row, ratio_row, report
from omaha.cards import names
from omaha.odds.calculator import equity
from omaha.odds.many import evaluate_many
from omaha.ranking import STRONGEST

ROUNDS = 5
RANDOM = "****"
PEER_SCRIPT = """
import poker_equity, sys
print(poker_equity.exact_from_text("omaha", sys.argv[1:])["win_count"])
"""

# Unseeded: each run has inputs that neither side has met.
rng = np.random.default_rng()


def timed(work: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[float, Any]:
    start = perf_counter()
    result = work(*arguments, **options)
    return perf_counter() - start, result


def fresh_hands(count: int) -> list[str]:
    return ["".join(names(hole)) for hole in rng.permutation(52).reshape(-1, 4)[:count]]


def require(agree: bool, about: object) -> None:
    if not agree:
        sys.exit(f"The answers differ: {about}")


def per_second(count: int, seconds: list[float]) -> float:
    return count / median(seconds)


def rate_row(work: str, ours: float, theirs: float, least: float) -> Row:
    return ratio_row(work, f"{ours / 1e6:.3g}M/s", f"{theirs / 1e6:.3g}M/s", ours / theirs, least)


def time_row(work: str, ours: float, theirs: float, least: float) -> Row:
    return ratio_row(work, f"{ours * 1e3:,.1f} ms", f"{theirs * 1e3:,.0f} ms", theirs / ours, least)


def exact_preflop() -> Row:
    equity(fresh_hands(2))
    ours, theirs = [], []
    for _ in range(2 * ROUNDS):
        hands = fresh_hands(2)
        their_time, expected = timed(poker_equity.exact_from_text, "omaha", hands)
        our_time, answer = timed(equity, hands, threads=1)
        counts = [(player.wins, player.ties) for player in answer.players]
        require(
            counts == list(zip(expected["win_count"], expected["tie_count"], strict=True)), hands
        )
        ours.append(our_time)
        theirs.append(their_time)
    work = "Exact heads-up preflop equity, against poker-equity"
    return time_row(work, float(np.mean(ours)), float(np.mean(theirs)), 150)


def sampled(opponents: int, trials: int) -> Row:
    equity([RANDOM] * 2, trials=trials)
    ours, theirs = [], []
    for _ in range(ROUNDS):
        hands = fresh_hands(1) + [RANDOM] * opponents
        our_time, answer = timed(equity, hands, trials=trials, threads=1)
        their_time, expected = timed(
            poker_equity.chunk_from_text, "omaha", hands, samples=trials, threads=1
        )
        mine, peer = answer.players[0], expected["players"][0]
        error = hypot((mine.interval[1] - mine.interval[0]) / 3.92, peer["std_error"])
        require(abs(mine.equity - peer["equity"]) < 5 * error, hands)
        ours.append(our_time)
        theirs.append(their_time)
    work = f"Trials of one hand and {opponents} random, against poker-equity"
    return rate_row(work, per_second(trials, ours), per_second(trials, theirs), 15)


def fresh_deals(count: int) -> np.ndarray:
    """Five board cards and four private ones in each row, and no two rows alike."""
    decks = np.tile(np.arange(52, dtype=np.uint8), (count + 1000, 1))
    deals = rng.permuted(decks, axis=1)[:, :9]
    keys = sum(deals[:, at].astype(np.int64) << 6 * at for at in range(9))
    return deals[np.sort(np.unique(keys, return_index=True)[1])[:count]]


def many_hands(count: int = 1_000_000) -> Row:
    ours, theirs = [], []
    for _ in range(ROUNDS):  # The median leaves out the first call, which loads the kernel.
        deals = fresh_deals(count)
        our_time, found = timed(evaluate_many, deals[:, 5:].copy(), deals[:, :5].copy())
        their_time, expected = timed(list, starmap(_pheval.evaluate_omaha_cards, deals.tolist()))
        require(np.array_equal(STRONGEST + 1 - found, expected), "evaluate_many")
        ours.append(our_time)
        theirs.append(their_time)
    work = "A million distinct hands, against phevaluator"
    return rate_row(work, per_second(count, ours), per_second(count, theirs), 15)


def whole_process(label: str, option: str) -> Row:
    """Each of our runs is the first of a new copy, which has bytecode, as pip leaves it, only."""
    run = partial(subprocess.check_output, text=True)
    ours, theirs = [], []
    for _ in range(ROUNDS):
        hands = fresh_hands(2)
        with tempfile.TemporaryDirectory() as folder:
            unused = shutil.ignore_patterns("__pycache__", "static")
            shutil.copytree(Path(omaha.__file__).parent, Path(folder, "omaha"), ignore=unused)
            compileall.compile_dir(folder, quiet=1)
            command = [sys.executable, "-m", "omaha", "equity", *hands, option]
            our_time, printed = timed(run, command, cwd=folder)
        their_time, expected = timed(run, [sys.executable, "-c", PEER_SCRIPT, *hands])
        for wins in json.loads(expected):
            shown = f'"wins":{wins:.0f},' if option == "--json" else f"{wins / 1_086_008:.2%}"
            require(shown in printed, hands)
        ours.append(our_time)
        theirs.append(their_time)
    work = f"A whole process, first run, {label}, against a poker-equity script"
    return time_row(work, median(ours), median(theirs), 1)


def two_threads(trials: int = 50_000_000) -> Row:
    """The median pair of runs: a virtual machine's speed drifts, but little within a pair."""
    pairs = []
    for seed in range(2 * ROUNDS + 1):
        play = partial(equity, [*fresh_hands(1), RANDOM], trials=trials, seed=seed)
        (alone, expected), (together, answer) = timed(play, threads=1), timed(play, threads=2)
        require(answer == expected, "one thread and two")
        pairs.append((alone / together, alone, together))
    _, alone, together = sorted(pairs)[ROUNDS]
    return rate_row("Trials on two threads, against one", trials / together, trials / alone, 1.7)


def rows() -> Iterator[Row]:
    yield exact_preflop()
    yield sampled(opponents=1, trials=500_000)
    yield sampled(opponents=5, trials=250_000)
    yield many_hands()
    yield from engine.rows()
    yield whole_process("as JSON", "--json")
    yield whole_process("as a table", "--lang=en")
    yield two_threads()


if __name__ == "__main__":
    report(rows())
