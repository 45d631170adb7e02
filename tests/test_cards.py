import pickle

import pytest

from omaha.cards import NAMES, names, read_board, read_cards, read_hole
from omaha.errors import Refused


def test_a_card_is_four_times_its_rank_plus_its_suit():
    assert read_cards("2c2d3cAs") == (0, 1, 4, 51)
    assert read_cards(NAMES) == tuple(range(52))


@pytest.mark.parametrize("typed", ["10s", "Ts", "tS", "10♠", "T♠️", "١٠♠", "۱۰♤", "\u200f10♠ "])
def test_the_ten_of_spades_however_it_is_typed(typed):
    assert names(read_cards(typed)) == ("Ts",)


def test_french_court_letters():
    assert names(read_cards("R♠ D♠، V♠, Dd")) == ("Ks", "Qs", "Js", "Qd")


@pytest.mark.parametrize("lang", ["ar", "en", "fr"])
@pytest.mark.parametrize(
    ("read", "typed", "named"),
    [
        (read_cards, "As 1s", "1s"),
        (read_cards, "AsK", "K"),
        (read_cards, "Kh 10♠ Ts", "Ts"),
        (lambda typed: read_hole(typed, 4), "AsKsQs", "3"),
        (read_board, "AsKs", "2"),
    ],
)
def test_a_refusal_names_the_card_or_the_count(read, typed, named, lang):
    with pytest.raises(Refused) as refusal:
        read(typed)
    assert named in map(str, refusal.value.details.values())
    assert named in refusal.value.message(lang)


def test_a_refusal_crosses_processes_whole():
    refusal = pickle.loads(pickle.dumps(Refused("repeated_card", card="As")))
    assert str(refusal) == "The card As appears twice."
