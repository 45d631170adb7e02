"""Ranges, search, and the options that come of them."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from omaha.bots.master.bot import RARE
from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision
from omaha.bots.strategy.analysis import analyse
from omaha.bots.strategy.deals import LikelyDeals
from omaha.bots.strategy.inference import infer
from omaha.bots.strategy.line import Line
from omaha.bots.strategy.options import Analysis, Choice
from omaha.bots.strategy.search import Search
from omaha.cards import read_cards
from omaha.odds.exact.counting import chances
from omaha.ranges.classes import categories, nuts
from omaha.ranges.masks import WHOLE_DECK, cards_in, choices, mask_of
from omaha.ranges.weighted import WeightedHands
from omaha.rules import CALL, CHECK, FOLD, Game, act, raise_to
from tests.support.coaching import any_turns, quick, six_handed
from tests.support.spots import turn, with_other_secrets


def only(hole):
    return WeightedHands(np.array([read_cards(hole)], np.uint8), np.ones(1))


def figures(analysis):
    return analysis.options, analysis.chance, analysis.advised


def test_a_sampled_range_is_the_one_that_bayes_rule_gives_for_every_hand():
    history, view = Line.of(turn(["", ""], "Td7d2c", "6 18 call 24")).replay()
    moves = tuple(played for played in history if played.before.to_act == 0)
    holes = cards_in(choices(WHOLE_DECK ^ mask_of(view.board), 4), 4)[::7]
    weights = np.ones(len(holes))
    for before, move in moves:
        decision = Decision(before)
        policy = decision.policy(see(holes, before.board)).chances
        weights *= np.where(policy < RARE, 0, policy) @ decision.likeness(move)
    whole, drawn = WeightedHands(holes, weights), infer(moves, view.board, 1200).hands
    for category in range(4):
        true, found = (
            it.share(categories(it.holes, view.board) == category) for it in (whole, drawn)
        )
        assert found == pytest.approx(true, abs=0.04)


def test_no_range_loses_the_nuts():
    view = turn(["", ""], "Jh8h2h3c4d", "call check" + " check" * 5)
    (hands,) = analyse(view).ranges.values()
    best = nuts(hands.holes, analyse(view).view.board)
    assert best.any()
    assert (hands.weights > 0).all()


def test_against_known_hands_a_call_is_worth_its_share_of_each_pot():
    holes = ["AsAhKd2c", "9d8d7h6h", "TsTh4c3s"]
    view = turn(holes, "Td7d2h", "call call check 48 198", stacks=[50, 200, 200])
    deals = LikelyDeals(view, {0: only(holes[0]), 1: only(holes[1])}, 1000)
    cards = list(map(read_cards, holes))
    main, side = chances(cards, view.board)[2], chances(cards[1:], view.board, cards[0])[1]
    assert Search(deals).find(CALL).value == pytest.approx(150 * main + 300 * side - 198, abs=5)
    assert deals.chances().mean() == pytest.approx((150 * main + 300 * side) / 450, abs=0.012)


def test_a_searched_shove_wins_the_pot_as_often_as_the_opponent_folds():
    view = turn(["AsKs5h4h", ""], "Td7d2c", "20 call")
    other = only("JcTc9h3s")
    found = Search(LikelyDeals(view, {1: other}, 1000)).find(raise_to(180))
    folds = (
        Decision(act(view.hand, raise_to(180))).policy(see(other.holes, view.board)).chances[0, 0]
    )
    share = chances([view.hole, tuple(other.holes[0].tolist())], view.board)[0]
    assert found.all_fold == pytest.approx(folds, abs=0.02)
    expected = found.all_fold * 40 + (1 - found.all_fold) * (400 * share - 180)
    assert found.value == pytest.approx(expected, abs=5)


def test_hidden_cards_suits_and_the_order_of_cards_change_nothing():
    rng = Random(1)
    for game in islice(any_turns(rng), 60):
        view = game.view(game.to_act)
        other = with_other_secrets(game, view.player, rng)
        suits = rng.sample(range(4), 4)

        def renamed(cards, suits=suits):
            return tuple(card - card % 4 + suits[card % 4] for card in cards)

        deck = [card for hole in other.holes for card in rng.sample(renamed(hole), 4)]
        deck += [*rng.sample(renamed(other.runout[:3]), 3), *renamed(other.runout[3:])]
        again = Game.start(game.hand.setup, deck).deal_on()
        for move in Line.of(view).moves:
            again = again.play(move)
        assert Line.of(again.view(view.player)).in_plain_suits() == Line.of(view).in_plain_suits()
        assert figures(quick(again.view(view.player))) == figures(quick(view))


def made_up(view, *options):
    return Analysis(
        view, tuple(Choice(*option) for option in options), 0.5, {1 - view.player: None}
    )


def test_among_equals_the_usual_move_is_advised_and_an_overbet_must_stand_out():
    view = turn(["", ""], "Td7d2c", "10 call")
    check, bet = (CHECK, 0.3, 10, 1), (raise_to(14), 0.6, 9.8, 2)
    assert made_up(view, check, bet, (raise_to(190), 0.1, 16, 8)).advised.move == raise_to(14)
    assert made_up(view, check, bet, (raise_to(190), 0.1, 22, 8)).advised.move == raise_to(190)
    assert made_up(view, check, (raise_to(14), 0.7, 7, 2)).advised.move == CHECK


def test_a_gain_within_the_error_does_not_overrule_the_usual_move():
    view = turn(["", ""], "Td7d2c", "10 call 10")
    fold, call = (FOLD, 0.1, 0, 0), (CALL, 0.7, 5, 1)
    assert made_up(view, fold, call, (raise_to(40), 0.2, 6.8, 2)).advised.move == CALL
    assert made_up(view, fold, call, (raise_to(40), 0.2, 7.2, 2)).advised.move == raise_to(40)


def test_where_a_sound_player_often_bets_the_bet_is_advised():
    view = turn(["", ""], "Td7d2c", "10 call")
    assert made_up(view, (CHECK, 0.6, 10, 1), (raise_to(14), 0.4, 10, 2)).advised.move.to == 14
    assert made_up(view, (CHECK, 0.7, 10, 1), (raise_to(14), 0.3, 10, 2)).advised.move == CHECK


def test_after_the_flop_a_close_call_is_made_if_it_gains():
    view = turn(["", ""], "Td7d2c", "10 call 10")
    assert made_up(view, (FOLD, 0.8, 0, 0), (CALL, 0.2, 0.3, 1)).advised.move == CALL
    assert made_up(view, (FOLD, 0.2, 0, 0), (CALL, 0.8, -0.3, 1)).advised.move == FOLD


def test_a_limp_gives_way_to_a_raise_that_is_as_good():
    view = six_handed(5, "", "", "fold fold fold")
    fold, limp = (FOLD, 0, 0, 0), (CALL, 0.8, 4, 1)
    assert made_up(view, fold, limp, (raise_to(35), 0.2, 3.2, 1.5)).advised.move == raise_to(35)
    assert made_up(view, fold, limp, (raise_to(35), 0.2, 1, 1.5)).advised.move == CALL


def test_a_size_between_two_options_has_a_value_between_theirs():
    view = turn(["", ""], "Td7d2c", "10 call")
    analysis = made_up(
        view, (CHECK, 0.3, 10, 1), (raise_to(10), 0.6, 12, 2), (raise_to(30), 0, 4, 3)
    )
    assert [analysis.weigh(raise_to(to)).value for to in (5, 20)] == [11, 8]
