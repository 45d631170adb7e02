"""Training itself, for a few seconds."""

from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
import pytest
import torch
import typer
from threadpoolctl import threadpool_limits
from typer.testing import CliRunner

from omaha.bots.master.holdings import see
from omaha.bots.master.network import Network, trained, weights_file
from omaha.bots.master.policy import Decision
from omaha.cards import DECK, read_cards
from omaha.variants import Variant
from tests.support.spots import played
from training.__main__ import train
from training.learner import Learner
from training.response import duel, respond
from training.run import Plan, Run
from training.selfplay import Lineup, play_hands
from training.simulator import NOBODY
from training.tables import any_tables

WEIGHTS = weights_file(Variant.HIGH)


@pytest.fixture(autouse=True)
def one_thread():
    """As training has it, and all is put back for the tests that follow."""
    with threadpool_limits(1):
        yield
    torch.set_flush_denormal(False)


def finished(run):
    assert list(run.batches())[-1] >= run.plan.hands
    return run.learner.averaged


def test_seconds_of_self_play_beat_the_untrained_network():
    plan = Plan(80_000, seed=1, batch=512, steps=2)
    untrained = Run(plan).learner.averaged
    before, before_margin = duel(untrained, untrained, 8000, seed=2)
    after, after_margin = duel(finished(Run(plan)), untrained, 8000, seed=2)
    assert after - after_margin > max(0, before + before_margin)


def test_a_response_exploits_a_network_that_folds_too_much():
    timid = Run(Plan(1, seed=1)).learner.averaged
    for layers in timid.stages:
        layers[-1][1][:7] = (1.5, 0, -1, -1, -1, -3, -6)
    before, _ = duel(timid, timid, 4000, seed=2)
    after, margin = duel(respond(timid, 160_000, seed=1), timid, 4000, seed=2)
    assert before < 20 < 50 < after - margin


def test_the_magnet_holds_the_policy_near_its_average():
    def drift(magnet):
        plan = replace(Plan.improving(8192, 1, WEIGHTS), batch=512, memory=10, magnet=magnet)
        run = Run(plan, trained())
        finished(run)
        holdings = see([Random(seed).sample(DECK, 4) for seed in range(200)], ())
        latest, averaged = (
            Decision(played(["", ""], "", "").hand, network).policy(holdings).frequencies
            for network in (run.learner.latest, run.learner.averaged)
        )
        return np.abs(latest - averaged).mean()

    assert drift(magnet=2.0) < drift(magnet=0.0) / 2


@pytest.mark.parametrize("kind", [Plan, partial(Plan.improving, start=WEIGHTS)])
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, kind):
    plan = replace(kind(1024, seed=1), batch=256)
    broken = Run(plan)
    batches = broken.batches()
    assert (next(batches), next(batches)) == (256, 512)
    broken.save(tmp_path / "checkpoint.pt")
    resumed = Run(plan)
    resumed.resume(tmp_path / "checkpoint.pt")
    unbroken = finished(Run(plan)).stages
    np.testing.assert_equal(finished(resumed).stages, unbroken)
    other_seed = finished(Run(replace(plan, seed=2))).stages
    assert not np.array_equal(other_seed[0][0][0], unbroken[0][0][0])


def command(*arguments):
    app = typer.Typer()
    app.command()(train)
    return CliRunner().invoke(app, list(map(str, arguments)))


def first_layer(folder):
    return Network.load(folder / "weights.npz").stages[1][0][0]


def test_the_command_goes_on_from_its_checkpoint_but_under_no_other_plan(tmp_path):
    assert command(tmp_path, "--hands", 1).exit_code == 0
    first = first_layer(tmp_path)
    assert command(tmp_path, "--hands", 1).exit_code == 0
    for change in (("--temperature", 0.1, 0.1), ("--seed", 2), ("--start", WEIGHTS)):
        refused = command(tmp_path, "--hands", 1, *change)
        assert refused.exit_code == 2
        assert change[0].removeprefix("--") in refused.output
    assert np.array_equal(first_layer(tmp_path), first)


