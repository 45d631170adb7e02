"""How well the coach plays, whether its chances are true, and its speed.

`python -m benchmarks.coach [matches] [chances] [solver] [speed] [--scale 1]`. At a scale of 1, it
takes about three quarters of an hour of processor time, most of it in the matches, which use
every core. Every deal has a seed of its own kind, unused in training.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, count, islice
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.report import Row, report
from omaha import equity
from omaha.bots.arena import Match, play_session
from omaha.bots.arena.match import winnings
from omaha.bots.master.bot import play
from omaha.bots.strategy import analysis, inference
from omaha.bots.strategy.analysis import FULL_EFFORT, analyse, solve_river
from omaha.bots.strategy.cfr import Ending, Fork, Solution
from omaha.bots.strategy.river import is_solvable
from omaha.cards import names
from omaha.coach.advice.adviser import advise
from omaha.coach.advice.grading import past_turns
from omaha.coach.advice.spots import ROUNDS, kind_of
from omaha.odds.exact.counting import chances as exact_chances
from omaha.rules import Game, act, deal

SEED = 3_000_000
FIFTHS = [f"{low}–{low + 20}%" for low in range(0, 100, 20)]


def matches(scale):
    yield duel("expert", round(12_000 * scale), "above 0", lambda low, high: low > 0)
    yield duel("master", round(1500 * scale), "not below 0", lambda low, high: high >= 0)


def duel(rival, hands, target, meets):
    """The arena's match, with the luck of the board taken out as well as that of the deal."""
    match = Match(("coach", rival), hands, SEED)
    with ProcessPoolExecutor() as pool:
        results = [*chain(*pool.map(partial(fair_results, match), match.sessions))]
    deals = [
        25 * (first + second) for first, second in zip(results[::2], results[1::2], strict=True)
    ]
    mean, margin = estimate(deals)
    figure = f"{mean:+.0f} ({mean - margin:+.0f} to {mean + margin:+.0f}), {hands:,} hands"
    work = f"`coach` against `{rival}`, big blinds per 100"
    return Row(work, figure, target, meets(mean - margin, mean + margin))


def fair_results(match, first_deal):
    results = []
    play_session(match, first_deal, lambda played: results.append(fair_result(played)))
    return results


def fair_result(played):
    """The coach's chips, less each street's change in its share of the pot as that then stood.

    The pot is fixed before the cards come, so what is taken away is 0 on average.
    """
    game, coach = played.game, played.seated.index(0)
    turns = past_turns(game.hand)
    chips = winnings(Game(act(turns[-1].hand, turns[-1].move), game.holes, game.runout))[coach]
    board = ()
    for _, hand, _ in turns:
        if hand.board != board:
            before, after = (exact_chances(game.holes, it)[coach] for it in (board, hand.board))
            chips -= hand.pot * (after - before)
            board = hand.board
    return chips


def estimate(sample):
    """The mean, and half the width of its 95% interval."""
    return fmean(sample), 1.96 * stdev(sample) / len(sample) ** 0.5


def masters_turns(name, seats=(2, 2, 6)):
    """Every turn of endless hands between masters."""
    for number in count():
        rng = Random(f"{name} {SEED} {number}")
        game = deal([200] * seats[number % len(seats)], rng=rng)
        while not game.over:
            yield game
            game = game.play(play(game.view(game.to_act), rng))


def chances(scale):
    """The truth is the exact share against the hands that were really held."""
    for size, street in ROUNDS.items():
        spots = (game for game in masters_turns(street) if len(game.hand.board) == size)
        by_fifth = defaultdict(list)
        for game in islice(spots, round((4800 if street == "river" else 1500) * scale)):
            stated, true = stated_and_true(game)
            by_fifth[min(int(5 * stated), 4)].append(100 * (true - stated))
        for fifth, gaps in sorted(by_fifth.items()):
            yield gap_row(f"{street.title()}, stated {FIFTHS[fifth]}", gaps, 5)
    raised = (
        game
        for game in masters_turns("raised", seats=(2,))
        if len(game.hand.board) == 5 and kind_of(game.hand) in ("facing_raise", "facing_reraise")
    )
    pairs = map(stated_and_true, islice(raised, round(250 * scale)))
    yield gap_row("Facing a river raise", [100 * (true - stated) for stated, true in pairs], 10)


def stated_and_true(game):
    live, player = game.hand.live, game.to_act
    stated = analyse(game.view(player), FULL_EFFORT._replace(search=False)).chance
    if len(live) > 2 and not game.hand.board:
        # Counting every board for a full table would take most of the run.
        holes = ["".join(names(game.holes[it])) for it in live]
        return stated, equity(holes, trials=500, seed=SEED).players[live.index(player)].equity
    return stated, exact_chances([game.holes[it] for it in live], game.hand.board)[
        live.index(player)
    ]


def gap_row(work, gaps, most):
    work += ": truth less stated"
    if len(gaps) < 20:
        return Row(work, f"too rare to tell: {len(gaps)} spots")
    mean, margin = estimate(gaps)
    figure = f"{mean:+.1f} ± {margin:.1f} points, {len(gaps):,} spots"
    return Row(work, figure, f"within {most}", abs(mean) <= most)


def solver(scale):
    facing = Fork(1, [Ending((1, 0)), Ending((-1, -1), 3)])
    root = Fork(0, [Ending((0, 0), 1), facing])
    fits, wins = np.ones((2, 1), np.float32), np.array([[1], [-1]], np.float32)
    toy = Solution(root, (np.ones(2), np.ones(1)), fits, wins, FULL_EFFORT.river_rounds)
    bluffs, calls = toy.frequencies(root)[1, 1], toy.frequencies(facing)[1, 0]
    yield Row(
        "The nuts or air, for a bet of the pot: bluffs and calls",
        f"{bluffs:.1%} and {calls:.1%}",
        "50% each",
        max(abs(bluffs - 0.5), abs(calls - 0.5)) < 0.01,
    )
    rivers = (game for game in masters_turns("solver") if is_solvable(game.hand))
    left = [
        solve_river(game.view(game.to_act), FULL_EFFORT).exploitable
        for game in islice(rivers, round(60 * scale))
    ]
    figure = f"at most {max(left):.2%}, and {fmean(left):.2%} on average, in {len(left)} rivers"
    yield Row("Left to a best response, of the pot", figure, "under 0.5%", max(left) < 0.005)


def speed(scale):
    """With nothing cached, since a worker may be new to the hand."""
    times = []
    for game in islice(masters_turns("speed", seats=(2, 6, 2, 6, 2, 9)), round(600 * scale)):
        for cached in (analysis._analyse, inference.infer, inference._pool):
            cached.cache_clear()
        began = process_time()
        advise(game.view(game.to_act))
        times.append(1000 * (process_time() - began))
    median, worst = (quantiles(times, n=100)[at] for at in (49, 98))
    figure = f"{worst:.0f} ms (median {median:.0f} ms, most {max(times):.0f} ms)"
    yield Row("Advice at 2, 6 and 9 seats, 99th percentile", figure, "under 500 ms", worst < 500)


SECTIONS = {section.__name__: section for section in (matches, chances, solver, speed)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", choices=[*SECTIONS, []], default=[])
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample's size")
    asked = parser.parse_args()
    threadpool_limits(1)  # as in the server's workers
    report(row for name in asked.sections or SECTIONS for row in SECTIONS[name](asked.scale))
