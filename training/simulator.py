"""The betting rules of `omaha.rules` again, compiled, on records in arrays.

A hand is one `SPOT` record and a row of `SEAT` records. They have the fields of the master's
`BettingSummary` and `PlayerSummary` and a few more, so one code describes a turn here and in play.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from omaha.bots.master.betting import STORY, note
from omaha.rules import MAX_PLAYERS
from omaha.variants import Variant
from training.compiling import compiled

Record = Any  # one hand's spot or seats, with fields as attributes, which only Numba allows
Records = NDArray[np.void]

NOBODY = -1

SEAT = np.dtype(
    [
        *[(name, np.float64) for name in ("stack", "bet", "paid")],
        *[(name, np.bool_) for name in ("live", "waiting", "acted", "loose")],
        ("side", np.int8),  # whose policy plays it
        ("story", np.float32, (STORY,)),
        ("hole", np.int8, (5,)),
        ("equity", np.float64),  # against the cards that the others really hold
        ("luck", np.float64),  # the chips that the board has brought so far
    ],
    align=True,
)
SPOT = np.dtype(
    [
        *[(name, np.int64) for name in ("players", "street", "aggressor", "actor", "hole_size")],
        *[(name, np.float64) for name in ("big_blind", "forced", "pot", "bet", "raise_size")],
        *[(name, np.float64) for name in ("call", "least", "most")],
        ("raises", np.float64, (4,)),
        ("pot_limit", np.bool_),
        ("hi_lo", np.bool_),
        ("over", np.bool_),
        ("chosen_flop", np.bool_),  # it was picked before the deal
        ("board", np.int8, (5,)),
    ],
    align=True,
)


def empty(hands: int, variant: Variant = Variant.HIGH) -> tuple[Records, Records]:
    spots = np.zeros(hands, SPOT)
    spots["hole_size"], spots["hi_lo"] = variant.hole_size, variant.hi_lo
    return spots, np.zeros((hands, MAX_PLAYERS), SEAT)


@compiled
def pay(spot: Record, seat: Record, chips: float) -> None:
    seat.stack -= chips
    seat.paid += chips
    spot.pot += chips


@compiled
def post(spot: Record, seat: Record, chips: float, live: bool) -> None:
    pay(spot, seat, chips)
    spot.forced += chips
    seat.bet += chips * live


@compiled
def start(spot: Record, seats: Record, small_blind: float, ante: float, straddle: bool) -> None:
    """Post the forced bets. The stacks are set, and each is more than the ante."""
    players = spot.players
    spot.aggressor, spot.bet = NOBODY, spot.big_blind
    for player in range(players):
        seats[player].live = True
        post(spot, seats[player], ante, False)
    small, last = (1, 0) if players == 2 else (0, 1)
    post(spot, seats[small], min(small_blind, seats[small].stack), True)
    post(spot, seats[last], min(spot.big_blind, seats[last].stack), True)
    if straddle:
        last += 1
        post(spot, seats[last], min(2 * spot.big_blind, seats[last].stack), True)
        spot.bet = 2 * spot.big_blind
    _open_round(spot, seats, last)


@compiled
def start_bomb_pot(spot: Record, seats: Record, each: float) -> None:
    """Everyone posts, and nobody acts before the flop. Each stack is more than is posted."""
    spot.aggressor = spot.actor = NOBODY
    for player in range(spot.players):
        seats[player].live = True
        post(spot, seats[player], each, False)


@compiled
def next_street(spot: Record, seats: Record) -> None:
    spot.street += 1
    _open_round(spot, seats, spot.players - 1)


@compiled
def act(spot: Record, seats: Record, chips: float, folds: bool) -> None:
    """The player to act adds these chips, which must be legal, or folds."""
    player, before = spot.actor, spot.bet
    if folds:
        seats[player].live = False
    else:
        note(spot, seats, player, chips)
        pay(spot, seats[player], chips)
        seats[player].bet += chips
        spot.bet = max(before, seats[player].bet)
    if spot.bet > before:
        spot.raise_size = max(spot.raise_size, spot.bet - before)
        for other in range(spot.players):
            seats[other].waiting = seats[other].live and seats[other].stack > 0
    seats[player].waiting, seats[player].acted = False, True
    _pass_turn(spot, seats, player)


@compiled
def count_live(spot: Record, seats: Record) -> tuple[int, int]:
    """How many have not folded, and how many of those have chips."""
    live = with_chips = 0
    for player in range(spot.players):
        live += seats[player].live
        with_chips += seats[player].live and seats[player].stack > 0
    return live, with_chips


@compiled
def _open_round(spot: Record, seats: Record, last: int) -> None:
    spot.raise_size = spot.big_blind
    for player in range(spot.players):
        seats[player].waiting = seats[player].live and seats[player].stack > 0
        seats[player].acted = False
    _pass_turn(spot, seats, last)


@compiled
def _pass_turn(spot: Record, seats: Record, last: int) -> None:
    spot.actor = NOBODY
    if count_live(spot, seats)[0] > 1:
        for step in range(1, spot.players + 1):
            if seats[(last + step) % spot.players].waiting:
                _offer(spot, seats, (last + step) % spot.players)
                break
    if spot.actor == NOBODY:
        _close_round(spot, seats)


@compiled
def _offer(spot: Record, seats: Record, player: int) -> None:
    """Give a player the turn and their options, unless they have nothing to decide."""
    me = seats[player]
    reach = largest_bet = 0.0
    for other in range(spot.players):
        if other != player and seats[other].live:
            largest_bet = max(largest_bet, seats[other].bet)
            if seats[other].stack > 0:
                reach = max(reach, seats[other].stack + seats[other].bet)
    if not reach and largest_bet <= me.bet:
        return
    call = (spot.bet if reach else largest_bet) - me.bet
    spot.actor, spot.call, spot.least, spot.most = player, min(call, me.stack), 0.0, 0.0
    if call < me.stack and reach > spot.bet and not (me.acted and call < spot.raise_size):
        least, most = spot.bet + spot.raise_size, me.bet + me.stack
        if spot.pot_limit:
            most = min(most, max(least, spot.bet + call + spot.pot))
        spot.least, spot.most = min(least, most), most


@compiled
def _close_round(spot: Record, seats: Record) -> None:
    top, second = 0, 0.0
    for player in range(1, spot.players):
        second = max(second, min(seats[player].bet, seats[top].bet))
        if seats[player].bet > seats[top].bet:
            top = player
    if seats[top].live:
        pay(spot, seats[top], second - seats[top].bet)
    spot.bet = 0.0
    for player in range(spot.players):
        seats[player].bet, seats[player].waiting = 0.0, False
