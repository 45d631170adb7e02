from hypothesis import given, settings

from omaha.cards import DECK
from omaha.rules import FOLD, Game, Post, Setup, Shown, retell, retold
from tests.support.hands import any_setup, as_seen, random_move, rngs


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
