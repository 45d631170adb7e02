"""The words for a starting hand, held to how the master plays it."""

import numpy as np
import pytest

from omaha.coach.practice.preflop import PreflopSpot
from omaha.coach.practice.starting_hands import masters_play
from omaha.coach.starting import judge_start
from omaha.variants import Variant


@pytest.mark.parametrize("game", list(Variant))
def test_strong_hands_are_opened_from_any_seat_and_playable_ones_from_the_button(game):
    decks = np.argsort(np.random.default_rng(5).random((3000, 52))).astype(np.uint8)
    holes = decks[:, : game.hole_size]
    grades = np.array([judge_start(tuple(hole), game).grade for hole in holes.tolist()])

    def opened(grade, seat):
        hand = PreflopSpot(seat=seat, game=game).hand()
        return 1 - masters_play(hand, holes[grades == grade]).frequencies[:, 0].mean()

    assert opened("strong", "early") > 0.75
    assert opened("playable", "button") > 0.75
    assert opened("weak", "button") < 0.25
