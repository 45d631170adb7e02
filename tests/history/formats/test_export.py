import io
import json
import tomllib
import warnings
from collections import Counter
from random import Random

import pokerkit
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.formats.export import export
from omaha.rules import Acted, deal
from tests.support.hands import play_out, random_game, rngs
from tests.support.histories import PHH, POKERSTARS, changed, outcomes, record

FORMATS = ("phh", "pokerstars")


def played(game, rng):
    *_, game = play_out(game, rng)
    count, hand = len(game.holes), game.hand
    hero = rng.randrange(count)
    holes = tuple(game.holes[p] if p == hero else hand.shown[p] for p in range(count))
    names = tuple(f"Player {p}" for p in range(count))
    return HandHistory("1", "table", hand, names, tuple(range(1, count + 1)), holes, hero)


def moves(hand):
    return [event for event in hand.events if isinstance(event, Acted)]


@pytest.mark.parametrize("to", FORMATS)
@settings(max_examples=500)
@given(rng=rngs)
def test_hands_played_here_survive_with_the_same_moves_and_stacks(to, rng):
    ours = played(random_game(rng), rng)
    again = record(export(ours, to, "1"))
    assert moves(again.hand) == moves(ours.hand)
    assert again.hand.stacks == ours.hand.stacks
    assert (again.names, again.holes, again.hero) == (ours.names, ours.holes, ours.hero)


def test_exported_pot_limit_hands_give_the_same_stacks_in_pokerkit():
    """Equal stacks leave no short all-in, and split pots are left out for their odd chips."""
    rng, compared = Random(4), 0
    for _ in range(150):
        stacks = [rng.choice([60, 400])] * rng.randint(2, 7)
        ours = played(deal(stacks, (1, 2), ante=rng.choice([0, 1]), pot_limit=True, rng=rng), rng)
        if all(len(award.winners) == 1 for award in ours.hand.awards):
            (theirs,) = pokerkit.HandHistory.load_all(io.BytesIO(export(ours, "phh", "1").encode()))
            with warnings.catch_warnings(
                action="ignore"
            ):  # it warns of a fold where a check is free
                *_, state = theirs
            assert tuple(state.stacks) == ours.hand.stacks
            compared += 1
    assert compared > 120


@pytest.mark.parametrize("to", FORMATS)
@given(
    name=st.text(max_size=30)
    | st.sampled_from(
        [
            "x\nLina: folds",
            "Lina: folds",
            "Lina",
            "*** SUMMARY ***",
            "x collected 9 from pot",
            '"]\n[2]',
        ]
    )
)
def test_a_name_cannot_forge_a_line(to, name):
    plain = record(POKERSTARS)
    text = export(replace(plain, names=(name, "Omar", "Lina"), table=name or "T"), to, "1")
    lines = [line for line in text.splitlines() if not line.startswith("_key = ")]
    assert len(lines) == len(export(plain, to, "1").splitlines())
    assert record(text).hand.stacks == plain.hand.stacks
    if to == "phh":
        assert len(tomllib.loads(text)["1"]["players"]) == 3
    else:
        assert [text.count(word) for word in (": folds", " collected ", "***")] == [1, 2, 12]


def test_pokerstars_text_comes_back_as_it_came():
    text = export(record(POKERSTARS), "pokerstars", "")
    assert set(POKERSTARS.splitlines()[1:]) == set(text.splitlines()[1:])


@pytest.mark.parametrize("to", FORMATS)
def test_a_tournament_hand_stays_one(to):
    hand = replace(record(PHH), tournament="77")
    assert record(export(hand, to, "1")).tournament == "77"


def test_a_hand_that_would_read_back_differently_is_left_out():
    antes = changed(PHH, "true", "false", "[0, 0, 0]", "[40, 40, 40]", '"p1 cc", ', "")
    with pytest.raises(Refused, match="cannot say"):
        export(record(antes), "pokerstars", "")


@pytest.mark.parametrize(("to", "left_out"), [("phh", 15), ("pokerstars", 0)])
def test_real_hands_convert_or_are_named_as_left_out(omaha, real_hands, to, left_out):
    files = [*real_hands.glob("poker*/*"), real_hands / "televised.phhs"]
    done = omaha("convert", "--lang", "en", "--to", to, *files)
    hands = [o for file in files for o in outcomes(file.read_bytes()) if isinstance(o, HandHistory)]
    fit = [hand for hand in hands if to != "phh" or not hand.second_board]
    assert done.stderr.count("is left out: PHH cannot say") == len(hands) - len(fit) == left_out
    lines = omaha("replay", "--json", "-", input=done.stdout).stdout.splitlines()
    stacks = [[float(hand.amount(stack)) for stack in hand.hand.stacks] for hand in fit]
    assert [json.loads(line)["stacks"] for line in lines] == stacks
    if to == "phh":
        assert Counter(map(type, tomllib.loads(done.stdout).values())) == {dict: len(fit)}


def test_convert_needs_a_format_and_fails_if_nothing_can_be_written(omaha):
    assert omaha("convert", "-", "--to", "csv", input=PHH).returncode == 2
    unfinished = changed(PHH, ', "d db Td", "p2 cc", "p3 cc"', "")
    done = omaha("convert", "-", "--to", "pokerstars", "--lang", "en", input=unfinished)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Hand 1 is left out: PokerStars text holds only finished hands." in done.stderr
