from itertools import combinations
from random import Random

import pytest

from omaha.cards import BY_NAME, DECK, rank_of, read_cards
from omaha.coach.made_hand import describe_hand
from omaha.coach.phrases import word
from omaha.rules import deal
from omaha.table.record import PublicPlayer
from omaha.table.views.hand import hand_view
from omaha.variants import Variant


def low_of(hole, board):
    return describe_hand(read_cards(hole), read_cards(board), Variant.HI_LO).low


@pytest.mark.parametrize(
    ("hole", "board", "name", "warnings"),
    [
        ("As2dKhKc", "3c4d8hKs", "Low 8-4-3-2-A", []),
        ("As2dKhQc", "3c4d8h9s", "Low 8-4-3-2-A", ["low-quartered"]),
        ("As2dKhKc", "3c4d8h2s", "Low 8-4-3-2-A", ["low-counterfeited"]),
        ("As2d5hKc", "3c4d8h2s", "Low 5-4-3-2-A", []),
        ("As2dKhQc", "2c7d9h", "No low yet", ["low-counterfeited"]),
        ("As2dKhQc", "3c7d9h", "No low yet", []),
        ("AsKdKhQc", "3c7d9h", "No low", []),
        ("As2dKhQc", "3c9dThJs", "No low is possible", []),
        ("As2dKhQc", "Ac2h7dThJs", "No low", []),
    ],
)
def test_a_low_is_named_with_its_dangers(hole, board, name, warnings):
    low = low_of(hole, board)
    assert (word("en", low.name), [warning.code for warning in low.warnings]) == (name, warnings)


def test_the_marked_cards_are_the_best_two_plus_three():
    def from_the_top(cards):
        return sorted({(rank_of(card) + 1) % 13 for card in cards}, reverse=True)

    rng = Random(1)
    for _ in range(1500):
        cards = rng.sample([*DECK[:32], *DECK[48:]], rng.randint(9, 10))
        hole, board = tuple(cards[5:]), tuple(cards[: rng.randint(3, 5)])
        fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
        lows = [ranks for ranks in map(from_the_top, fives) if len(ranks) == 5 and ranks[0] < 8]
        marked = [
            BY_NAME[card] for card in describe_hand(hole, board, Variant.FIVE_HI_LO).low.cards
        ]
        assert from_the_top(marked) == min(lows, default=[])
        assert len(set(marked) & set(hole)) == (2 if lows else 0)


@pytest.mark.parametrize(
    ("board", "said"), [("2c7d9h", "Nobody has a low yet."), ("2c7d8h", "you have none.")]
)
def test_others_are_said_to_have_a_low_only_once_the_board_allows_one(board, said):
    (warning,) = low_of("As2dKhQc", board).warnings
    assert word("en", warning).endswith(said)


def test_a_player_with_no_low_is_told_nothing_of_the_other_losers():
    holes = ["As2dKhQc", "5s6dJhJc", "KsKdQhQd"]
    game = deal([50] * 3, game="hi-lo", holes=holes, board="3c4d8hTs9c")
    while not game.over:
        game = game.play(game.legal.check_or_call)
    players = tuple(PublicPlayer(seat, seat, "") for seat in range(3))
    (low,) = [it for it in hand_view(game.hand, 1, 2, players).results if it.award.half == "low"]
    assert {loss.player: word("en", loss.verdict.why) for loss in low.losses} == {
        1: "Lows count from the top card down: 8-4-3-2-A beats 8-6-5-4-3.",
        2: "You have no low, so 8-4-3-2-A takes the low half.",
    }