def test_a_temperature_is_heeded_from_nothing_too(tmp_path):
    command(tmp_path / "plain", "--hands", 1)
    command(tmp_path / "hot", "--hands", 1, "--temperature", 1, 1)
    assert not np.array_equal(first_layer(tmp_path / "plain"), first_layer(tmp_path / "hot"))


def test_the_command_starts_from_the_weights_or_the_run_that_it_is_given(tmp_path):
    before = trained().stages[1][0][0]
    for folder, start in ((tmp_path / "one", WEIGHTS), (tmp_path / "two", tmp_path / "one")):
        result = command(folder, "--hands", 1, "--start", start)
        assert result.exit_code == 0, result.output
        assert 0 < np.abs(first_layer(folder) - before).mean() < np.abs(before).mean() / 20


def test_a_narrower_network_is_widened_without_changing_its_play():
    (first, (matrix, bias), *rest), postflop = trained().stages
    narrow = [(first[0][:, :50], first[1][:50]), (matrix[:50], bias), *rest]
    given = Network((narrow, postflop))
    hand, holdings = played(["", ""], "", "").hand, see([(0, 5, 22, 51)], ())
    before, after = (Decision(hand, it).policy(holdings) for it in (given, Learner(given).latest))
    np.testing.assert_allclose(after, before, atol=1e-4)


@pytest.mark.parametrize("game", ["five", "five-hi-lo"])
def test_another_game_starts_from_the_high_masters_weights(tmp_path, game):
    run = Run(Plan(256, seed=1, game=game, batch=256), trained())
    finished(run).save(tmp_path / "weights.npz")
    network, variant = Network.load(tmp_path / "weights.npz"), Variant(game)
    assert network.variant == variant
    hand = played(["", ""], "QsJsTs", "6 call 12", variant=variant).hand
    holdings = see([read_cards("AsKs9h9d2c"), read_cards("7d6c4h3h2d")], hand.board, variant)
    royal, nothing = Decision(hand, network).policy(holdings).frequencies[:, 0]
    assert royal == 0 < 0.8 < nothing


def test_chosen_flops_are_rare_ones_and_teach_nothing_before_the_flop():
    rng = np.random.default_rng(1)
    spots, seats = any_tables(2000, rng)
    chosen = np.flatnonzero(spots["chosen_flop"])
    flops = spots["board"][chosen, :3]
    assert all(len({*flop >> 2}) < 3 or len({*flop & 3}) == 1 for flop in flops)
    preflop, later = play_hands(spots, seats, Lineup(Learner(trained()).player()), rng).turns
    assert not np.isin(preflop["hand"], chosen).any()
    assert np.isin(later["hand"], chosen).any()
    assert np.array_equal(spots["board"][chosen, :3], flops)
    for hand, flop in zip(chosen, flops, strict=True):
        assert not np.isin(seats["hole"][hand, : spots["players"][hand], :4], flop).any()


def test_hands_are_dealt_at_every_table_and_started_again_only_in_large_pots():
    rng = np.random.default_rng(1)
    spots, seats = any_tables(2000, rng)
    assert set(spots["players"]) == set(range(2, 11))
    assert set(spots["pot_limit"]) == {False, True}
    assert 50 < (spots["actor"] == NOBODY).sum() < 150  # bomb pots
    chips = (seats["stack"] + seats["paid"]).sum(1, where=seats["live"])
    lineup = Lineup(Learner().player(), slips=0.1, odd_sizes=0.5)
    large, _ = play_hands(spots, seats, lineup, rng).large_pots
    assert spots["over"].all()
    dealt_in = np.arange(10) < spots["players"][:, None]
    assert seats["stack"].sum(1, where=dealt_in) == pytest.approx(chips)

    assert set(large["street"]) == {0, 1, 2, 3}
    raised = large["raises"][np.arange(len(large)), large["street"]] > 1
    assert (raised | (large["pot"] > 12 * large["big_blind"])).all()
