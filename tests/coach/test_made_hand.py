import random
import re
from itertools import combinations, pairwise

import msgspec
import pytest

from omaha.cards import read_cards
from omaha.coach.made_hand import MadeHand, describe_hand
from omaha.coach.phrases import word
from omaha.coach.showdown import compare
from omaha.i18n import LANGUAGES
from omaha.ranking import best_hand, category_of, evaluate
from omaha.ranking.fives import RANKS_OF, five_card_strength
from tests.support.crowded import crowded_deals


def read(hole, board):
    return describe_hand(read_cards(hole), read_cards(board))


@pytest.mark.parametrize(
    ("hole", "board", "traps"),
    [
        ("Qs9h7c6d", "AsKs8s4s2d", ["flush-one-card"]),
        ("Qh9h7c6d", "AsKs8s4s2s", ["flush-board"]),
        ("AsKs8s4s", "Qs9s2d7c3h", ["flush-short-board"]),
        ("AsKs8s4s", "Qs9h2d", ["flush-short-board"]),
        ("2c2d7h8h", "AsKsQsJsTs", ["flush-board", "board-plays"]),
        ("Ts2sKd3c", "6s7s8s9sAd", ["one-private"]),
        ("Td2c2hKs", "6s7h8d9cAd", ["one-private"]),
        ("Td5c4hKs", "6s7h8d9cAd", ["one-private"]),
        ("9d8c7h2s", "6s5hKd", ["too-many-private"]),
        ("AdAcKhKs", "2s7h9d", ["too-many-private"]),
        ("KdKhKsAd", "2d5c8hJs7c", ["set-in-hand"]),
        ("KdKhKsAd", "Kc5c8h", ["set-in-hand"]),
        ("AsAhAdAc", "2d5cQhJs7c", ["set-in-hand"]),
        ("AsKh7d2c", "9s9h9d9c4d", ["four-on-board"]),
        ("AsKh7d2c", "9s9h9dAc4d", ["full-house-three-on-board"]),
        ("Qh7d6c2s", "QsQd9h9c3s", ["full-house-paired-board"]),
        ("AsKs2c3d", "QsJsTs", []),
        ("Qh3c9s9d", "KsAd2c8h7d", []),
        ("Qh9d6c2s", "QsQd9h9c3s", []),
        ("As8d8c2h", "Ks8s4s4d2s", []),
    ],
)
def test_each_misreading_is_told_by_its_cause(hole, board, traps):
    assert [trap.code.removeprefix("trap-") for trap in read(hole, board).traps] == traps


def named(strength):
    """A hand's category and the ranks that name it, without its side cards."""
    category = category_of(strength)
    cards = {"high_card": 0, "flush": 0, "two_pair": 4, "full_house": 5}.get(category, 1)
    return category, RANKS_OF[strength][:cards]


def test_a_trap_fires_exactly_when_any_five_cards_would_make_a_better_hand():
    fired = 0
    for hole, board in crowded_deals(random.Random(1), 4000):
        any_five = max(five_card_strength(*five) for five in combinations(hole + board, 5))
        misread = named(any_five) != named(best_hand(hole, board).strength)
        assert bool(describe_hand(hole, board).traps) == misread, (hole, board)
        fired += misread
    assert 500 < fired < 3500


def test_every_reading_and_verdict_has_words_and_survives_the_wire():
    deals = list(crowded_deals(random.Random(2), 600))
    hands = sorted(best_hand(*deal) for deal in deals)
    made_hands = [describe_hand(*deal) for deal in deals]
    said = [compare(high, low).why for low, high in pairwise(hands)]
    said += [phrase for made_hand in made_hands for phrase in (made_hand.name, *made_hand.traps)]
    assert all(word(lang, phrase) for phrase in said for lang in LANGUAGES)
    assert msgspec.json.decode(msgspec.json.encode(made_hands), type=list[MadeHand]) == made_hands


@pytest.mark.parametrize(
    ("lang", "hole", "board", "name"),
    [
        ("en", "6s6h2c3d", "6dKsKh", "A full house, sixes full of kings"),
        ("en", "8s7h2c2d", "6d5s4h", "An eight-high straight"),
        ("en", "As2hKcKd", "3d4s5h", "A five-high straight"),
        ("fr", "AsAh2c3d", "6dKs9h", "Une paire d’as"),
        ("fr", "QsJs2c3d", "6s8s2s", "Une couleur à la dame"),
        ("ar", "KsKh2c3d", "6dKd9h", "ثلاثي ملوك"),
    ],
)
def test_hands_are_named_as_players_name_them(lang, hole, board, name):
    assert re.sub("[\u2068\u2069]", "", word(lang, read(hole, board).name)) == name


@pytest.mark.parametrize(
    ("board", "winner", "loser", "why"),
    [
        ("As7s2sKd9h", "Qs3s4d4h", "Ts8s5d5h", "flush; the second card, the queen, beats the ten"),
        (
            "AsKd8h5c2s",
            "AhQc7d6d",
            "AdJc9h9s",
            "aces; the second kicker, the queen, beats the jack",
        ),
        ("9s9hKd4c2s", "KsKc3d5h", "9dKh3c5d", "three of a kind decides, and kings beat nines"),
        ("KsQh7d4c2s", "KdQc3d5h", "Kh7c8d9h", "second pair decides, and queens beat sevens"),
        ("3c4d5hKsQd", "6s2c9hJd", "As2h9c9d", "up to the six beats the one up to the five"),
        ("3c4d5hKsQd", "As2h9c9d", "KhKc8dJs", "A straight beats three of a kind"),
        ("2c3d7hTsTd", "KsKh9d8c", "KdKc9h8s", "equal: two pair, kings and tens"),
    ],
)
def test_a_verdict_says_what_decided(board, winner, loser, why):
    assert why in word("en", compare(evaluate(winner, board), evaluate(loser, board)).why)
