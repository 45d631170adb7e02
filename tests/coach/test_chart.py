"""The chart of play before the flop. No test may hang on a hand that is a close decision."""

from itertools import product
from math import comb
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import astuple

from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision, without_rare
from omaha.cards import names, read_cards
from omaha.coach.advice.spots import kind_of
from omaha.coach.phrases import word
from omaha.coach.practice.chart import cell_of, deal_from, preflop_chart
from omaha.coach.practice.chart_views import ChartHands
from omaha.coach.practice.preflop import ChartSeat, Facing, PreflopSpot
from omaha.coach.practice.starting_hands import classes_of, starting_hands
from omaha.coach.starting_kinds import starting_kinds
from omaha.errors import Refused
from omaha.i18n import LANGUAGES
from omaha.ranges.text import read_range
from omaha.rules import Acted
from omaha.rules.positions import positions
from omaha.variants import Variant

ENTERED = {
    "nobody": ("open", []),
    "limper": ("open", ["call"]),
    "limpers": ("open", ["call", "call"]),
    "raise": ("facing_raise", ["raise"]),
    "reraise": ("facing_reraise", ["raise"] * 2),
    "fourth_bet": ("facing_reraise", ["raise"] * 3),
}


def kind_of_hand(hole, game):
    kinds = starting_kinds(np.array([hole], np.uint8), game)
    (name,) = [name for name, chosen in kinds.items() if chosen[0]]
    return name


@pytest.mark.parametrize("facing", get_args(Facing))
def test_any_address_gives_a_spot_of_its_kind_and_keeps_the_seats_that_can_be(facing):
    seats = get_args(ChartSeat)
    for choices in product(seats, (None, *seats), (20, 200), ("none", "pot")):
        asked = PreflopSpot(facing, *choices)
        spot = asked.possible()
        hand = spot.hand()
        named = positions(hand.setup)
        entered = [it for it in hand.events if isinstance(it, Acted) and it.kind != "fold"]
        assert (kind_of(hand), [it.kind for it in entered]) == ENTERED[facing]
        assert named[hand.to_act] == spot.seat
        others = [named[it.player] for it in entered if it.player != hand.to_act]
        assert next(iter(others), None) == spot.opponent
        assert hand.setup.stacks[0] == spot.stack * hand.setup.big_blind
        assert hand.setup.pot_limit == (spot.limit == "pot")
        if asked.seat in asked.seats and asked.opponent in asked.opponents:
            assert spot == asked


def test_raises_are_the_size_of_the_pot_or_all_in():
    bets = [PreflopSpot("fourth_bet", "button", "cutoff", it).hand().bet for it in (100, 20)]
    assert bets == [375, 200]  # after 35 and 120


@pytest.mark.parametrize(
    ("game", "text", "within"),
    [
        (Variant.HIGH, "AKQ,KK98,7654@50", 1e-3),
        (Variant.HI_LO, "A23,KK98,A4K@50", 1e-3),
        (Variant.FIVE, "AKQJ,KK987@50", 1e-3),
        (Variant.FIVE_HI_LO, "A2K,A39@50", 0.03),  # some 3,000 classes, which are sampled
    ],
)
def test_a_range_is_the_mean_of_its_real_hands_as_often_as_each_raised(game, text, within):
    spot = PreflopSpot("reraise", "cutoff", "button", 40, "pot", game)
    holes, weights = read_range(text, game).hands()
    features = see(holes, (), game)
    opened, faced = (
        without_rare(Decision(it.hand()).policy(features).frequencies)
        for it in (PreflopSpot("nobody", "cutoff", None, 40, "pot", game), spot)
    )
    fold, call, *raises = np.average(faced, 0, weights * opened[:, 2:].sum(1))
    found = cell_of(spot, ChartHands(text)).shares
    assert astuple(found) == pytest.approx((fold, call, sum(raises)), abs=within)


