"""The tables at which training hands are dealt."""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from omaha.bots.master.loose import loose_share
from omaha.cards import DECK
from omaha.rules import MAX_PLAYERS
from omaha.variants import Variant
from training.compiling import compiled
from training.dealer import deal_holes
from training.simulator import Records, empty, start, start_bomb_pot

BIG_BLIND = 100

# Most weight goes to the games that are most played. A full table's hand costs three heads-up.
_PLAYERS = {2: 0.33, 3: 0.06, 4: 0.05, 5: 0.06, 6: 0.39, 7: 0.02, 8: 0.02, 9: 0.055, 10: 0.015}
_LOOSE_TOGETHER = 0.8  # Loose players come in crowds, in which pots are limped and many stay in.
_CHOSEN_FLOPS = 0.15
_BOMB_POTS = 0.05


def any_tables(
    hands: int, rng: Generator, variant: Variant = Variant.HIGH
) -> tuple[Records, Records]:
    """New hands for 2 to 10 players, under both limits, with all depths and forced bets."""
    spots, seats = empty(hands, variant)
    spots["players"] = rng.choice(list(_PLAYERS), hands, p=list(_PLAYERS.values()))
    spots["players"] = np.minimum(spots["players"], variant.most_players())
    spots["pot_limit"] = rng.random(hands) < 0.3
    _make_unusual(spots, seats, rng)
    any_depth = np.exp(rng.uniform(np.log(7), np.log(600), (hands, MAX_PLAYERS)))
    near_100 = np.maximum(2, 100 * np.exp(rng.normal(-0.1, 0.7, (hands, MAX_PLAYERS))))
    depths = np.broadcast_arrays(100, 10, 500, any_depth[:, :1], any_depth, near_100)
    depth = np.choose(rng.choice(6, (hands, 1), p=(0.5, 0.07, 0.08, 0.13, 0.11, 0.11)), depths)
    seats["stack"] = np.round(depth * BIG_BLIND)
    small_blinds = rng.choice((50.0, 40.0, 100.0), hands, p=(0.94, 0.04, 0.02))
    antes = rng.choice((0.0, 10.0, 25.0, 50.0, 100.0), hands, p=(0.88, 0.05, 0.04, 0.015, 0.015))
    straddles = (rng.random(hands) < 0.08) & (spots["players"] > 2)
    bombs = rng.choice((1, 2, 3, 5, 10, 20), hands, p=(0.1, 0.45, 0.15, 0.18, 0.08, 0.04))
    bombs *= (rng.random(hands) < _BOMB_POTS) & (bombs < depth.min(1))
    _deal(spots, seats, small_blinds, antes, straddles, bombs * float(BIG_BLIND), rng)
    return spots, seats


def even_tables(
    hands: int,
    rng: Generator,
    variant: Variant = Variant.HIGH,
    players: int = 2,
    unusual: bool = False,
) -> tuple[Records, Records]:
    """New hands of no-limit, with 100 big blinds each."""
    spots, seats = empty(hands, variant)
    spots["players"], seats["stack"] = players, 100 * BIG_BLIND
    if unusual:
        _make_unusual(spots, seats, rng)
    none = np.zeros(hands)
    _deal(spots, seats, none + BIG_BLIND / 2, none, none > 0, none, rng)
    return spots, seats


def _make_unusual(spots: Records, seats: Records, rng: Generator) -> None:
    """Seat loose players at some tables, and choose a rare flop for some."""
    share = np.array([*map(loose_share, range(MAX_PLAYERS + 1))])[spots["players"]]
    crowds = rng.random(len(spots)) < share / _LOOSE_TOGETHER
    seats["loose"] = crowds[:, None] & (rng.random(seats.shape) < _LOOSE_TOGETHER)
    spots["chosen_flop"] = rng.random(len(spots)) < _CHOSEN_FLOPS
    flops, weights = _rare_flops()
    spots["board"][:, :3] = rng.choice(flops, len(spots), p=weights)


@cache
def _rare_flops() -> tuple[NDArray[np.int8], NDArray[np.float64]]:
    """Every flop, and its chance to be chosen: pairs, trips and flops of one suit, 2 : 1 : 1."""
    flops = np.array([*combinations(DECK, 3)], np.int8)
    equal_ranks = (np.diff(flops >> 2) == 0).sum(1)
    paired, trips, suited = equal_ranks == 1, equal_ranks == 2, (np.diff(flops & 3) == 0).all(1)
    return flops, (2 * paired / paired.sum() + trips / trips.sum() + suited / suited.sum()) / 4


@compiled
def _deal(
    spots: Records,
    seats: Records,
    small_blinds: NDArray[np.float64],
    antes: NDArray[np.float64],
    straddles: NDArray[np.bool_],
    bombs: NDArray[np.float64],  # what each player posts to a bomb pot; 0 in any other hand
    rng: Generator,
) -> None:
    for hand in range(len(spots)):
        spots[hand]["big_blind"] = BIG_BLIND
        deal_holes(spots[hand], seats[hand], rng)
        if bombs[hand]:
            start_bomb_pot(spots[hand], seats[hand], bombs[hand])
        else:
            start(spots[hand], seats[hand], small_blinds[hand], antes[hand], straddles[hand])
