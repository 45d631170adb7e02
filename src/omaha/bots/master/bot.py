"""The master at the table: one look at the network, and a draw from its frequencies."""

from functools import lru_cache
from random import Random

from omaha.bots import Habits, knows
from omaha.bots.master.betting import Floats
from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision, most_usual, without_rare
from omaha.bots.regular import regular
from omaha.bots.sizes import legal_moves
from omaha.cards import Cards
from omaha.rules import Move, SeatView
from omaha.variants import Variant


def master(view: SeatView, habits: tuple[Habits, ...], rng: Random) -> Move:
    """On two boards, which it has not learnt, it plays as the regular does."""
    return play(view, rng) if knows("master", view.hand.setup) else regular(view, habits, rng)


def coach(view: SeatView, habits: tuple[Habits, ...], rng: Random) -> Move:
    """It always makes the move that the coach advises, which is the master's most usual."""
    if not knows("master", view.hand.setup):
        return regular(view, habits, rng)
    decision, frequencies = _ask(view)
    return decision.move(most_usual(frequencies))


def play(view: SeatView, rng: Random) -> Move:
    decision, frequencies = _ask(view)
    return decision.move(rng.choices(range(len(frequencies)), frequencies.tolist())[0])


def _ask(view: SeatView) -> tuple[Decision, Floats]:
    legal_moves(view)
    decision = Decision(view.hand)
    return decision, without_rare(
        decision.policy(_holding(view.hole, view.board, view.hand.setup.variant)).frequencies
    )[0]


@lru_cache(maxsize=256)
def _holding(hole: Cards, board: Cards, variant: Variant) -> Floats:
    return see([hole], board, variant)
