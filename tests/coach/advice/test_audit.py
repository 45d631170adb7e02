"""A quick part of `benchmarks.audit`, and the hands in which an earlier coach talked nonsense."""

from functools import cache
from pathlib import Path

import pytest

from benchmarks.audit import faults
from benchmarks.spots import crowded_spots, real_spots
from omaha.coach.advice.adviser import advise, sound_play
from omaha.coach.advice.grading import grade
from omaha.coach.analysis.options import Analysis
from omaha.coach.phrases import word
from omaha.history import HandHistory
from omaha.history.formats.parsing import read
from omaha.rules import CALL, FOLD, SeatView, turns
from omaha.variants import Variant

CASES = Path(__file__).parents[2] / "cases" / "coach"


@cache
def case(name):
    """The last turn of the player whose cards are given, and the move that was made in it."""
    with (CASES / f"{name}.phh").open("rb") as file:
        (history,) = (it for it in read(file) if isinstance(it, HandHistory))
    *_, last = (it for it in turns(history.hand) if history.holes[it.player])
    view = SeatView(last.hand, last.player, history.holes[last.player])
    return view, last.action and last.action.move


def said(name):
    return " ".join(word("en", reason) for reason in advise(case(name)[0]).reasons)


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("*.phh")))
def test_no_case_breaks_a_certainty_or_clashes(name):
    assert faults(case(name)[0]) == []


@pytest.mark.parametrize("game", Variant)
def test_nor_does_a_crowded_pot_on_an_odd_board(game):
    assert [fault for view in crowded_spots(60, 1, game) for fault in faults(view)] == []


@pytest.mark.parametrize("game", Variant)
def test_nor_does_a_real_hand(real_hands, game):
    views = real_spots(80, 1, real_hands / "pokerstars", game)
    assert [view.hand.setup.variant for view in views] == [game] * 80
    assert [fault for view in views for fault in faults(view)] == []


def test_the_audit_finds_a_coach_that_folds_quads():
    def timid(view):
        sound = sound_play(view)
        fold, call = sound.options
        options = fold._replace(frequency=1, breaks=None), call._replace(frequency=0)
        return Analysis(view, options, options[0], False, sound.chance, sound.ranges)

    found = faults(case("quads-fold-only-mistake")[0], timid)
    assert "certainty: the coach breaks one" in found
    assert "clash: another move is shown far better" in found


@pytest.mark.parametrize("name", ["aces-fold-to-4bet", "aces-fold-graded-best"])
def test_aces_go_all_in_against_a_fourth_bet(name):
    view, _ = case(name)
    assert advise(view).move.to == 200
    assert grade(view, FOLD).verdict != "best"


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("aces-fold-to-cold-3bet", {"call", "raise"}),
        ("full-house-folded", {"call"}),
        ("river-call-no-hand", {"fold"}),
        ("nut-blocker-check", {"raise"}),
    ],
)
def test_the_advice(name, kinds):
    assert advise(case(name)[0]).move.kind in kinds


@pytest.mark.parametrize(
    "name", ["aakk-fold-fine", "royal-checkback-fine", "royal-flat-fine", "quads-checkback-fine"]
)
def test_errors(name):
    assert grade(*case(name)).is_error


@pytest.mark.parametrize("name", ["quads-fold-only-mistake", "dead-calloff-only-mistake"])
def test_blunders_that_no_sound_player_makes(name):
    graded = grade(*case(name))
    assert (graded.verdict, graded.played.percent) == ("blunder", 0)


def test_a_full_house_is_a_made_hand():
    assert sound_play(case("full-house-called-bluff")[0]).chance > 0.6
    assert "bluff" not in said("full-house-called-bluff")


def test_a_strong_hand_is_not_also_called_no_favourite():
    assert "no favourite" not in said("kings-contradiction")


def test_the_chance_on_a_board_of_aces_agrees_with_the_advice():
    view, _ = case("aaa-board-false-chance")
    assert sound_play(view).chance < 0.33
    assert advise(view).move == FOLD
    assert grade(view, CALL).verdict != "best"


def test_the_bluff_names_its_blocker():
    assert "You hold the A♠, so nobody has the nut flush" in said("nut-blocker-check")
