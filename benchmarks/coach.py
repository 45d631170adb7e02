"""How well the coach plays, whether its chances are true, and its speed.

`python -m benchmarks.coach [matches] [chances] [speed] [--game hi-lo] [--scale 1]`. High takes
about a quarter of an hour of processor time. No deal's seed is used in training or tuning.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, count, islice
from random import Random
from statistics import fmean, quantiles, stdev
from tempfile import TemporaryDirectory

from msgspec import to_builtins
from threadpoolctl import threadpool_limits

from benchmarks.released import RELEASE
from benchmarks.report import Row, report
from omaha import equity
from omaha.bots import Habits
from omaha.bots.arena import Match, play_session
from omaha.bots.arena.match import winnings
from omaha.bots.roster import choose
from omaha.cards import names
from omaha.coach.advice.spots import ROUNDS
from omaha.coach.analysis.line import Line
from omaha.coach.analysis.strategy import likely_deals
from omaha.odds.exact.counting import chances as exact_chances
from omaha.rules import Game, act, deal, turns
from omaha.variants import Variant

SEED = 3_000_000
FIFTHS = [f"{low}–{low + 20}%" for low in range(0, 100, 20)]


def matches(scale, game):
    """The arena's match, with the luck of the board taken out as well as that of the deal."""
    rival, hands = ("expert", 60_000) if game is Variant.HIGH else ("regular", 12_000)
    match = Match(("coach", rival), round(hands * scale), SEED, variant=game)
    with ProcessPoolExecutor() as pool:
        results = [*chain(*pool.map(partial(fair_results, match), match.sessions))]
    deals = [
        25 * (first + second) for first, second in zip(results[::2], results[1::2], strict=True)
    ]
    mean, margin = estimate(deals)
    figure = f"{mean:+.0f} ({mean - margin:+.0f} to {mean + margin:+.0f}), {match.hands:,} hands"
    work = f"`coach` against `{rival}`, big blinds per 100"
    yield Row(work, figure, "at least 20, all above 0", mean >= 20 and mean > margin)


def fair_results(match, first_deal):
    results = []
    play_session(match, first_deal, lambda played: results.append(fair_result(played)))
    return results


def fair_result(played):
    """The coach's chips, less each street's change in its share of the pot as that then stood.

    The pot is fixed before the cards come, so what is taken away is 0 on average.
    """
    game, coach = played.game, played.seated.index(0)
    made = [*turns(game.hand)]
    chips = winnings(Game(act(made[-1].hand, made[-1].action.move), game.holes, game.runout))[coach]
    board = ()
    for hand in (turn.hand for turn in made):
        if hand.board != board:
            before, after = (
                exact_chances(game.holes, it, (), hand.setup.variant)[coach]
                for it in (board, hand.board)
            )
            chips -= hand.pot * (after - before)
            board = hand.board
    return chips


def estimate(sample):
    """The mean, and half the width of its 95% interval."""
    return fmean(sample), 1.96 * stdev(sample) / len(sample) ** 0.5


def bots_turns(level, name, seats, variant):
    """Every turn of endless hands between bots of one level."""
    for number in count():
        rng = Random(f"{name} {SEED} {number}")
        game = deal([200] * seats[number % len(seats)], rng=rng, game=variant)
        strangers = (Habits(),) * len(game.holes)
        while not game.over:
            yield game
            game = game.play(choose(level, game.view(game.to_act), strangers, rng))


def chances(scale, game):
    """The truth is the exact share against the hands that were really held."""
    for level, seats in (("master", (2, 2, 6)), ("regular", (6,))):
        spots = []
        for size, street in ROUNDS.items():
            on_street = (
                it for it in bots_turns(level, street, seats, game) if len(it.hand.board) == size
            )
            spots += islice(on_street, round((3000 if street == "river" else 1000) * scale))
        by_fifth = defaultdict(list)
        with ProcessPoolExecutor() as pool:
            for stated, true in pool.map(stated_and_true, spots, chunksize=50):
                by_fifth[min(int(5 * stated), 4)].append(100 * (true - stated))
        for fifth, gaps in sorted(by_fifth.items()):
            mean, margin = estimate(gaps)
            work = f"Among `{level}`, stated {FIFTHS[fifth]}: truth less stated"
            figure = f"{mean:+.1f} ± {margin:.1f} points, {len(gaps):,} spots"
            yield Row(work, figure, "within 5", abs(mean) <= 5)


def stated_and_true(game):
    live, player, variant = game.hand.live, game.to_act, game.hand.setup.variant
    stated = likely_deals(Line.of(game.view(player)).canonical()[0].replay()).chance
    if len(live) > 2 and not game.hand.board:
        # Counting every board for a full table would take most of the run.
        holes = ["".join(names(game.holes[it])) for it in live]
        odds = equity(holes, trials=500, seed=SEED, game=variant)
        return stated, odds.players[live.index(player)].equity
    shares = exact_chances([game.holes[it] for it in live], game.hand.board, (), variant)
    return stated, shares[live.index(player)]


# It runs on today's code and on the release's, with caches as a worker has them.
_TIMING = """
import json, sys, time
from omaha.coach.advice.adviser import advise
from omaha.rules import Game, Move, standard_setup
from omaha.variants import Variant
times = []
for variant, stacks, deck, moves in json.load(sys.stdin):
    game = Game.start(standard_setup(stacks, (1, 2), variant=Variant(variant)), deck)
    for move in moves:
        game = game.play(Move(**move))
    began = time.process_time()
    advise(game.view(game.to_act))
    times.append(1000 * (time.process_time() - began))
print(json.dumps(times[1:]))
"""


def speed(scale, game):
    """Advice on the same turns, in high beside the last release's."""
    games = [*islice(bots_turns("master", "speed", (2, 6, 2, 6, 2, 9), game), round(600 * scale))]
    Random(SEED).shuffle(games)  # so that no turn finds the one before it in a cache
    spots = [
        (
            game,
            it.hand.setup.stacks,
            [*chain(*it.holes), *it.runout],
            Line.of(it.view(it.to_act)).moves,
        )
        for it in games
    ]

    def percentiles(**environment):
        done = subprocess.run(
            [sys.executable, "-c", _TIMING],
            input=json.dumps(to_builtins(spots)).encode(),
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"} | environment,
            stdout=subprocess.PIPE,
            check=True,
        )
        return [quantiles(json.loads(done.stdout), n=100)[at] for at in (49, 98)]

    (median, worst), most = percentiles(), 300 if game is Variant.HIGH else 500
    figure = f"{worst:.0f} ms (median {median:.1f} ms)"
    yield Row("Advice at the 99th percentile", figure, f"under {most} ms", worst < most)
    if game is Variant.HIGH:
        with TemporaryDirectory() as folder:
            unpack = f"git archive {RELEASE} src | tar -x -C {folder}"
            subprocess.run(unpack, shell=True, check=True)
            before, _ = percentiles(PYTHONPATH=f"{folder}/src")
        figure = f"{median:.1f} ms against {before:.1f} ms"
        yield Row(f"Advice at the median, beside {RELEASE}", figure, "no more", median <= before)


SECTIONS = {section.__name__: section for section in (matches, chances, speed)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", choices=[*SECTIONS, []], default=[])
    parser.add_argument("--scale", type=float, default=1, help="multiplies every sample's size")
    parser.add_argument("--game", type=Variant, default=Variant.HIGH)
    asked = parser.parse_args()
    threadpool_limits(1)  # as in the server's workers
    chosen = asked.sections or SECTIONS
    report(row for name in chosen for row in SECTIONS[name](asked.scale, asked.game))
