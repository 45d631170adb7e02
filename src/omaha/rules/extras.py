"""Chips that other rooms move once the pots are paid. Our tables move none."""

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.rules.events import Adjusted, CashedOut, PaidBounty
from omaha.rules.hand import Hand
from omaha.rules.setup import MAX_CHIPS


def cash_out(hand: Hand, player: int, amount: int) -> Hand:
    """The room pays the player, and keeps whatever the pots gave them."""
    again = any(isinstance(event, CashedOut) and event.player == player for event in hand.events)
    pot = sum(award.amount for award in hand.awards)
    if not hand.over or player not in hand.live or again or not 0 <= amount <= pot:
        raise Refused("hand_cashed_out")
    won = hand.collected[player]
    stacks = list(hand.stacks)
    stacks[player] += amount - won
    event = CashedOut(player, amount, won)
    return replace(hand, stacks=tuple(stacks), events=(*hand.events, event))


def pay_bounty(hand: Hand, player: int, to: int, amount: int) -> Hand:
    if not hand.over or player == to or not 0 <= amount <= hand.stacks[player]:
        raise Refused("bad_bounty")
    stacks = list(hand.stacks)
    stacks[player] -= amount
    stacks[to] += amount
    event = PaidBounty(player, to, amount)
    return replace(hand, stacks=tuple(stacks), events=(*hand.events, event))


def adjust(hand: Hand, player: int, amount: int) -> Hand:
    """The room pays or charges the player, as for insurance. The stack may end below zero."""
    if not hand.over or abs(amount) > MAX_CHIPS:
        raise Refused("bad_adjustment")
    stacks = list(hand.stacks)
    stacks[player] += amount
    return replace(hand, stacks=tuple(stacks), events=(*hand.events, Adjusted(player, amount)))
