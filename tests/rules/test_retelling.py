from hypothesis import given, settings

from omaha.cards import DECK
from omaha.rules import (
    FOLD,
    Acted,
    Game,
    Post,
    Setup,
    Shown,
    cut_pots,
    deal,
    raise_to,
    retell,
    retold,
    turns,
)
from tests.support.hands import any_game, any_setup, as_seen, play_out, random_move, rngs


@settings(max_examples=500)
@given(rngs)
def test_the_events_alone_tell_every_step_as_the_rules_played_it(rng):
    game = Game.start(any_setup(rng), rng.sample(DECK, 52))
    played = [game.hand]
    while not game.over:
        game = game.move(random_move(game.legal, rng)) if game.legal else game.dealer_step()
        played.append(game.hand)
    setup, events = game.hand.setup, game.hand.events
    told = {len(hand.events): hand for hand in retell(setup, events, None, over=True)}
    for hand in played:
        assert as_seen(told.pop(len(hand.events))) == as_seen(hand)
        assert as_seen(retold(setup, hand.events, hand.to_act, hand.over)) == as_seen(hand)
    # The dealer turns all hands up in one step, and they are retold one by one.
    assert all(isinstance(events[done], Shown) for done in told)


def test_a_hand_with_no_pot_is_over_all_the_same():
    game = Game.start(Setup((50, 50), (Post(0, "big_blind", 10),), 10, 1), DECK).play(FOLD)
    assert not game.hand.awards
    assert as_seen(retold(game.hand.setup, game.hand.events, None, True)) == as_seen(game.hand)


@settings(max_examples=300)
@given(rngs)
def test_each_turn_is_the_hand_that_its_player_saw(rng):
    *played, last = [game.hand for game in play_out(any_game(rng), rng)]
    taken = list(turns(last))
    assert [turn.hand for turn in taken] == played
    assert [turn.before.pot for turn in taken] == [hand.pot for hand in played]
    for hand in played[-1:]:
        *_, still_open = turns(hand)
        assert (still_open.action, still_open.hand) == (None, hand)


def test_turns_are_read_as_they_were_taken_though_todays_rules_would_refuse_them():
    hand = deal([200] * 3).hand
    too_small, out_of_turn = Acted(2, "raise", 3, 3, False), Acted(1, "call", 1, 3, False)
    stored = retold(hand.setup, (*hand.events, too_small, out_of_turn), 0, over=False)
    first, second, third = turns(stored)
    assert (first.action.move, second.player, third.player) == (raise_to(3), 1, 0)
    assert (third.before.pot, third.before.raisers, third.hand.legal.call) == (7, [2], 2)


def test_the_pots_that_there_would_be_if_everyone_called():
    hand = deal([30, 60, 200]).play(raise_to(60)).hand
    pots = cut_pots(hand, paid=[30, 60, 60])
    assert [(pot.amount, pot.eligible) for pot in pots] == [(90, (0, 1, 2)), (60, (1, 2))]
