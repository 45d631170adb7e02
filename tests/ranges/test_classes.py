"""Board classes and weighted hands, against plain counting."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from omaha.cards import DECK, rank_of, read_cards, suit_of
from omaha.coach.nuts import holdings, unseen_cards
from omaha.odds.breakdown import breakdown
from omaha.ranges import classes
from omaha.ranges.masks import WHOLE_DECK, cards_in, choices, mask_of
from omaha.ranges.text import read_range
from omaha.ranges.weighted import WeightedHands, thin
from omaha.ranking import strength
from omaha.ranking.lows import low_strength
from omaha.variants import Variant


def has_straight(hole, board):
    fives = ({*map(rank_of, a + b)} for a in combinations(hole, 2) for b in combinations(board, 3))
    return any(len(it) == 5 and (max(it) - min(it) == 4 or it == {12, 0, 1, 2, 3}) for it in fives)


def plainly(hole, board):
    own, shared, unseen = [*map(rank_of, hole)], [*map(rank_of, board)], unseen_cards(hole, board)
    pairs, to_come = {rank for rank in own if own.count(rank) > 1}, len(board) < 5
    suits = [
        suit
        for suit in range(4)
        if to_come and [*map(suit_of, board)].count(suit) == 2 <= [*map(suit_of, hole)].count(suit)
    ]
    drawing = to_come and not has_straight(hole, board)
    outs = sum(has_straight(hole, (*board, card)) for card in unseen) if drawing else 0
    low = low_strength(hole, board)
    low_draw = to_come and not low and any(low_strength(hole, (*board, it)) for it in unseen)
    lowest_off = [rank for rank in (12, *range(7)) if rank not in shared][:2]
    return {
        "nuts": max(holdings(board, unseen))[0] <= strength(hole, board),
        "set": bool(pairs & {*shared}),
        "overpair": max(pairs, default=0) > max(shared),
        "top_pair": max(shared) in own,
        "flush_draw": bool(suits),
        "nut_flush_draw": any(max({*DECK[suit::4]} - {*board}) in hole for suit in suits),
        "straight_draw": outs > 0,
        "wrap": outs >= 9,
        "nut_low": 0 < low >= max(low_strength(two, board) for two in combinations(unseen, 2)),
        "low": low > 0,
        "nut_low_draw": low_draw and {*lowest_off} <= {*own},
        "low_draw": low_draw,
    }


@pytest.mark.parametrize("size", [4, 5])
def test_each_class_is_what_its_definition_says(size):
    rng, met = Random(size), set()
    for _ in range(25):
        board = tuple(rng.sample(DECK, rng.choice((3, 4, 5))))
        holes = [tuple(rng.sample(unseen_cards(board), size)) for _ in range(16)]
        array = np.array(holes, np.uint8)
        found = {name: test(array, board) for name, test in classes.CLASSES.items()}
        assert classes.made(array, board).tolist() == [strength(hole, board) for hole in holes]
        for at, hole in enumerate(holes):
            assert {name: it[at] for name, it in found.items()} == plainly(hole, board)
        met |= {name for name, it in found.items() if it.any()}
    assert met == set(classes.CLASSES)


def test_a_range_is_read_for_its_lows_in_hi_lo_alone():
    def read(text, game):
        board, hand = read_cards("5h7d8c"), read_range([text], game)
        return breakdown(hand, hand.hands(board, ()), board, (), "en")

    ace_deuce = read("A2", Variant.HI_LO)
    assert (ace_deuce.classes["nut_low"], ace_deuce.classes["air"]) == (1, 0)
    assert read("@nut_low", Variant.HI_LO).hands == ace_deuce.hands
    assert "nut high" in read("@nuts", Variant.HI_LO).reading
    high = read("A2", Variant.HIGH).classes
    assert "nut_low" not in high
    assert high["air"] > 0.3


def test_counts_on_a_flop():
    board = read_cards("Td7d2c")
    holes = cards_in(choices(WHOLE_DECK ^ mask_of(board), 4), 4)
    assert classes.sets(holes, board).sum() == 9426
    assert (classes.sets(holes, board) | classes.nut_flush_draws(holes, board)).sum() == 18126
    assert classes.wraps(holes, board).sum() == 5056
    assert (classes.categories(holes, board) >= 2).sum() == 31566


def test_holding_the_card_that_would_beat_it_makes_a_hand_the_nuts():
    holes = np.array([read_cards("AhKh2c3d"), read_cards("Ah6h2c3d")], np.uint8)
    assert classes.nuts(holes, read_cards("5h7h9hKdKs")).tolist() == [False, False]
    assert classes.nuts(holes, read_cards("5h7h9h")).tolist() == [False, True]


def test_hands_are_dealt_by_their_weights_and_without_the_cards_that_are_gone():
    holes = np.arange(12, dtype=np.uint8).reshape(3, 4)
    hands = WeightedHands(holes, np.array([1.0, 6, 3]))
    dealt = hands.without([5]).deal(100, np.random.default_rng(0))
    assert np.bincount(dealt[:, 0] // 4).tolist() == [25, 0, 75]


def test_thinning_keeps_the_weight_and_always_the_most_needed():
    rng = np.random.default_rng(0)
    needs = rng.random(5000) ** 8 + 0.01
    needs[17] = 1000
    picked, chances = thin(needs, 400, rng)
    assert 17 in picked
    assert len(picked) == pytest.approx(400, abs=8)
    assert (needs[picked] / chances).sum() == pytest.approx(needs.sum(), rel=0.01)
