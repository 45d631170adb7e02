"""Hands to practise at a solved node, graded by the coach's table of verdicts."""

import numpy as np

from omaha.bots.master.policy import most_usual
from omaha.coach.analysis.verdicts import REALLY_MADE, Stakes
from omaha.coach.move_verdicts import MoveVerdict
from omaha.errors import Refused
from omaha.explorer.views import PracticeHand
from omaha.explorer.walks import Walk, strategy_at


def practice_hand(walk: Walk, line: str, hands: str, seed: int) -> PracticeHand:
    """A hand, dealt as often as it comes to this node, with the verdict on each move."""
    facts = walk.facts(line)
    if not walk.accuracy or facts.seldom or not (strategy := strategy_at(walk, line, facts)):
        raise Refused("solve_no_practice")
    chosen = strategy.choose(hands)
    chances = strategy.weights[chosen] / strategy.weights[chosen].sum()
    place = int(np.random.default_rng(seed).choice(chosen, p=chances))
    hand = strategy.hand(place)
    # The coach's list of moves begins with a fold even where a check is free.
    no_fold = [] if facts.to_call else [0]
    advice = most_usual(np.array(no_fold + hand.frequencies)) - len(no_fold)
    losses = [
        0 if frequency >= REALLY_MADE else max(0, hand.values[advice] - value)
        for frequency, value in zip(hand.frequencies, hand.values, strict=True)
    ]
    stakes = Stakes(facts.pot + facts.to_call, big_blind=0)
    verdicts: list[MoveVerdict] = [*map(stakes.verdict, hand.frequencies, losses)]
    verdicts[advice] = "best"
    hand_class = next(name for name, within in strategy.classes.items() if within[place])
    return PracticeHand(hand, hand_class, verdicts, losses)
