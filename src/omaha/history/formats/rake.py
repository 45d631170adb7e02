"""Works out what each pot lost to the rake, where a file tells only what the winners got."""

from bisect import bisect_left
from collections.abc import Sequence

from omaha import rules
from omaha.history.hand_history import collected
from omaha.rules import Hand


def rakes_that_pay(unpaid: Hand, payouts: Sequence[int]) -> tuple[int, ...]:
    """A rake for each pot such that settling gives these payouts, or none if there is no such.

    From the main pot on, each loses the most that leaves nobody with less than their payout.
    """
    pots = [pot.amount for pot in rules.cut_pots(unpaid)]
    rakes: list[int] = []

    def takes_too_much(rake: int) -> bool:
        paid = collected(rules.settle(unpaid, [*rakes, rake]))
        return any(ours < theirs for ours, theirs in zip(paid, payouts, strict=True))

    for pot in pots:
        most = min(pot, sum(pots) - sum(payouts) - sum(rakes))
        rakes.append(bisect_left(range(1, most + 1), True, key=takes_too_much))
    fits = any(rakes) and collected(rules.settle(unpaid, rakes)) == list(payouts)
    return tuple(rakes) if fits else ()
