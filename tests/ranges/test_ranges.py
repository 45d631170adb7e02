from math import comb

import numpy as np
import pytest

from omaha.cards import read_cards
from omaha.odds.calculator import equity
from omaha.ranges.masks import every_hole
from omaha.ranges.starting import better_holes, top_share, top_shares
from omaha.ranges.text import read_range
from omaha.ranges.weighted import masks_of
from omaha.variants import Variant
from tests.support.odds import all_but, refusal_of

HOLES = comb(52, 4)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("AsAhKsKh", "AsAhKsKh"),
        ("ASAHKDKC", "AsAhKdKc"),
        ("10♠️ ١٠♥, R♦ Dd", "TsThKdQd"),
        (["As", "Ah", "*", "*"], "AsAh**"),
        ((51, 50, 47, 46), "AsAhKsKh"),
        ("aaxx", "AA**"),
        ("A A ? ؟", "AA**"),
        ("Ad***", "Ad***"),
        ("DD**", "QQ**"),
        ("ARDV", "AKQJ"),
        ("As*s**", "As*s**"),
        (" 15% ", "15%"),
        ("١٥٪", "15%"),
        ("%15", "15%"),
        (".00001%", "0.00001%"),
        ("2,5 %", "2.5%"),
    ],
)
def test_hands_are_read_as_people_type_them(typed, name):
    assert read_range(typed).name == name


@pytest.mark.parametrize(
    ("typed", "holes"),
    [
        ("****", HOLES),
        ("100%", HOLES),
        ("AsAh**", comb(50, 2)),
        ("AA**", 6 * comb(48, 2) + 4 * 48 + 1),
        ("AsA**", comb(51, 3) - comb(48, 3)),
        ("AKQJ", 4**4),
        ("AAKK", 36),
        ("*s*s*h*h", comb(13, 2) ** 2),
    ],
)
def test_a_range_holds_each_hand_that_fits_once(typed, holes):
    assert len(set(masks_of(read_range(typed).hands().holes).tolist())) == holes


@pytest.mark.parametrize("percent", [0.5, 5, 15, 50, 99])
def test_a_share_holds_that_share(percent):
    holes = read_range(f"{percent}%").hands().holes
    assert 0 <= len(holes) - percent * HOLES / 100 < 24
    assert top_shares(holes).max() < percent / 100


def test_the_ranking_orders_hands_as_players_would():
    hands = ["AsAhKsKh", "AsAhKdKc", "KsKh8s4d", "JsTh9s8h", "Ks9h6d2c", "7s7h7d2c", "2s2h2d2c"]
    shares = [top_share(read_cards(hand)) for hand in hands]
    assert shares == sorted(shares)
    assert shares[0] < 0.001
    assert shares[-1] == (HOLES - 1) / HOLES


@pytest.mark.parametrize("game", Variant)
def test_each_games_ranking_follows_its_stated_method(game):
    order = np.argsort(better_holes(game))
    holes = every_hole(game.hole_size)[order[1000 :: len(order) // 4]].tolist()
    answers = [equity([hole, "*", "*"], trials=30_000, seed=1, game=game) for hole in holes]
    assert answers == sorted(answers, key=lambda answer: -answer.players[0].equity)
    assert len(np.unique(better_holes(game))) == {4: 16_432, 5: 134_459}[game.hole_size]


def test_hi_lo_ranks_low_cards_higher():
    hole = read_cards("As2s3h4h")
    assert top_share(hole, Variant.HI_LO) < 0.02 < 0.2 < top_share(hole)


def test_suits_and_order_do_not_change_a_hands_place():
    holes = every_hole(4)[::97]
    assert top_shares(holes).tolist() == [top_share(hole[::-1]) for hole in holes.tolist()]
    assert top_shares(holes[:, [2, 0, 3, 1]] ^ 1).tolist() == top_shares(holes).tolist()


@pytest.mark.parametrize(
    ("hands", "options", "code", "named"),
    [
        (["AsAhKsKh"], {}, "hands_count", "1"),
        ("AsAhKsKh", {}, "hands_count", "1"),
        (["****"] * 11, {}, "hands_count", "11"),
        (["AsAhKsKh", "*"], {"game": "five"}, "range_short", "5"),
        (["AsAhKsKh2d", "*"], {"game": "hi-lo"}, "range_count", "4"),
        (["*"] * 10, {"game": "five"}, "hands_for_deck", "9"),
        (["*"] * 2, {"game": "six"}, "unknown_game", "five-hi-lo"),
        ([np.zeros((2, 2), int), "****"], {}, "unknown_card", "[0 0]"),
        (["AA***", "****"], {}, "range_count", "5"),
        (["", "****"], {}, "range_blank", "blank"),
        (["1sAhKsKh", "****"], {}, "range_syntax", "1s"),
        (["AsAhKsKe", "****"], {}, "range_syntax", "character 8"),
        (["AsAhKsBh", "****"], {}, "range_syntax", "Bh"),
        (["AsAs**", "****"], {}, "repeated_card", "As"),
        (["AsAh**", "Ah***"], {}, "repeated_card", "Ah"),
        (["AsAh**", "****"], {"board": "As2c3d"}, "repeated_card", "As"),
        (["AsAh**", "****"], {"dead": "Ah"}, "repeated_card", "Ah"),
        (["AsAh**", "****"], {"board": "2c3d"}, "board_count", "2"),
        (["****", "****"], {"dead": all_but(range(12))}, "deck_too_small", "53"),
        (["0%", "****"], {}, "range_share", "0%"),
        (["101%", "****"], {}, "range_share", "101%"),
        (["-5%", "****"], {}, "range_syntax", "character 1"),
        (["nan%", "****"], {}, "range_syntax", "%"),
        (["A" * 10**6, "****"], {}, "range_too_long", "2,000"),
        *[
            (["****"] * 2, {"trials": bad}, "trials_count", "1")
            for bad in (0, -1, 1.5, True, 10**30)
        ],
        (["****"] * 2, {"threads": 0}, "threads_count", "1"),
        (["****"] * 2, {"seed": "x"}, "seed_value", "seed"),
    ],
)
def test_bad_input_is_refused_by_name(hands, options, code, named):
    refusal = refusal_of(equity, hands, **options)
    assert refusal.code == code
    assert named in str(refusal)
