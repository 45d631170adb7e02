import json
import subprocess
import sys
from collections import Counter
from itertools import combinations, starmap
from pathlib import Path
from random import Random

import numpy as np
import pytest
from phevaluator import evaluate_cards, evaluate_omaha_cards

from omaha.cards import BY_NAME, DECK, RANKS
from omaha.errors import Refused
from omaha.ranking import CATEGORIES, STRONGEST, best_hand, category_of, evaluate, strength
from omaha.ranking.batch import strengths
from omaha.ranking.fives import five_card_strength

CASES = json.loads((Path(__file__).parents[1] / "cases" / "cards.json").read_text())
DECKS = {
    "whole": DECK,
    "two suits": [card for card in DECK if card % 4 < 2],
    "five ranks": [*range(16), *range(48, 52)],
}


def deals(deck, board_size, count):
    rng = Random(board_size)
    dealt = (rng.sample(deck, 4 + board_size) for _ in range(count))
    return [(tuple(cards[:4]), tuple(cards[4:])) for cards in dealt]


@pytest.mark.parametrize("case", CASES["hands"], ids=lambda case: case["about"])
def test_hands(case):
    assert evaluate(case["hole"], case["board"]).category == case["category"]


@pytest.mark.parametrize("case", CASES["showdowns"], ids=lambda case: case["about"])
def test_showdowns(case):
    hands = [evaluate(hole, case["board"]) for hole in case["holes"]]
    assert [at for at, hand in enumerate(hands) if hand == max(hands)] == case["winners"]


def test_every_five_card_hand_falls_into_the_known_counts():
    found = Counter(starmap(five_card_strength, combinations(DECK, 5)))
    assert sorted(found) == list(range(1, 7463))
    by_category = Counter()
    for value, count in found.items():
        by_category[category_of(value)] += count
    known = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4]
    assert [by_category[name] for name in CATEGORIES] == known


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_rivers_rank_as_phevaluator_ranks_them(deck):
    for hole, board in deals(deck, 5, 20_000):
        assert strength(hole, board) == STRONGEST + 1 - evaluate_omaha_cards(*board, *hole)


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_the_best_hand_is_the_best_two_plus_three(deck, board_size):
    for hole, board in deals(deck, board_size, 500):
        fives = [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
        hand = best_hand(hole, board)
        assert hand.strength == STRONGEST + 1 - min(starmap(evaluate_cards, fives))
        cards = {BY_NAME[name] for name in hand.cards}
        assert cards in map(set, fives)
        assert five_card_strength(*cards) == hand.strength


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_a_batch_agrees_with_one_hand_at_a_time(deck, board_size):
    dealt = deals(deck, board_size, 5000)
    found = strengths(*zip(*dealt, strict=True))
    assert found.tolist() == list(starmap(strength, dealt))


def test_a_batch_broadcasts():
    holes = np.array([hole for hole, _ in deals(DECK[:24], 3, 20)], np.uint8)
    boards = [board for _, board in deals(DECK[24:], 5, 30)]
    expected = [[strength(hole, board) for board in boards] for hole in holes.tolist()]
    assert strengths(holes[:, None], boards).tolist() == expected
    assert strengths(holes, boards[0]).tolist() == [row[0] for row in expected]
    assert strengths(holes[0], boards[0]) == expected[0][0]


@pytest.mark.parametrize(
    ("hole", "board", "cards", "ranks"),
    [
        ("Ks8cJs5c", "3s5hQsQd9h", "Qs Qd 5h 5c Ks", "Q5K"),
        ("As2h9c9d", "3c4d5hKsQd", "5h 4d 3c 2h As", "5"),
        ("AsAh7d2c", "9s9h9d", "9s 9h 9d As Ah", "9A"),
        ("5d4dAhAs", "QdJd9dKc", "Qd Jd 9d 5d 4d", "QJ954"),
    ],
)
def test_cards_come_in_reading_order(hole, board, cards, ranks):
    hand = evaluate(hole, board)
    assert " ".join(hand.cards) == cards
    assert "".join(RANKS[rank] for rank in hand.ranks) == ranks


@pytest.mark.parametrize(
    ("hole", "board", "code"),
    [
        ("AsKs2c", "QsJsTs", "hole_count"),
        ("AsKs2c3d", "", "board_count"),
        ("AsKs2c3d", "QsJsTs9s8s7s", "board_count"),
        ("AsKs2c3d", "QsJsAs", "repeated_card"),
        ("AsKs2c1d", "QsJsTs", "unknown_card"),
    ],
)
def test_bad_cards_are_refused(hole, board, code):
    with pytest.raises(Refused) as refusal:
        evaluate(hole, board)
    assert refusal.value.code == code


def test_one_hand_needs_no_numpy():
    script = "import sys, omaha.ranking; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
