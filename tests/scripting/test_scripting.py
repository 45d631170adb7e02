from decimal import Decimal
from random import Random

import pytest

import omaha
from omaha.bots.arena import Match, play_session
from tests.support.histories import POKERSTARS, changed


def test_a_faulty_hand_is_never_passed_over_in_silence(tmp_path):
    file = tmp_path / "evening.txt"
    file.write_text(changed(POKERSTARS, "Omar collected $59", "Omar collected $58") + POKERSTARS)
    with pytest.raises(omaha.Refused, match="payout"):
        next(omaha.read_hands(file))
    faults = []
    (hand,) = omaha.read_hands(file, faults.append)
    assert [fault.details["hand"] for fault in faults] == ["501"]
    assert hand.results[hand.hero] == Decimal("-1.00")
    for at, move in enumerate(hand.moves):
        view = hand.view(at)
        assert (view.hand.to_act, omaha.names(view.hole)) == (move.player, hand.cards[move.player])
        if move.player == hand.hero:
            assert omaha.advise(view).options


def test_chosen_cards_are_dealt_and_the_rest_are_drawn():
    game = omaha.deal([20] * 3, holes=["", "As K♥"], board="2c3c4c5c", game="five", rng=Random(1))
    assert omaha.names(game.view(1).hole[:2]) == ("As", "Kh")
    while not game.over:
        game = game.play(game.legal.check_or_call)
    assert omaha.names(game.hand.board[:4]) == ("2c", "3c", "4c", "5c")
    assert len(set(game.hand.face_up)) == 20


@pytest.mark.parametrize(
    ("chosen", "code"),
    [
        ({"holes": ["As", "As"]}, "repeated_card"),
        ({"holes": ["As"], "board": "As"}, "repeated_card"),
        ({"holes": ["AsKsQsJsTs"]}, "hole_count"),
        ({"holes": ["As", "Ks", "Qs"]}, "holes_count"),
        ({"holes": "As"}, "holes_count"),
        ({"board": "2c3c4c5c6c7c"}, "board_count"),
    ],
)
def test_cards_that_cannot_be_dealt_are_refused(chosen, code):
    with pytest.raises(omaha.Refused) as refusal:
        omaha.deal([20, 20], **chosen)
    assert refusal.value.code == code


def test_a_match_of_functions_is_the_commands_match():
    mine, broken = omaha.arena([omaha.bot("regular"), lambda _view: 1 / 0], 60, seed=3)
    assert (mine.name, mine.faults) == ("regular", 0)
    assert "ZeroDivisionError" in broken.first_fault
    assert mine.bb_per_100 == play_session(Match(("regular", "folder"), 60, 3), 0)[0].bb_per_100
