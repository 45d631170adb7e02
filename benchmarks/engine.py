"""Whole six-seat hands of random play: our rules engine beside clubs and PokerKit.

Each engine shuffles, deals, is asked what is allowed before every move, and pays the pots. One
policy drives all three, so the hands are alike; their lengths are compared to make sure.
"""

import time
import warnings
from collections.abc import Callable, Iterator
from random import Random

import clubs

from benchmarks.report import Row, ratio_row, report
from omaha.rules import CALL, CHECK, FOLD, deal, raise_to
from tests.support.pokerkit import pokerkit_hand

STACKS, BLINDS = (200,) * 6, (1, 2)
FOLDS, CALLS = 0.25, 0.85  # a roll under the first folds to a bet; one over the second raises
ROUNDS = 5

Player = Callable[[Random], int]
"""Plays one hand, and returns the number of moves in it."""


def ours(rng: Random) -> int:
    game, moves = deal(STACKS, BLINDS, rng=rng), 0
    while legal := game.legal:
        roll, moves = rng.random(), moves + 1
        if roll > CALLS and legal.raise_to:
            game = game.play(raise_to(legal.raise_to[0]))
        elif legal.call:
            game = game.play(FOLD if roll < FOLDS else CALL)
        else:
            game = game.play(CHECK)
    assert sum(game.stacks) == sum(STACKS)
    return moves


_DEALER = clubs.poker.Dealer(**clubs.configs.POT_LIMIT_OMAHA_SIX_PLAYER | {"raise_sizes": "inf"})


def with_clubs(rng: Random) -> int:
    # With the button moved on, clubs fails on some odd chips.
    seen, done, moves = _DEALER.reset(reset_button=True, reset_stacks=True), [False], 0
    while not all(done):
        roll, moves = rng.random(), moves + 1
        if roll > CALLS and seen["min_raise"]:
            bet = seen["min_raise"]
        else:
            bet = -1 if roll < FOLDS and seen["call"] else seen["call"]
        seen, _, done = _DEALER.step(bet)
    assert sum(_DEALER.stacks) == sum(STACKS)
    return moves


def with_pokerkit(rng: Random) -> int:
    state, moves = pokerkit_hand(STACKS, BLINDS), 0
    while state.status:
        roll, moves = rng.random(), moves + 1
        if roll > CALLS and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        elif roll < FOLDS and state.checking_or_calling_amount:
            state.fold()
        else:
            state.check_or_call()
    assert sum(state.stacks) == sum(STACKS)
    return moves


def rows() -> Iterator[Row]:
    warnings.simplefilter("ignore")  # PokerKit warns of much that is legal
    hands = {ours: 10_000, with_clubs: 2_000, with_pokerkit: 100}
    seconds, moves = dict.fromkeys(hands, 0.0), dict.fromkeys(hands, 0)
    rng = Random()
    # The engines take turns, so that a busy moment falls on all of them.
    for _ in range(ROUNDS):
        for engine, count in hands.items():
            start = time.process_time()
            moves[engine] += sum(engine(rng) for _ in range(count))
            seconds[engine] += time.process_time() - start
    rate = {engine: ROUNDS * count / seconds[engine] for engine, count in hands.items()}
    length = {engine: moves[engine] / ROUNDS / count for engine, count in hands.items()}
    for name, peer, least in ("clubs", with_clubs, 3), ("PokerKit", with_pokerkit, 60):
        assert abs(length[peer] / length[ours] - 1) < 0.1, f"hands differ in length: {length}"
        work = f"Six-seat hands of random play ({length[ours]:.0f} moves), against {name}"
        figures = f"{rate[ours]:,.0f}/s", f"{rate[peer]:,.0f}/s"
        yield ratio_row(work, *figures, rate[ours] / rate[peer], least)


if __name__ == "__main__":
    report(rows())
