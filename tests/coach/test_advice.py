"""The coach's advice, and its review of a hand."""

from itertools import islice

import pytest
from hypothesis import given, settings

from omaha.coach.advice import advise
from omaha.coach.phrases import word
from omaha.coach.review import review
from omaha.errors import Refused
from omaha.history.formats.reading import read
from omaha.i18n import LANGUAGES
from omaha.rules import CALL, FOLD, Acted
from tests.support.hands import play_out, random_game, rngs
from tests.support.spots import played, turn, watched, with_other_secrets

LOW_FLUSH, BOARD = "6s5sJdJc", "Ks9s4s7d2h"
THREE_BETS = "6 call check 12 call check 36 call check 108"


def test_a_low_flush_is_good_until_the_betting_says_otherwise():
    quiet = advise(turn(["", LOW_FLUSH], BOARD, "call" + " check" * 6))
    assert quiet.move.kind == "raise"
    assert quiet.equity >= 85
    pressed = advise(turn([LOW_FLUSH, ""], BOARD, THREE_BETS))
    assert (pressed.move, pressed.close) == (FOLD, False)
    assert pressed.equity <= 27
    assert [word("en", said) for said in (pressed.said, pressed.reasons[1], pressed.caveat)] == [
        "The coach suggests folding.",
        "A call needs 33%, so it would lose chips in the long run.",
        "This is an estimate, not perfect play.",
    ]


def test_the_same_bets_mean_less_from_a_player_who_always_makes_them():
    habits = watched(played(["", "QdJc6h3c"], BOARD, f"{THREE_BETS} call"), 20)
    assert advise(turn([LOW_FLUSH, ""], BOARD, THREE_BETS), habits).equity > 60


@pytest.mark.parametrize("before", range(4))
def test_the_best_start_is_raised_and_junk_folded_from_every_seat(before):
    for hole, kind in (("AsAhKsKh", "raise"), ("Qc7d3h2s", "fold")):
        holes = [hole if seat == 2 + before else "" for seat in range(6)]
        advice = advise(turn(holes, "", "fold " * before))
        assert (advice.move.kind, advice.close) == (kind, False)


def test_a_call_is_close_only_near_the_size_where_it_turns_into_a_fold():
    line = "6 call check 6 call check 12 call check"
    advised = [advise(turn([LOW_FLUSH, ""], BOARD, f"{line} {bet}")) for bet in range(8, 170, 4)]
    turning = next(at for at, advice in enumerate(advised) if advice.move == FOLD)
    assert advised[turning].close or advised[turning - 1].close
    assert not advised[-1].close


def test_a_side_pot_has_its_own_chance():
    short, level = (
        advise(turn([LOW_FLUSH, "", ""], BOARD, moves, stacks=stacks))
        for moves, stacks in (
            ("10 call call" + " check" * 5 + " 20", [200, 200, 10]),
            ("10 call call" + " check" * 7 + " 20 call", [200, 200, 200]),
        )
    )
    assert short.reasons[0].args["side"] > short.equity
    assert level.reasons[0].code == "advice-equity"


def test_a_middling_start_is_not_praised():
    advice = advise(turn(["", "", "Kc8c6c8h", "", "", ""], "", ""))
    assert "middling: about 43% of starting hands are better" in word("en", advice.reasons[0])


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(Refused, match="turn"):
        advise(played(["", ""], "", "").view(0))


@settings(max_examples=60)
@given(rngs)
def test_advice_is_legal_has_words_and_ignores_hidden_cards(rng):
    *states, _ = play_out(random_game(rng), rng)
    for game in states:
        advice = advise(game.view(game.to_act))
        game.play(advice.move)
        assert 1 <= len(advice.reasons) <= 2
        for said in (advice.said, *advice.reasons, advice.caveat):
            assert all(word(lang, said).endswith(".") for lang in LANGUAGES)
        assert advise(with_other_secrets(game, game.to_act, rng).view(game.to_act)) == advice


def test_the_note_is_on_the_costliest_decision_whatever_the_result():
    won, lost = (
        played([LOW_FLUSH, other], BOARD, f"{THREE_BETS} call")
        for other in ("QdJh6h3c", "AsQs6h3c")
    )
    assert won.stacks[0] > 200 > lost.stacks[0]
    found = review(won.hand, 0, won.holes[0])
    assert found == review(lost.hand, 0, lost.holes[0])
    key = found.decisions[found.key]
    assert (key.played, key.mark, key.advice.move) == (CALL, "mistake", FOLD)
    assert key.cost == max(decision.cost for decision in found.decisions) > 20
    assert word("en", found.note[0]).startswith("On the river, folding was better than calling 108")


def test_following_the_coach_costs_nothing():
    game = played(["9s9hKdQd", ""], "9d8d2c3h4s", "")
    while not game.over:
        game = game.play(game.legal.check_or_call if game.to_act else advise(game.view(0)).move)
    found = review(game.hand, 0, game.holes[0])
    assert {(decision.mark, decision.cost) for decision in found.decisions} == {("good", 0)}
    assert word("en", found.note[0]).endswith("was a good choice.")


def test_folding_where_a_check_is_free_is_a_mistake():
    game = played(["Qc7d3h2s", ""], "", "call fold")
    (decision,) = review(game.hand, 0, game.holes[0]).decisions
    assert decision.mark == "mistake"


def test_a_player_who_never_acted_gets_no_note():
    game = played(["", ""], "", "fold")
    found = review(game.hand, 0, game.holes[0])
    assert (found.key, found.note) == (None, ())


def test_amounts_can_be_written_in_a_rooms_own_units():
    game = played([LOW_FLUSH, ""], BOARD, f"{THREE_BETS} call")
    found = review(game.hand, 0, game.holes[0], chips=lambda cents: f"{cents / 100:.2f}")
    assert "calling 1.08" in word("en", found.note[0])


@settings(max_examples=40)
@given(rngs)
def test_every_move_is_judged_and_later_events_change_no_judgement(rng):
    states = list(play_out(random_game(rng), rng))
    game, player = states[-1], rng.randrange(len(states[0].holes))
    whole = review(game.hand, player, game.holes[player])
    events = enumerate(game.hand.events)
    moves = [at for at, event in events if isinstance(event, Acted) and event.player == player]
    assert [decision.event for decision in whole.decisions] == moves
    part = review(rng.choice(states).hand, player, game.holes[player]).decisions
    assert part == whole.decisions[: len(part)]
    for decision in whole.decisions:
        assert all(word(lang, decision.said).endswith(".") for lang in LANGUAGES)


@pytest.mark.filterwarnings("error")
def test_real_hands_are_reviewed_whatever_their_rooms_allowed(real_hands):
    judged = 0
    for name in ("televised.phhs", "home-games.phhs"):
        with (real_hands / name).open("rb") as file:
            for record in islice(read(file), 150):
                for player, hole in enumerate(record.holes):
                    if len(hole) == 4:
                        found = review(record.hand, player, hole).decisions
                        assert all(0 <= d.cost <= sum(record.hand.setup.stacks) for d in found)
                        judged += len(found)
    assert judged > 200
