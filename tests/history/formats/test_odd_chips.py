"""A room's own split of the odd chips stands, and no other difference does."""

from pathlib import Path

import pytest
from hypothesis import given, settings

from omaha.cards import DECK
from omaha.history.formats.export import export
from omaha.history.formats.payouts import as_paid
from omaha.rules import Game, retold
from tests.support.hands import any_setup, play_out, rngs
from tests.support.histories import failure, record

TIE = (Path(__file__).parents[2] / "cases" / "files" / "hilo-tie-both-halves.phh").read_text()


@pytest.mark.parametrize("stacks", [(22, 58, 20), (21, 58, 21), (20, 58, 22)])
def test_a_rooms_split_of_two_tied_halves_stands_in_every_format(stacks):
    hand = record(f"{TIE}finishing_stacks = {list(stacks)}")
    assert hand.hand.stacks == stacks
    for to in ("phh", "pokerstars", "ohh"):
        assert record(export(hand, to, "1")).hand.stacks == stacks


@pytest.mark.parametrize("stacks", [[23, 58, 19], [21, 59, 20]])
def test_no_more_than_the_odd_chips_may_move_and_only_between_winners(stacks):
    assert failure(f"{TIE}finishing_stacks = {stacks}") == "stack_differs"


@settings(max_examples=200)
@given(rng=rngs)
def test_moving_a_chip_either_gives_those_payouts_or_changes_nothing(rng):
    *_, game = play_out(Game.start(any_setup(rng), rng.sample(DECK, 52)).deal_on(), rng)
    hand, payouts = game.hand, game.hand.collected
    giver, taker = rng.sample(hand.live, 2) if len(hand.live) > 1 else (0, 1)
    payouts[giver] -= 1
    payouts[taker] += 1
    paid = as_paid(hand, payouts)
    assert paid == hand or paid.collected == payouts
    assert [it.winners for it in paid.awards] == [it.winners for it in hand.awards]
    assert retold(paid.setup, paid.events, None, True).stacks == paid.stacks
