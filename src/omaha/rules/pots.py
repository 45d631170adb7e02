"""Cutting the chips into a main pot and side pots, and sharing one out."""

from msgspec import Struct

from omaha.rules.hand import Hand


class Pot(Struct, frozen=True, gc=False):
    amount: int
    eligible: tuple[int, ...]


def cut_pots(hand: Hand) -> tuple[Pot, ...]:
    """The pots in the middle, main pot first. Bets of an open round are not in them yet."""
    if hand.over:
        return ()
    paid = [total - bet for total, bet in zip(hand.paid, hand.bets, strict=True)]
    dead = sum(hand.dead)
    levels = sorted({paid[player] for player in hand.live})
    pots = []
    taken = 0
    for level in levels:
        # The last pot takes all that is left: a player may fold with more in than anyone live.
        within = paid if level == levels[-1] else [min(total, level) for total in paid]
        amount = dead + sum(within) - taken
        if amount:
            pots.append(Pot(amount, tuple([p for p in hand.live if paid[p] >= level])))
            taken += amount
    return tuple(pots)


def split(amount: int, ways: int) -> tuple[int, ...]:
    """Equal shares, the odd chips going one each to the first."""
    share, odd = divmod(amount, ways)
    return (share + 1,) * odd + (share,) * (ways - odd)
