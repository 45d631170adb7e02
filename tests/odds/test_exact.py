import json
import subprocess
import sys
from itertools import combinations, product
from pathlib import Path
from random import Random

import poker_equity
import pytest
from numpy import ndarray

from omaha.cards import DECK, rank_of, read_cards, suit_of
from omaha.odds.calculator import equity
from omaha.odds.exact import preflop
from omaha.odds.exact.counting import chances
from omaha.ranges.masks import every_hole
from omaha.ranges.starting import better_holes, top_share
from omaha.ranking import tables
from tests.support.odds import Enumeration, all_but, text

CASES = json.loads((Path(__file__).parents[1] / "cases" / "cards.json").read_text())["equity"]
DECKS = {
    "mixed": lambda rng: rng.sample(DECK, 52),
    "suited": lambda rng: sorted(DECK, key=lambda card: suit_of(card) + 1.5 * rng.random()),
    "paired": lambda rng: sorted(DECK, key=lambda card: rank_of(card) + 5 * rng.random()),
}


def split(cards, players):
    return [tuple(cards[4 * at : 4 * at + 4]) for at in range(players)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["board"] or "preflop")
def test_the_cases_to_the_last_board(case):
    answer = equity(case["holes"], case["board"])
    assert (answer.exact, answer.boards) == (True, case["boards"])
    assert [player.wins for player in answer.players] == case["wins"]
    assert [player.ties for player in answer.players] == case["ties"]


@pytest.mark.parametrize("order", DECKS.values(), ids=DECKS)
@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 6, 10])
def test_known_hands_equal_a_plain_enumeration(order, board_size, players):
    rng = Random(players * 10 + board_size)
    # Before the flop, dead cards keep the boards few enough to visit.
    live = order(rng)[: 4 * players + (52 if board_size else 17)]
    if not board_size:
        rng.shuffle(live)
    holes, board = split(live, players), tuple(live[4 * players :][:board_size])
    plain = Enumeration([holes], board, live)
    plain.assert_equals(equity(map(text, holes), text(board), dead=all_but(live)))
    expected = [plain.shares[player] / plain.boards for player in range(players)]
    assert chances(holes, board, read_cards(all_but(live))) == pytest.approx(expected)


@pytest.mark.parametrize(
    "hands",
    [
        ["AsKsQsJs", "5s4s3s2s"],
        ["AsAhAdAc", "2c3c4d5d", "6h7h8s9s", "KcKdTcTd"],
        ["9h8h7c6c", "9d8d7s6s", "9s8s7h6h"],
    ],
)
def test_a_whole_deck_before_the_flop_agrees_with_a_peer(hands):
    theirs, ours = poker_equity.exact_from_text("omaha", hands), equity(hands)
    assert [player.wins for player in ours.players] == theirs["win_count"]
    assert [player.ties for player in ours.players] == theirs["tie_count"]


def holding(cards):
    return lambda hole: set(read_cards(cards)) <= set(hole)


FITS = {
    "AsAh**": holding("AsAh"),
    "KsKhQd*": holding("KsKhQd"),
    "KsKhQdJd": holding("KsKhQdJd"),
    "AA**": lambda hole: sum(rank_of(card) == 12 for card in hole) >= 2,
    "A*s**": lambda hole: any(
        rank_of(a) == 12 and suit_of(b) == 3 and a != b for a, b in product(hole, hole)
    ),
    "10%": lambda hole: top_share(hole) < 0.1,
    "****": lambda hole: True,
}


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        (["AsAh**", "KsKhQd*"], "2c7d9s"),
        (["AA**", "AA**"], "2c7d9sTs"),
        (["10%", "A*s**"], "2c7d9sTs5h"),
        (["****", "KsKhQdJd", "AA**"], "2c7d9sTs5h"),
        (["KsKhQd*", "AsAh**"], "2c7d9sTs"),
    ],
)
def test_unknown_cards_equal_a_plain_enumeration(hands, board):
    live = read_cards("AsAhAdAc KsKhQdJd 2c7d9sTs5h 8s6c3s4h")
    shared = read_cards(board)
    holes = list(combinations(set(live) - set(shared), 4))
    deals = [
        deal
        for deal in product(*(filter(FITS[hand], holes) for hand in hands))
        if len(set().union(*deal)) == 4 * len(hands)
    ]
    Enumeration(deals, shared, live).assert_equals(equity(hands, board, dead=all_but(live)))


def test_one_unknown_card_before_the_flop_is_counted():
    live = read_cards("AsAhAdAc KsKhQdJd 2c7d9sTs5h 8s6c3s4h")
    first, three = read_cards("AsAh2c8s"), read_cards("KsKhQd")
    deals = [(first, (*three, card)) for card in set(live) - {*first, *three}]
    answer = equity(["AsAh2c8s", "KsKhQd*"], dead=all_but(live))
    Enumeration(deals, (), live).assert_equals(answer)


def test_only_large_calls_load_numba():
    script = """
import sys
from omaha.odds.calculator import equity
from omaha.odds.exact.counting import chances
from omaha.odds.many import evaluate_many
chances([(0, 1, 2, 3), (4, 5, 6, 7)])
equity(["AsAhKsKh", "15%", "****"])
equity(["AsAhKsKh", "****"], trials=50_000)
evaluate_many([[0, 1, 2, 3]], [[4, 5, 6, 7, 8]])
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_tables_stay_under_ten_megabytes():
    modules = [tables, preflop]
    arrays = [it for module in modules for it in vars(module).values() if isinstance(it, ndarray)]
    arrays += [boards for _, boards in preflop._FLUSH_BOARDS.values()]
    assert sum(it.nbytes for it in [*arrays, every_hole(), better_holes()]) < 10_000_000
