"""Verdicts on the moves of a hand."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from omaha.cards import DECK
from omaha.coach.advice.adviser import advise
from omaha.coach.advice.grading import grade, review
from omaha.coach.phrases import word
from omaha.history.formats.parsing import read
from omaha.i18n import LANGUAGES
from omaha.rules import CALL, FOLD, Acted, Game, bomb_pot_setup, raise_to, retold, standard_setup
from omaha.variants import Variant
from tests.support.coaching import quick
from tests.support.hands import play_out, random_game
from tests.support.spots import played, turn

AIR, BOARD = "6d5dJhTc", "Ks9s4s2d2h"
TO_THE_RIVER = "6 call check check check check"


def stored(hand):
    return retold(hand.setup, hand.events, hand.to_act, hand.over)


def test_the_note_is_on_the_costliest_decision_whatever_the_result():
    won, lost = (
        played([AIR, other], BOARD, f"{TO_THE_RIVER} check 194 call")
        for other in ("8h7h3d3c", "AsQs6h3c")
    )
    found = review(won.hand, 0, won.holes[0])
    assert found == review(lost.hand, 0, lost.holes[0])
    key = found.decisions[found.key]
    assert (key.played.move, key.verdict, key.advice.move) == (CALL, "blunder", FOLD)
    assert (key.street, key.kind) == ("river", "facing_bet")
    assert key.loss > 50
    assert key.accuracy < 0.1
    assert word("en", key.said).startswith("On the river, calling 194 was a blunder: folding gains")


def test_folding_the_nuts_is_a_blunder_and_a_size_near_the_advice_is_the_advice():
    view = turn(["", "2s2cAhKd"], BOARD, f"{TO_THE_RIVER} 12")
    assert grade(view, FOLD).verdict == "blunder"
    assert grade(view, raise_to(advise(view).move.to + 1)).verdict == "best"


def test_folding_where_a_check_is_free_is_an_error():
    game = played(["Kc9d6h5s", ""], "", "call fold")
    (decision,) = review(game.hand, 0, game.holes[0]).decisions
    assert decision.is_error


def test_a_player_who_never_acted_gets_no_note():
    game = played(["", ""], "", "fold")
    found = review(game.hand, 0, game.holes[0])
    assert (found.decisions, found.key, found.no_advice) == ((), None, None)


def test_amounts_can_be_written_in_a_rooms_own_units():
    game = played([AIR, ""], BOARD, f"{TO_THE_RIVER} check 194 call")
    found = review(game.hand, 0, game.holes[0], chips=lambda cents: f"{cents / 100:.2f}")
    assert "calling 1.94" in word("en", found.decisions[-1].said)


def test_every_move_is_graded_from_a_stored_hand_and_later_events_change_no_verdict():
    rng = Random(0)
    for _ in range(30):
        states = list(play_out(random_game(rng), rng))
        game, player = states[-1], rng.randrange(len(states[0].holes))
        whole = review(stored(game.hand), player, game.holes[player], strategy=quick).decisions
        events = enumerate(game.hand.events)
        moves = [at for at, event in events if isinstance(event, Acted) and event.player == player]
        assert [decision.event for decision in whole] == moves
        part = review(rng.choice(states).hand, player, game.holes[player], strategy=quick).decisions
        assert part == whole[: len(part)]
        assert all(word(lang, it.said).endswith(".") for it in whole for lang in LANGUAGES)


def refusal_of(hand, hole):
    found = review(hand, 1, hole)
    assert found.decisions == ()
    assert all(word(lang, found.no_advice) for lang in LANGUAGES)
    return found.no_advice.code.removeprefix("error-no-advice-")


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("bomb_pot", [False, True])
def test_every_game_is_reviewed_and_so_is_a_bomb_pot(variant, bomb_pot):
    stacks, rng, streets = [200] * 3, Random(0), set()
    blinds = standard_setup(stacks, (1, 2), variant=variant)
    setup = bomb_pot_setup(stacks, 10, 2, False, variant, 1) if bomb_pot else blinds
    game = Game.start(setup, rng.sample(DECK, 52)).deal_on()
    while not game.over:
        game = game.play(raise_to(8) if game.to_act == 0 and not game.hand.bet else _stay(game))
    for player in 0, 1:
        found = review(game.hand, player, game.holes[player], strategy=quick)
        assert found.no_advice is None
        for graded in found.decisions:
            streets.add(graded.street)
            sentences = graded.said, *graded.advice.reasons
            assert all(word(lang, it).endswith(".") for it in sentences for lang in LANGUAGES)
            assert not (variant.hi_lo and "you win about" in word("en", graded.advice.reasons[0]))
    assert streets == {"flop", "turn", "river", *["preflop"] * (not bomb_pot)}


def _stay(game):
    return game.hand.legal.check_or_call


def test_on_two_boards_the_coach_says_that_it_gives_only_facts():
    game = Game.start(bomb_pot_setup([200, 200], 10, 2, False, Variant.HIGH, 2), range(52))
    said = review(game.deal_on().hand, 1, game.holes[1]).no_advice
    assert "on two boards: there the coach gives only the facts" in word("en", said)


def test_unknown_cards_and_moves_that_the_rules_refuse_get_no_advice():
    game = played(["", ""], "", "50 fold")
    assert refusal_of(game.hand, game.holes[1][:2]) == "cards"
    pot_limit = replace(game.hand, setup=replace(game.hand.setup, pot_limit=True))
    assert refusal_of(stored(pot_limit), game.holes[1]) == "rules"


def test_an_endless_war_of_raises_is_followed_only_so_far():
    war = " ".join(str(to) for to in range(4, 190, 2))
    game = played(["", ""], "", war)
    with pytest.raises(ValueError, match="80 moves"):
        advise(game.view(game.to_act))


@pytest.mark.filterwarnings("error")
def test_real_hands_are_reviewed_whatever_their_rooms_allowed(real_hands):
    judged = 0
    for name in ("televised.phhs", "home-games.phhs"):
        with (real_hands / name).open("rb") as file:
            for history in islice(read(file), 50):
                chips = sum(history.hand.setup.stacks) / history.hand.setup.big_blind
                for player, hole in enumerate(history.holes):
                    if len(hole) == 4:
                        found = review(history.hand, player, hole, strategy=quick)
                        assert found.no_advice is None
                        assert all(0 <= it.loss <= chips for it in found.decisions)
                        judged += len(found.decisions)
    assert judged > 100
