"""The facts about a low: whether it is the nuts, and what the next card does to it."""

from itertools import combinations
from random import Random

import pytest

from omaha.cards import DECK, names, read_cards
from omaha.coach.facts import card_facts, facts
from omaha.coach.phrases import word
from omaha.i18n import LANGUAGES
from omaha.ranking import low_strength
from omaha.rules import Game, bomb_pot_setup
from omaha.variants import Variant
from tests.support.spots import turn


@pytest.mark.parametrize(
    ("hole", "board", "sentence"),
    [
        ("As2dKhQc", "8c7dKs", "You have 16 outs to a low, all of them to the nut low."),
        ("As2d3hQc", "8c7dKs", "You have 21 outs to a low, all of them to the nut low."),
        ("As3dKhQc", "8c7dKs", "You have 16 outs to a low, 4 of them to the nut low."),
        ("As2dKhQc", "8c7d4s", "You have the nut low for now."),
        ("As2dKhQc", "3c4d5s", "You have the nut low. Others may have the same one"),
        ("As3dKhQc", "8c7d4s", "The nut low is now 8-7-4-2-A."),
        ("As2dKhQc", "8cTdKs", "You need low cards on both the turn and the river."),
        ("AsJdKhQc", "8c7dKs", "you can win only the high half."),
        ("As2dKhQc", "9cTdKs", "only the high hand counts."),
    ],
)
def test_what_is_said_of_a_low(hole, board, sentence):
    said = card_facts(read_cards(hole), read_cards(board), variant=Variant.HI_LO).low.said
    assert sentence in " ".join(word("en", it) for it in said)
    assert all(word(lang, it).endswith(".") for it in said for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("hole", "board", "bare"),
    [("AsAh2dKc", "8c7d4h", False), ("AsAh2dKc", "8c7dQh", False), ("AsAh2dKc", "9cQd5h", True)],
)
def test_aces_with_the_nut_low_or_a_draw_to_it_are_not_bare(hole, board, bare):
    found = card_facts(read_cards(hole), read_cards(board), variant=Variant.HI_LO)
    assert ("warning-bare-aces" in [it.code for it in found.warnings]) == bare


def test_on_two_boards_neither_is_said_to_decide_the_whole_pot():
    dealt = read_cards("AsJdKhQc") + read_cards("2c2d3c3d") + read_cards("9cTdKs5h6h 8c7dKd")
    deck = [*dealt, *[card for card in DECK if card not in dealt]]
    game = Game.start(bomb_pot_setup([200, 200], 4, 2, False, Variant.HI_LO, 2), deck).deal_on()
    first = facts(game.view(0))
    said = [*first.low.said, *first.second_board.low.said]
    assert [it.code for it in said] == ["coach-low-impossible", "coach-no-low"]
    assert not [it for it in said if "pot" in word("en", it)]


def is_nut_low(hole, board):
    unseen = [card for card in DECK if card not in hole + board]
    best = max(low_strength(two, board) for two in combinations(unseen, 2))
    return low_strength(hole, board) >= max(best, 1)


@pytest.mark.parametrize("variant", [Variant.HI_LO, Variant.FIVE_HI_LO])
def test_outs_and_counterfeits_are_what_trying_every_card_finds(variant):
    rng, small = Random(1), [card for card in DECK if card < 32 or card >= 48]
    for _ in range(12):
        cards = rng.sample(small, variant.hole_size + rng.choice([3, 4]))
        hole, board = tuple(cards[: variant.hole_size]), tuple(cards[variant.hole_size :])
        low, made = card_facts(hole, board, variant=variant).low, low_strength(hole, board)
        coming = {card for card in DECK if card not in cards}
        outs = {card for card in coming if not made and low_strength(hole, (*board, card))}
        nuts_after = {card for card in coming if is_nut_low(hole, (*board, card))}
        assert low.nuts == is_nut_low(hole, board)
        assert {*low.outs} == {*names(outs)}
        assert {*low.nut_outs} == {*names(outs & nuts_after)}
        assert {*low.counterfeits} == {*names(coming - nuts_after if low.nuts else ())}


def test_in_hi_lo_a_price_is_a_share_and_a_high_out_is_to_the_nut_high():
    found = facts(turn(["", "AhKh9c9d"], "Qh7h2c", "6 call 8", variant=Variant.HI_LO))
    assert "at least 29% of it on average" in word("en", found.price.said[0])
    assert "to the nut high" in word("en", found.chance)