@pytest.mark.parametrize("game", Variant)
def test_the_classes_hold_every_hand_once(game):
    holes, counts = starting_hands(game)
    assert counts.sum() == comb(52, game.hole_size)
    real = read_range("AKQ2", game).hands().holes
    classes, found = np.unique(classes_of(real, game), return_counts=True)
    assert (counts[classes] == found).all()
    assert (classes_of(holes[classes], game) == classes).all()


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        (
            Variant.FIVE,
            "AsAhAd7c2c aces, KsKhKd7c2c loose, AsKdQhTc3c high-cards, 9s8h7d6c4c long-rundown,"
            "9s9h8d7c6c rundown, 9s9h8d8c2c two-pairs, As9s5d3c2h suited-ace, Ks9s9d5c2h low-pair",
        ),
        (
            Variant.HI_LO,
            "AsAh3d9c aces-low, AsAh4d5c aces, As2h5dKc ace-deuce-backed, As2h2d6c ace-deuce,"
            "As3h4dKc ace-trey, As5hKdKc ace-wheel, AsKhQdTc high-cards, As6h7d8c other-ace,"
            "2s3h9dJc wheel-cards, 2s4h5dJc wheel-cards, 2s4h9dJc weak-low, 7s7hQdJc loose",
        ),
        (Variant.FIVE_HI_LO, "As2hKdQcJc ace-deuce, KsKhQdJc2c high-cards, KsKh9d4c2c kings"),
    ],
)
def test_a_hand_is_of_the_kind_that_its_games_players_would_say(game, kinds):
    for hole, name in map(str.split, kinds.split(",")):
        assert kind_of_hand(read_cards(hole), game) == name, hole


@pytest.mark.parametrize("game", [it for it in Variant if it is not Variant.HIGH])
def test_each_game_has_a_chart_of_its_own_hands_and_deals_from_its_cells(game):
    chart = preflop_chart(PreflopSpot(seat="early", game=game))
    assert (len(chart.columns), chart.sampled) == (3, game.hole_size == 5)
    for row in chart.rows:
        assert all(word(lang, row.label) != row.label.code.capitalize() for lang in LANGUAGES)
        shown = [row.example, *[it.cards for cell in row.cells.values() for it in cell.examples]]
        assert {len(cards) for cards in shown} == {game.hole_size}
        assert {kind_of_hand(read_cards(cards), game) for cards in shown} == {row.name}
    best, worst = chart.rows[0].cells[chart.columns[0]], chart.rows[-1].cells[chart.columns[-1]]
    assert best.shares.fold < chart.overall.fold < worst.shares.fold
    everything = cell_of(chart.spot, ChartHands()).shares
    assert astuple(everything) == pytest.approx(astuple(chart.overall), abs=0.04)

    line = deal_from(chart.spot, ChartHands(row="kings", suits=chart.columns[1]), 0).line
    assert (line.setup.variant, kind_of_hand(line.hole, game)) == (game, "kings")


def test_the_chart_agrees_with_the_search_and_plays_aces_and_folds_rags():
    early, button = (preflop_chart(PreflopSpot(seat=it)) for it in ("early", "button"))
    assert early.overall.fold > button.overall.fold
    rows = {row.name: row.cells for row in early.rows}
    assert rows["aces"]["double"].shares.fold < 0.05
    assert rows["loose"]["none"].shares.fold > 0.8
    searched = cell_of(early.spot, ChartHands(row="rundown", suits="single")).shares
    assert astuple(searched) == pytest.approx(astuple(rows["rundown"]["single"].shares), abs=1e-3)


def test_a_hand_that_never_comes_here_still_has_an_answer_which_says_so():
    spot = PreflopSpot("fourth_bet", "hijack")
    aces, rags = (cell_of(spot, ChartHands(it)) for it in ("AsAhKsKh", "2c2d2h7s"))
    assert (aces.seldom, rags.seldom) == (False, True)
    assert [it.cards for it in aces.examples] == [("As", "Ah", "Ks", "Kh")]
    assert sum(astuple(rags.shares)) == pytest.approx(1, abs=1e-3)


def test_only_the_moves_that_are_open_are_named():
    chart = preflop_chart(PreflopSpot("limper", "big_blind"))
    assert (chart.moves, chart.overall.fold) == (("raise", "check"), 0)
    assert preflop_chart(PreflopSpot("fourth_bet", stack=20)).moves == ("call", "fold")


def test_practice_deals_the_cells_hands_in_its_spot():
    spot = PreflopSpot("raise", "big_blind", "hijack", 40, "pot")
    lines = [
        deal_from(spot, ChartHands(row="kings", suits="double"), seed).line for seed in range(4)
    ]
    assert {line.replay().hand for line in lines} == {spot.hand()}
    assert len({line.hole for line in lines}) == 4
    assert {kind_of_hand(line.hole, Variant.HIGH) for line in lines} == {"kings"}
    assert all(len({card[1] for card in names(line.hole)}) == 2 for line in lines)
    assert deal_from(spot, ChartHands("AsKsQh9h"), 0).line.hole == read_cards("AsKsQh9h")
    with pytest.raises(Refused, match="No hand is of this kind"):
        deal_from(spot, ChartHands("AA", row="rundown"), 0)
