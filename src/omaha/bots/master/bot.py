"""The master at the table: one look at the network, and a draw from its chances."""

from functools import lru_cache
from random import Random

from omaha.bots.expert.bot import expert
from omaha.bots.master.network import Network
from omaha.bots.master.policy import Decision, knows
from omaha.bots.master.spot import Floats
from omaha.bots.reading.habits import Habits
from omaha.bots.sizes import legal_moves
from omaha.cards import Cards
from omaha.rules import Move, SeatView

RARE = 0.02  # Training keeps every action alive, however bad. Play drops those under this chance.


def master(view: SeatView, habits: tuple[Habits, ...], rng: Random) -> Move:
    """In a game that it has not learnt, it plays as the expert does."""
    return play(view, rng) if knows(view.hand.setup) else expert(view, habits, rng)


def play(view: SeatView, rng: Random, network: Network | None = None) -> Move:
    legal_moves(view)
    decision = Decision(view.hand, network)
    chances = decision.policy(_holding(view.hole, view.board)).chances[0].tolist()
    weights = [chance if chance >= RARE else 0 for chance in chances]
    return decision.move(rng.choices(range(len(weights)), weights)[0])


@lru_cache(maxsize=256)
def _holding(hole: Cards, board: Cards) -> Floats:
    from omaha.bots.master.holdings import see  # builds tables, which no other level waits for

    return see([hole], board)
