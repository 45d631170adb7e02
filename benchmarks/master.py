"""The master's strength and speed: `python -m benchmarks.master [SECTION...] [--game hi-lo]`.

The sections are expert, terms and released, in high; regular, in the other games; and tricks, speed
and response, in all. Released and response need what training does (`docs/training.md`), and
`BFLOAT16=1` speeds up the last on a processor that has it. Weights are chosen on other seeds.
"""

import argparse
import os
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles
from time import process_time
from zlib import crc32

from benchmarks import tricks
from benchmarks.report import Row, report
from omaha.bots.arena import Match, Score, play_session
from omaha.bots.arena.pool import running_scores
from omaha.bots.master.bot import play
from omaha.bots.master.network import trained
from omaha.processes import cores
from omaha.rules import deal
from omaha.variants import Variant

SEEDS = 3_000_000


def against(rival, hands, seats=2, **terms):
    """The masters' mean result and its interval, with masters and rivals in equal numbers.

    Seats of one match are not independent, so an observation is a session's mean over the masters.
    """
    bots = ((rival, "master") * seats)[:seats]
    masters = [seat for seat, bot in enumerate(bots) if bot == "master"]
    match = Match(bots, hands, SEEDS + crc32(repr((bots, terms)).encode()), **terms)
    running = [[Score()] * seats, *running_scores(match, cores())]
    assert not any(score.faults for score in running[-1])
    team = Score()
    for before, after in pairwise(running):
        won = fmean(after[seat].total - before[seat].total for seat in masters)
        team += Score.of_deal(won / (after[0].deals - before[0].deals), [])
    if seats == 2:
        team = running[-1][1]  # each deal is an observation, as in the arena
    low, high = team.interval(match.possible)
    figure = f"{team.bb_per_100:+,.0f} ({low:+,.0f} to {high:+,.0f}), {hands:,} hands"
    return figure, team.bb_per_100, low, high


def expert(game):
    yield from _two_matches("expert", game, (90_000, 30), (24_000, 10))


def regular(game):
    yield from _two_matches("regular", game, (24_000, 50), (12_000, 25))


def _two_matches(rival, game, heads_up, six_seats):
    for seats, (hands, least) in ((2, heads_up), (6, six_seats)):
        terms = {} if game is Variant.HIGH else {"variant": game}
        figure, won, low, _ = against(rival, hands, seats, **terms)
        work = f"`master` against `{rival}`, {seats} seats"
        yield Row(work, figure, f"at least {least}, all above 0", won >= least and low > 0)


def terms(_):
    for work, hands, given in (
        ("`master` against `expert`, 10 big blinds", 15_000, {"depth": 10}),
        ("`master` against `expert`, 500 big blinds", 18_000, {"depth": 500}),
        ("`master` against `expert`, pot-limit", 15_000, {"pot_limit": True}),
        ("4 × `master` against 5 × `expert`", 8910, {"seats": 9}),
    ):
        figure, won, _, _ = against("expert", hands, **given)
        yield Row(work, figure, "a mean of 0 or more", won >= 0)


def all_tricks(game):
    for group, hands in ((tricks.CRUDE, 2400), (tricks.SUBTLE, 4200)):
        for trick in group:
            figure, won, _, _ = against(f"benchmarks.tricks:{trick.__name__}", hands, variant=game)
            yield Row(
                f"`master` against `{trick.__name__}`", figure, "a mean of 0 or more", won >= 0
            )


def speed(variant):
    rng, times, seats = Random(SEEDS), [], variant.most_players()
    for _ in range(200):
        game = deal([rng.randint(20, 1000) for _ in range(seats)], rng=rng, game=variant)
        while not game.over:
            began = process_time()
            move = play(game.view(game.to_act), rng)
            times.append(process_time() - began)
            game = game.play(move)
    median, worst = (1000 * quantiles(times, n=100)[at] for at in (49, 98))
    figure = f"{worst:.1f} ms (median {median:.1f} ms)"
    yield Row(f"A move at {seats} seats, 99th percentile", figure, "under 20 ms", worst < 20)

    match = Match(("master", "master"), 3000, SEEDS, variant=variant)
    began = process_time()
    for first_deal in match.sessions:
        play_session(match, first_deal)
    rate = match.hands / (process_time() - began)
    work = "Heads-up hands a second on one core, `master` in both seats"
    yield Row(work, f"{rate:,.0f}", "at least 300", rate >= 300)


def released(_):
    from benchmarks.released import RELEASE, released_master
    from training.response import duel
    from training.run import use_one_thread

    use_one_thread()
    for players, hands in ((2, 1_000_000), (6, 2_000_000)):
        won, margin = duel(trained(), released_master(), hands, SEEDS, players, greedy=False)
        figure = f"{won:+.1f} ({won - margin:+.1f} to {won + margin:+.1f}), {hands:,} hands"
        work = f"`master` against the master of {RELEASE}, {players} seats"
        yield Row(work, figure, "all above 0", won > margin)


def response(game):
    from training.response import duel, respond
    from training.run import use_one_thread

    use_one_thread()
    trained_response = respond(trained(game), 2_000_000, SEEDS, bool(os.environ.get("BFLOAT16")))
    won, margin = duel(trained_response, trained(game), 400_000, SEEDS + 1)
    figure = f"{won:+.0f} ({won - margin:+.0f} to {won + margin:+.0f}), 400,000 hands"
    most = 25 if game is Variant.HIGH else 60
    yield Row("A response trained on 2 million hands", figure, f"under {most}", won < most)


_IN_ALL = {"tricks": all_tricks, "speed": speed, "response": response}
_IN_HIGH = {"expert": expert, "terms": terms, "released": released}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*")
    parser.add_argument("--game", type=Variant, default=Variant.HIGH)
    asked = parser.parse_args()
    sections = (_IN_HIGH if asked.game is Variant.HIGH else {"regular": regular}) | _IN_ALL
    if not {*asked.sections} <= {*sections}:
        parser.error(f"this game's sections are: {', '.join(sections)}")
    report(row for name in asked.sections or sections for row in sections[name](asked.game))
