"""One turn in each of many hands: what is written down about it, and how a choice is played."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from omaha.bots.master.actions import ACTIONS, ALL_IN, CALL, FOLD, POT, TWO_POTS, price
from omaha.bots.master.betting import Floats, depth, describe, ending, prize
from omaha.bots.master.holdings import GIST
from training.compiling import compiled
from training.dealer import Ranks, deal_street, run_out, settle, share_out
from training.habits import charge
from training.simulator import NOBODY, Record, Records, act, count_live, next_street

Indices = NDArray[np.intp]

_RIVALS, _ABOUT_A_RIVAL = 2, GIST + 4
SECRETS = 4 + _RIVALS * _ABOUT_A_RIVAL
"""How many numbers the critic alone is given."""

TURN = np.dtype(
    [
        *[(name, np.int64) for name in ("hand", "player", "side", "street", "action")],
        ("pot", np.float64),
        ("call", np.float64),
        ("last_call", np.int64),  # this and the next are as `betting.ending` gives them
        *[(name, np.bool_) for name in ("may_raise", "loose", "learning")],
        ("depth", np.float64),
        ("wealth", np.float64),  # the player's stack, less their luck so far
        ("chance", np.float64),  # that the action had of being taken
        ("prices", np.float64, (len(ACTIONS),)),
        ("tolls", np.float32, (len(ACTIONS),)),
    ],
    align=True,
)


@compiled
def begin(spots: Records, seats: Records, ranks: Ranks, rng: Generator) -> None:
    for hand in range(len(spots)):
        run_out(spots[hand], seats[hand], ranks[hand], rng)


@compiled
def end_street(spots: Records, seats: Records, ranks: Ranks, street: int, rng: Generator) -> None:
    """Pay the hands in which this street ended the betting, and deal on in the others."""
    for hand in range(len(spots)):
        spot: Record = spots[hand]
        if spot.street == street and not spot.over:
            if street == 3 or count_live(spot, seats[hand])[1] < 2:
                settle(spot, seats[hand], ranks[hand], rng)
            else:
                next_street(spot, seats[hand])
                deal_street(spot, seats[hand], ranks[hand], rng)


@compiled
def observe(
    spots: Records,
    seats: Records,
    hands: Indices,
    holdings: Floats,
    holding_of: Indices,
    turns: Records,
    inputs: Floats,
) -> None:
    """Fill in each hand's turn, and its row of inputs: secrets, own cards, betting."""
    cards = holdings.shape[1]
    for row in range(len(hands)):
        hand = hands[row]
        spot: Record = spots[hand]
        table: Record = seats[hand]
        turn: Record = turns[row]
        turn.hand, turn.player, turn.street = hand, spot.actor, spot.street
        turn.pot, turn.depth = prize(spot, table), depth(spot, table)
        me: Record = table[spot.actor]
        turn.wealth = me.stack - me.luck
        turn.call, turn.loose, turn.side = spot.call, me.loose, me.side
        turn.may_raise, turn.last_call = ending(spot, table)
        price(spot, table, turn.prices)
        _tell_secrets(spot, table, holdings, holding_of[hand], inputs[row])
        own = holding_of[hand, spot.actor]
        charge(spot, table, holdings[own], turn.tolls)
        for at in range(cards):
            inputs[row, SECRETS + at] = holdings[own, at]
        describe(spot, table, inputs[row, SECRETS + cards :])


@compiled
def _tell_secrets(
    spot: Record, seats: Record, holdings: Floats, holding_of: Indices, out: Floats
) -> None:
    """The actor's true equity, and the gist of the two opponents with the most."""
    equity = seats[spot.actor].equity
    out[0], out[1] = 4 * equity - 2, 4 * (equity - 0.5) ** 2
    out[2] = 2 * (equity - spot.call / (prize(spot, seats) + spot.call)) * (spot.call > 0)
    told = 1 << spot.actor
    for place in range(_RIVALS):
        rival, most = NOBODY, -1.0
        for player in range(spot.players):
            seat = seats[player]
            if seat.live and not told >> player & 1:
                danger = seat.equity + 0.01 * holdings[holding_of[player], 0] + 0.1
                if danger > most:
                    rival, most = player, danger
        if rival == NOBODY:
            break
        told |= 1 << rival
        at = 4 + place * _ABOUT_A_RIVAL
        out[at], out[at + 1] = 2 * seats[rival].equity, seats[rival].waiting
        out[at + 2], out[at + 3] = rival == spot.aggressor, seats[rival].stack == 0
        for fact in range(GIST):
            out[at + 4 + fact] = holdings[holding_of[rival], fact]
    if spot.aggressor != NOBODY:
        out[3] = 2 * seats[spot.aggressor].equity


@compiled
def choose(turns: Records, frequencies: Floats, slips: float, rng: Generator) -> None:
    """Draw each turn's action. A learner explores: at the rate of `slips`, it acts at random."""
    whim = np.empty(len(ACTIONS))
    for row in range(len(turns)):
        turn: Record = turns[row]
        for action in range(len(ACTIONS)):
            whim[action] = (turn.prices[action] >= 0) / max(1.0, turn.prices[action] / turn.pot / 2)
        slip = slips if turn.learning else 0.0
        by_policy, by_whim = (1 - slip) / frequencies[row].sum(), slip / whim.sum()
        left = rng.random()
        for action in range(len(ACTIONS)):
            chance = frequencies[row, action] * by_policy + whim[action] * by_whim
            if chance:
                turn.action, turn.chance = action, chance
                left -= chance
                if left < 0:
                    break


@compiled
def play(
    spots: Records, seats: Records, ranks: Ranks, turns: Records, odd_sizes: float, rng: Generator
) -> None:
    """Make the chosen moves. `odd_sizes` is the share of raises that stray from their size."""
    for row in range(len(turns)):
        turn: Record = turns[row]
        spot: Record = spots[turn.hand]
        table: Record = seats[turn.hand]
        chips = turn.prices[turn.action]
        if CALL < turn.action < ALL_IN and rng.random() < odd_sizes:
            by = (chips - spot.call) * _stray(turn.action, rng)
            chips = max(spot.least, min(np.rint(spot.bet + by), spot.most)) - table[spot.actor].bet
        act(spot, table, chips, turn.action == FOLD)
        if turn.action == FOLD:
            share_out(spot, table, ranks[turn.hand], 0.0)


@compiled
def _stray(action: int, rng: Generator) -> float:
    """Mostly a little. Now and then the smallest size is far smaller, and the largest larger."""
    if action == CALL + 1 and rng.random() < 0.2:
        return float(np.exp(-3 * rng.random()))
    if action == TWO_POTS and rng.random() < 0.3:
        return float(np.exp(1.3 * rng.random()))
    return float(np.exp((0.2 if action == POT else 0.25) * rng.standard_normal()))
