"""The compiled simulator against the rules, and what it shows the network against play."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from omaha.bots.arena.match import winnings
from omaha.bots.master.actions import price
from omaha.bots.master.betting import BETTING, describe, ending, read
from omaha.bots.master.holdings import see
from omaha.cards import BOARD_SIZES
from omaha.rules import FOLD, Game, Post, bomb_pot_setup, raise_to, standard_setup, start
from omaha.variants import Variant
from training import dealer, simulator, turns
from training.selfplay import input_widths, live_holdings

HAND = np.zeros(1, np.intp)


class Twins:
    """One hand, in the simulator and under the rules."""

    def __init__(self, seed):
        self.dice, self.rng = Random(seed), np.random.default_rng(seed)
        dice = self.dice
        self.variant = variant = dice.choice(list(Variant))
        players = min(dice.choice((2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10)), variant.most_players())
        stacks = [dice.randint(4, dice.choice((15, 60, 300, 3000))) for _ in range(players)]
        small, ante = dice.choice((4, 5, 10)), dice.choice((0, 0, 1, 3))
        straddle = players > 2 and dice.random() < 0.3
        setup = standard_setup(stacks, (small, 10), ante, dice.random() < 0.4, variant)
        if straddle:
            setup = replace(setup, posts=(*setup.posts, Post(2, "straddle", 20)), first=3 % players)
        if bomb_pot := dice.random() < 0.1:
            setup = bomb_pot_setup(stacks, 3, 10, setup.pot_limit, variant, 1)

        self.spots, self.seats = simulator.empty(1, variant)
        self.spot, self.table = self.spots[0], self.seats[0]
        self.spot["players"], self.spot["big_blind"] = players, 10
        self.spot["pot_limit"], self.table["stack"][:players] = setup.pot_limit, stacks
        dealer.deal_holes(self.spot, self.table, self.rng)
        if bomb_pot:
            simulator.start_bomb_pot(self.spot, self.table, 3.0)
        else:
            simulator.start(self.spot, self.table, float(small), float(ante), straddle)
        self.ranks = np.zeros((1, len(self.table), 2, dealer.RUNOUTS), np.int16)
        turns.begin(self.spots, self.seats, self.ranks, self.rng)
        holes = tuple(
            tuple(hole) for hole in self.table["hole"][:players, : variant.hole_size].tolist()
        )
        self.game = Game(start(setup), holes, ())

    def turns(self):
        """Play random legal moves in both, and stop at each turn."""
        for street in range(4):
            while self.game.to_act is not None:
                yield self.game.hand
                self._move()
            assert self.spot["actor"] == simulator.NOBODY
            assert self.stacks == list(self.game.stacks)
            turns.end_street(self.spots, self.seats, self.ranks, street, self.rng)
            assert self.spot["over"] == self.game.hand.betting_over
            if self.spot["over"]:
                return
            self.game = replace(self.game, runout=tuple(self.spot["board"].tolist())).dealer_step()

    @property
    def stacks(self):
        return self.table["stack"][: self.spot["players"]].tolist()

    def _move(self):
        legal, luck = self.game.legal, self.dice.random()
        move = FOLD if legal.call and luck < 0.2 else legal.check_or_call
        if legal.raise_to and luck > 0.7:
            least, most = legal.raise_to
            to = self.dice.choice((least, least, most, self.dice.randint(least, most)))
            move = raise_to(to)
        player, before = self.game.to_act, len(self.game.hand.events)
        self.game = self.game.move(move)
        acted = self.game.hand.events[before]
        assert acted.player == player
        simulator.act(self.spot, self.table, float(acted.amount), move == FOLD)


def test_every_turn_and_payout_is_as_the_rules_have_it():
    reasons, showdowns = set(), 0
    for seed in range(3000):
        twins = Twins(seed)
        for hand in twins.turns():
            spot = twins.spot
            assert (spot["actor"], spot["call"]) == (hand.to_act, hand.legal.call)
            assert (spot["least"], spot["most"]) == (hand.legal.raise_to or (0, 0))
            assert (spot["pot"], twins.stacks) == (hand.pot, list(hand.stacks))
            reasons.add(hand.legal.closed)
        hand = twins.game.hand
        assert sum(twins.stacks) == pytest.approx(sum(hand.setup.stacks))
        if len(hand.live) == 1 or len(hand.board) == 5:
            showdowns += len(hand.live) > 1
            odd_chips = 2 * (1 + twins.variant.hi_lo)  # which the simulator splits too
            assert twins.stacks == pytest.approx(twins.game.deal_on().stacks, abs=odd_chips)
    assert reasons == {None, "short_stack", "not_reopened", "nobody_can_answer"}
    assert showdowns > 100


def test_the_network_sees_in_training_what_it_sees_in_play():
    streets = set()
    for seed in range(250):
        twins = Twins(seed)
        for hand in twins.turns():
            street = BOARD_SIZES.index(len(hand.board))
            streets.add(street)
            turn = np.zeros(1, turns.TURN)
            inputs = np.zeros(
                (1, turns.SECRETS + input_widths(twins.variant)[street > 0]), np.float32
            )
            holdings = live_holdings(twins.spots, twins.seats, HAND, len(hand.board), twins.variant)
            turns.observe(twins.spots, twins.seats, HAND, *holdings, turn, inputs)

            betting, prices = np.zeros(BETTING, np.float32), np.zeros(7)
            describe(*read(hand), betting)
            price(*read(hand), prices)
            in_play = np.append(
                see([twins.game.holes[hand.to_act]], hand.board, twins.variant), betting
            )
            width = input_widths(twins.variant)[street > 0]
            np.testing.assert_allclose(inputs[0, turns.SECRETS :], in_play[:width], atol=1e-6)
            assert not in_play[width:].any()
            assert (turn["may_raise"][0], turn["last_call"][0]) == ending(*read(hand))
            assert turn["prices"][0].tolist() == prices.tolist()
    assert streets == {0, 1, 2, 3}


def test_an_all_in_is_paid_by_equity():
    errors = []
    for seed in range(1500):
        twins = Twins(seed)
        for _ in twins.turns():
            pass
        hand = twins.game.hand
        if len(hand.live) > 1 and len(hand.board) in (3, 4):
            exact = np.add(winnings(twins.game), hand.setup.stacks)
            errors.append((twins.stacks - exact)[hand.live[0]] / hand.pot)
    assert len(errors) > 200
    assert np.std(errors) < 0.05
    assert abs(np.mean(errors)) < 3 * np.std(errors) / len(errors) ** 0.5


def test_luck_is_nothing_on_average_and_results_are_steadier_without_it():
    luck, won = [], []
    for seed in range(2000):
        twins = Twins(seed)
        for _ in twins.turns():
            pass
        hand = twins.game.hand
        if len(hand.board) == 5 and len(hand.live) > 1:
            won.append((twins.stacks[0] - hand.setup.stacks[0], twins.table["luck"][0]))
        luck.append(twins.table["luck"][0])
    assert abs(np.mean(luck)) < 3 * np.std(luck) / len(luck) ** 0.5
    result, of_luck = np.array(won).T
    assert np.std(result - of_luck) < 0.95 * np.std(result)
