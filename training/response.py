"""How much a network can be exploited: train a response to it, and see what that wins."""

import numpy as np

from omaha.bots.master.network import Network
from training.run import Plan, Run
from training.selfplay import Lineup, play_hands
from training.tables import BIG_BLIND, heads_up_tables

_BATCH = 4096


def respond(rival: Network, hands: int, seed: int) -> Network:
    """It starts as a copy of the rival, so all of its hands go to finding that one's faults."""
    plan = Plan(hands, seed, rate=(1.5e-3, 1e-4), temperature=(0.03, 0.003), slips=(0.03, 0.01))
    run = Run(plan, start=rival, rival=rival)
    for _ in run.batches():
        pass
    return run.learner.averaged


def duel(network: Network, rival: Network, hands: int, seed: int) -> tuple[float, float]:
    """What the network's likeliest moves win, heads-up with 100 big blinds.

    The result is in big blinds per 100 hands, with the half-width of its 95% interval.
    """
    rng = np.random.default_rng(seed)
    seat = np.arange(_BATCH) % 2
    lineup = Lineup(network, greedy=True, rival=rival, rival_seats=1 - seat)
    results = []
    for _ in range(-(-hands // _BATCH)):
        spots, seats = heads_up_tables(_BATCH, rng)
        before = seats["stack"] + seats["paid"]
        gains = play_hands(spots, seats, lineup, rng).wealth - before
        results.append(100 / BIG_BLIND * gains[np.arange(_BATCH), seat])
    won = np.concatenate(results)
    return float(won.mean()), float(1.96 * won.std() / np.sqrt(len(won)))
