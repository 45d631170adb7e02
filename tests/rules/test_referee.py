"""Random hands, played move by move here and in PokerKit."""

from collections import Counter
from random import Random

import pytest

from omaha.cards import names
from omaha.rules import Acted, deal
from tests.support.hands import random_move
from tests.support.pokerkit import pokerkit_hand

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def test_random_hands_agree_with_pokerkit():
    outcomes = Counter(play_both(Random(seed)) for seed in range(400))
    assert outcomes["same stacks"] >= 300, outcomes


def play_both(rng):
    # No stack is too short for the big blind, where PokerKit lowers the call.
    stacks = [rng.randint(12, rng.choice([60, 400, 2000])) for _ in range(rng.randint(2, 9))]
    ante, pot_limit = rng.choice([0, 0, 1]), rng.random() < 0.5
    game = deal(stacks, (5, 10), ante=ante, pot_limit=pot_limit, rng=rng)
    theirs = pokerkit_hand(stacks, (5, 10), ante, pot_limit, own_cards=True)
    for player, hole in enumerate(game.holes):
        theirs.deal_hole("".join(names(hole)), player)

    while not game.over:
        catch_up(theirs, game)
        legal = game.legal
        assert (theirs.actor_index, theirs.checking_or_calling_amount) == (game.to_act, legal.call)
        if theirs.can_complete_bet_or_raise_to() != bool(legal.raise_to):
            assert any(isinstance(e, Acted) and e.all_in for e in game.hand.events)
            assert legal.closed in (None, "not_reopened")
            return "PokerKit departs on reopening"
        move = random_move(legal, rng)
        if move.kind == "raise":
            assert legal.raise_to[1] == theirs.max_completion_betting_or_raising_to_amount
            theirs.complete_bet_or_raise_to(move.to)
        elif move.kind == "fold":
            theirs.fold()
        else:
            theirs.check_or_call()
        game = game.play(move)

    catch_up(theirs, game)
    assert not theirs.status
    if list(game.stacks) == theirs.stacks:
        return "same stacks"
    odd_chips = sum(len(award.winners) - 1 for award in game.hand.awards)
    assert all(abs(a - b) <= odd_chips for a, b in zip(game.stacks, theirs.stacks, strict=True))
    return "PokerKit departs on odd chips"


def catch_up(theirs, game):
    """Deal PokerKit our board, and make the check that it asks of a last player with chips."""
    while True:
        dealt = len(theirs.board_cards)
        if theirs.can_burn_card("??"):
            theirs.burn_card("??")
        elif theirs.can_deal_board():
            theirs.deal_board("".join(names(game.runout[dealt : max(3, dealt + 1)])))
        elif game.over and theirs.checking_or_calling_amount == 0:
            theirs.check_or_call()
        else:
            return
