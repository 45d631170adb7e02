"""What a room's payouts tell that the rules cannot: each pot's rake, and who got the odd chips."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from msgspec.structs import replace

from omaha import rules
from omaha.rules import Awarded, Hand

# The units of rake that odd chips may leave unplaced, and that are tried in turn.
_MOST_ODD_RAKE = 3


def rakes_that_pay(unpaid: Hand, payouts: Sequence[int]) -> tuple[int, ...]:
    """A rake for each pot such that settling gives these payouts, or none if there is no such.

    From the main pot on, each loses the most that leaves nobody with less than their payout.
    """
    pots = [pot.amount for pot in rules.cut_pots(unpaid)]
    missing, rakes = sum(pots) - sum(payouts), list[int]()
    due = list(map(min, payouts, rules.settle(unpaid).collected))

    def takes_too_much(rake: int) -> bool:
        paid = rules.settle(unpaid, [*rakes, rake]).collected
        return any(ours < theirs for ours, theirs in zip(paid, due, strict=True))

    for pot in pots:
        most = min(pot, missing - sum(rakes))
        quick = most > 0 and not takes_too_much(most)
        rakes.append(most if quick else bisect_left(range(1, most), True, key=takes_too_much))
    if missing > 0 and (left := missing - sum(rakes)) <= _MOST_ODD_RAKE:
        for more in combinations_with_replacement(range(len(pots)), left):
            tried = tuple(min(rakes[at] + more.count(at), pot) for at, pot in enumerate(pots))
            if as_paid(rules.settle(unpaid, tried), payouts).collected == list(payouts):
                return tried
    return ()


def as_paid(hand: Hand, payouts: Sequence[int]) -> Hand:
    """The settled hand with its odd chips where the room put them, if that gives these payouts.

    Rooms differ on who gets an odd chip, between winners, halves and boards. Two players who tie
    both halves of 42 are each sure of 10 and 10; the two chips left may go to either, so a room's
    22 and 20 stands. With any other difference, the hand comes back as it is.
    """
    if (ours := hand.collected) == list(payouts):
        return hand
    awards = hand.awards
    odd = Counter[int]()  # by pot
    for award in awards:
        odd[award.pot] += award.amount
    sizes, boards = dict(odd), len({award.board for award in awards})
    shares: dict[tuple[Awarded, int], int] = {}
    owed = list(payouts)
    for award in awards:
        ways = boards * (1 if award.half == "whole" else 2) * len(award.winners)
        for winner in award.winners:
            shares[award, winner] = sure = sizes[award.pot] // ways
            odd[award.pot] -= sure
            owed[winner] -= sure
    if min(owed) < 0 or sum(owed) != odd.total():
        return hand
    chips, takers = list(odd.elements()), list(Counter(dict(enumerate(owed))).elements())
    wins = {(award.pot, winner) for award, winner in shares}
    if (taken := _matching(chips, takers, wins)) is None:
        return hand
    for pot, player in taken:
        theirs = [
            (award, winner) for award, winner in shares if (award.pot, winner) == (pot, player)
        ]
        shares[min(theirs, key=shares.__getitem__)] += 1

    def repaid(award: Awarded) -> Awarded:
        paid = tuple(shares[award, winner] for winner in award.winners)
        return replace(award, amount=sum(paid), shares=paid)

    events = [repaid(event) if isinstance(event, Awarded) else event for event in hand.events]
    stacks = [
        stack - won + paid for stack, won, paid in zip(hand.stacks, ours, payouts, strict=True)
    ]
    return replace(hand, stacks=tuple(stacks), events=tuple(events))


def _matching(
    chips: list[int], takers: list[int], wins: set[tuple[int, int]]
) -> list[tuple[int, int]] | None:
    """Each odd chip's pot with a taker who won in that pot: a matching, by augmenting paths."""
    holder: dict[int, int] = {}  # by a chip's place in `chips`

    def give(player: int, tried: set[int]) -> bool:
        for chip, pot in enumerate(chips):
            if chip not in tried and (pot, player) in wins:
                tried.add(chip)
                if chip not in holder or give(holder[chip], tried):
                    holder[chip] = player
                    return True
        return False

    if not all(give(player, set()) for player in takers):
        return None
    return [(chips[chip], player) for chip, player in holder.items()]
