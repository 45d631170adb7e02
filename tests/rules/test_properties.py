from itertools import islice

import msgspec
import pytest
from hypothesis import given, settings

from omaha.cards import DECK
from omaha.errors import Refused
from omaha.rules import CALL, CHECK, FOLD, Game, Move, Shown, cut_pots, raise_to
from tests.support.hands import any_game, play_out, random_move, rngs


@settings(max_examples=1000)
@given(rngs)
def test_every_hand_ends_with_all_its_chips(rng):
    states = list(islice(play_out(any_game(rng), rng), 2000))
    chips = sum(states[0].hand.setup.stacks)
    assert states[-1].over
    for game in states:
        hand = game.hand
        assert min(hand.stacks) >= 0
        assert sum(hand.stacks) + sum(hand.bets) + sum(p.amount for p in cut_pots(hand)) == chips


@settings(max_examples=500)
@given(rngs)
def test_nobody_wins_more_from_an_opponent_than_they_had(rng):
    *_, game = play_out(any_game(rng), rng)
    before = game.hand.setup.stacks
    for player, stack in enumerate(game.stacks):
        assert stack <= sum(min(other, before[player]) for other in before)


@settings(max_examples=300)
@given(rngs)
def test_offered_moves_are_accepted_and_all_others_refused(rng):
    *states, finished = play_out(any_game(rng), rng)
    for game in states:
        legal = game.legal
        offered = [FOLD, legal.check_or_call]
        others = [CHECK if legal.call else CALL, Move("dance")]
        others += map(raise_to, [-5, 0, 4.5, float("nan"), True, "9", None, 10**30])
        if legal.raise_to:
            least, most = legal.raise_to
            offered += map(raise_to, [least, most, rng.randint(least, most)])
            others += map(raise_to, [least - 1, most + 1, float(least)])
        else:
            own = game.hand.bets[game.to_act] + game.stacks[game.to_act]
            others += map(raise_to, [own, game.hand.bet + game.hand.raise_size])
        for move in offered:
            assert len(game.play(move).hand.events) > len(game.hand.events)
        for move in others:
            with pytest.raises(Refused):
                game.play(move)
    with pytest.raises(Refused, match="over"):
        finished.play(FOLD)


@settings(max_examples=300)
@given(rngs)
def test_a_view_does_not_change_with_the_cards_it_may_not_see(rng):
    game = any_game(rng)
    setup, moves = game.hand.setup, []
    for _ in range(rng.randint(0, 40)):
        if not game.over:
            moves.append(random_move(game.legal, rng))
            game = game.play(moves[-1])
    viewer = rng.randrange(len(setup.stacks))
    showdown = len(game.hand.live) > 1 and game.over
    seen = {*game.holes[viewer], *sum(game.hand.boards, ())}
    seen.update(card for player in game.hand.live if showdown for card in game.holes[player])
    hidden = [card for card in DECK if card not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    deck = [swap.get(card, card) for card in sum(game.holes, ()) + game.runout]
    twin = Game.start(setup, deck).deal_on()
    for move in moves:
        twin = twin.play(move)

    assert msgspec.json.encode(twin.view(viewer)) == msgspec.json.encode(game.view(viewer))
    shown = {event.player for event in game.hand.events if isinstance(event, Shown)}
    assert shown == set(game.hand.live if showdown else ())
