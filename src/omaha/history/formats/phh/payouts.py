"""Pays a PHH hand, and holds the result against `finishing_stacks` and `winnings`."""

from collections.abc import Sequence
from decimal import Decimal

from omaha import rules
from omaha.errors import Refused
from omaha.history.formats.dealer import FileDealer
from omaha.history.formats.payouts import as_paid, rakes_that_pay
from omaha.history.formats.phh import fields as phh
from omaha.history.formats.phh.fields import Fields, blaming
from omaha.history.hand_history import returned
from omaha.rules import Hand

_MOST_RAKE = Decimal("0.1")  # of the pot; a winner who is short by more is an error
_EXTRAS = ("_cash_outs", "_adjustments", "_bounties")


def pay(dealer: FileDealer, fields: Fields) -> tuple[tuple[int, ...], bool]:
    """Settle the hand if it has come that far.

    Returns what each pot lost to the rake, and whether that is only assumed.
    """
    count, places = len(dealer.names), dealer.places
    stacks, winnings = (
        phh.payouts(fields, name, count, places) if name in fields else None
        for name in ("finishing_stacks", "winnings")
    )
    rakes: tuple[int, ...] = ()
    if "_rakes" in fields:
        with blaming("_rakes"):
            rakes = tuple(phh.chips(rake, places) for rake in phh.required(fields, "_rakes", list))
    stated, has_extras = rakes, not fields.keys().isdisjoint(_EXTRAS)
    if (unpaid := _settle(dealer, rakes)) and stacks != list(dealer.hand.stacks):
        candidates = []  # of what the file pays each player from the pots
        if stacks is not None and not has_extras:
            candidates = [_less(stacks, unpaid.stacks)]
        elif winnings is not None:
            candidates = [winnings, _less(winnings, returned(unpaid))]
        if candidates and dealer.hand.collected not in candidates:
            dealer.hand, rakes = _as_recorded(unpaid, stated, candidates) or (dealer.hand, stated)
    if has_extras:
        _pay_extras(dealer, fields)
    hand = dealer.hand
    if stacks is not None and stacks != list(hand.stacks):
        with blaming("finishing_stacks"):
            if not hand.over:
                raise Refused("hand_cut_short")
            dealer.compare("stack_differs", stacks, hand.stacks)
    # Some writers count an uncalled bet as won.
    if winnings is not None and hand.over and _less(winnings, returned(hand)) != hand.collected:
        with blaming("winnings"):
            dealer.compare("payout_differs", winnings, hand.collected)
    return rakes if hand.over else (), rakes != stated


def _settle(dealer: FileDealer, rakes: tuple[int, ...]) -> Hand | None:
    """Cards that are known speak for themselves, unless the file has the player hide them."""
    if not dealer.can_settle:
        return None
    if len(dealer.hand.live) > 1:
        for player in rules.show_order(dealer.hand):
            if len(dealer.holes[player]) == dealer.hole_size and not dealer.has_shown(player):
                dealer.show(player, dealer.holes[player])
    unpaid = dealer.ready_to_pay()
    try:
        dealer.hand = rules.settle(unpaid, rakes)
    except Refused as refusal:
        if refusal.code == "nobody_showed":
            return None  # the history stops just before the showdown
        refusal.details["field"] = "_rakes"
        raise
    return unpaid


def _as_recorded(
    unpaid: Hand, rakes: tuple[int, ...], candidates: list[list[int | Decimal]]
) -> tuple[Hand, tuple[int, ...]] | None:
    """The hand paid as the file has it, if odd chips and a rake that it does not state allow."""
    for payouts in candidates:
        whole = [int(payout) for payout in payouts]
        may_be_rake = not rakes and 0 < unpaid.pot - sum(whole) <= unpaid.pot * _MOST_RAKE
        taken = rakes_that_pay(unpaid, whole) if may_be_rake else rakes
        if (paid := as_paid(rules.settle(unpaid, taken), whole)).collected == payouts:
            return paid, taken
    return None


def _pay_extras(dealer: FileDealer, fields: Fields) -> None:
    count = len(dealer.names)
    for name, pay_one in (("_cash_outs", rules.cash_out), ("_adjustments", rules.adjust)):
        with blaming(name):
            for player, amount in phh.rows_of(fields, name, 2) if name in fields else ():
                chips = phh.chips(amount, dealer.places)
                dealer.hand = pay_one(dealer.hand, phh.player_of(player, count), chips)
    if "_bounties" in fields:
        with blaming("_bounties"):
            for *players, amount in phh.rows_of(fields, "_bounties", 3):
                payer, to = (phh.player_of(player, count) for player in players)
                chips = phh.chips(amount, dealer.places)
                dealer.hand = rules.pay_bounty(dealer.hand, payer, to, chips)


def _less(amounts: list[int | Decimal], parts: Sequence[int]) -> list[int | Decimal]:
    return [amount - part for amount, part in zip(amounts, parts, strict=True)]
