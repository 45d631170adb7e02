"""Making up a decision of a wanted kind.

Waiting for a raised river to come up in play would take thousands of hands. So the betting is
drawn first, each move as often as the player's whole range makes it, with a push towards what is
wanted. The learner is then dealt a hand with which the master would have come this way.
"""

from collections.abc import Iterator
from itertools import islice
from typing import get_args

import numpy as np
from numpy.random import Generator

from omaha.bots.master.actions import ALL_IN, CALL, FOLD
from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision
from omaha.cards import DECK, Cards
from omaha.coach.advice.adviser import sound_play
from omaha.coach.advice.spots import ROUNDS, Round, SpotKind, kind_of
from omaha.coach.analysis.line import Line
from omaha.coach.course.tableplay import BLINDS
from omaha.coach.practice.wanted import Wanted
from omaha.errors import Refused
from omaha.rules import Hand, SeatView, act, deal_from, standard_setup, start
from omaha.variants import FULL_BOARD, Variant

_STACKS = [100 * BLINDS[1]] * 6
_SEATS = {"blinds": (0, 1), "early": (2, 3), "late": (4, 5), None: range(6)}
_RANGE_HANDS = 400
_TRIES = 60
_MOST_ANALYSED = 8


def deal_spot(wanted: Wanted) -> Line:
    return first_gradable(_spots(wanted))


def first_gradable(lines: Iterator[Line]) -> Line:
    """The first spot in which the coach is sure, since it cannot grade an answer where it is not.

    A learner who asks for one very hand may leave no such spot, and still gets that hand.
    """
    line = None
    for line in islice(lines, _MOST_ANALYSED):
        if not sound_play(line.replay()).unsure:
            break
    if line is None:
        raise Refused("spot_not_found")
    return line


def _spots(wanted: Wanted) -> Iterator[Line]:
    rng = np.random.default_rng(wanted.seed)
    streets = [wanted.street] if wanted.street else get_args(Round)
    streets = [street for street in streets if wanted.kind in (None, *_kinds(street))]
    for _ in range(_TRIES if streets else 0):
        street = streets[rng.integers(len(streets))]
        tickets = [kind for kind, count in _kinds(street).items() for _ in range(count)]
        kind = wanted.kind or tickets[rng.integers(len(tickets))]
        learner = int(rng.choice(_SEATS[wanted.seats]))
        if line := _try(wanted.game, street, kind, learner, rng):
            yield line


def _kinds(street: Round) -> dict[SpotKind, int]:
    """A street's kinds of spot, and how often each is dealt unasked."""
    if street == "preflop":
        return {"open": 2, "facing_raise": 2, "facing_reraise": 1}
    return {"continuation": 2, "lead": 2, "facing_bet": 4, "facing_raise": 1, "facing_reraise": 0}


def _try(game: Variant, street: Round, kind: SpotKind, learner: int, rng: Generator) -> Line | None:
    deck = rng.permutation(DECK)
    board: Cards = tuple(deck[:FULL_BOARD].tolist())
    shuffled = rng.permuted(np.tile(deck[FULL_BOARD:], (_RANGE_HANDS, 1)), axis=1)
    holes = shuffled[:, : game.hole_size]
    weights = np.ones((len(_STACKS), _RANGE_HANDS))
    hand, seen = start(standard_setup(_STACKS, BLINDS, variant=game)), see(holes, (), game)
    while (player := hand.to_act) is not None:
        decision = Decision(hand)
        frequencies, there = decision.policy(seen).frequencies, ROUNDS[len(hand.board)] == street
        if there and player == learner and kind_of(hand) == kind:
            # Plain folds are most of poker, and little of its difficulty.
            hole = holes[_pick(weights[player] * (1.25 - frequencies[:, FOLD]), rng)]
            return Line.of(SeatView(hand, player, tuple(sorted(hole.tolist())[::-1])))
        odds = weights[player] @ frequencies * _push(hand, learner, kind if there else None)
        action = _pick(odds, rng)
        weights[player] *= frequencies[:, action] + 1e-9
        hand = act(hand, decision.move(action))
        if hand.to_act is None and not there and not hand.betting_over:
            hand = deal_from(hand, board)
            seen = see(holes, hand.board, game)
    return None


def _push(hand: Hand, learner: int, kind: SpotKind | None) -> np.ndarray:
    """How much more often than in play each action is drawn. `kind` is wanted on this street."""
    push = np.ones(ALL_IN + 1)
    if hand.to_act == learner or len(hand.live) == 2:
        push[FOLD] = 0
    if kind is None or hand.to_act == learner:
        push[ALL_IN] = 0
    if kind in ("open", "continuation", "lead"):
        push[CALL + 1 :] = 0
    elif kind and kind_of(hand) != kind:
        push[CALL + 1 :] *= {"facing_bet": 2, "facing_raise": 6}.get(kind, 12)
    return push


def _pick(odds: np.ndarray, rng: Generator) -> int:
    return int(rng.choice(len(odds), p=odds / odds.sum()))
