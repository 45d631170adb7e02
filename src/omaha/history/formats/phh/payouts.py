"""Pays a PHH hand, and holds the result against `finishing_stacks` and `winnings`."""

from decimal import Decimal

from omaha import rules
from omaha.errors import Refused
from omaha.history.formats.dealer import FileDealer
from omaha.history.formats.phh import fields as phh
from omaha.history.formats.phh.fields import Fields, blaming
from omaha.history.formats.rake import rakes_that_pay
from omaha.history.hand_history import collected, returned
from omaha.rules import Hand

_MOST_RAKE = Decimal("0.1")  # of the pot; a winner who is short by more is an error


def pay(dealer: FileDealer, fields: Fields) -> tuple[int, ...]:
    """Settle the hand if it has come that far, and return what each pot lost to the rake."""
    count, places = len(dealer.names), dealer.places
    stacks, winnings = (
        phh.payouts(fields, name, count, places) if name in fields else None
        for name in ("finishing_stacks", "winnings")
    )
    rakes: tuple[int, ...] = ()
    if "_rakes" in fields:
        with blaming("_rakes"):
            rakes = tuple(phh.chips(rake, places) for rake in phh.required(fields, "_rakes", list))
    unpaid = _settle(dealer, rakes)
    if unpaid and not rakes and (rakes := _unstated_rakes(unpaid, dealer.hand, stacks, winnings)):
        dealer.hand = rules.settle(unpaid, rakes)
    _pay_extras(dealer, fields)
    hand = dealer.hand
    if stacks is not None and stacks != list(hand.stacks):
        with blaming("finishing_stacks"):
            if not hand.over:
                raise Refused("hand_cut_short")
            dealer.compare("stack_differs", stacks, hand.stacks)
    # Some writers count an uncalled bet as won.
    if winnings is not None and hand.over and _less(winnings, returned(hand)) != collected(hand):
        with blaming("winnings"):
            dealer.compare("payout_differs", winnings, collected(hand))
    return rakes if hand.over else ()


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


def _unstated_rakes(
    unpaid: Hand,
    paid: Hand,
    stacks: list[int | Decimal] | None,
    winnings: list[int | Decimal] | None,
) -> tuple[int, ...]:
    if stacks is not None:
        readings = [] if stacks == list(paid.stacks) else [_less(stacks, list(unpaid.stacks))]
    elif winnings is not None:
        readings = [winnings, _less(winnings, returned(paid))]
        if collected(paid) in readings:
            return ()
    else:
        return ()
    for payouts in readings:
        whole = [int(payout) for payout in payouts]
        may_be_rake = whole == payouts and 0 < unpaid.pot - sum(whole) <= unpaid.pot * _MOST_RAKE
        if may_be_rake and (rakes := rakes_that_pay(unpaid, whole)):
            return rakes
    return ()


def _pay_extras(dealer: FileDealer, fields: Fields) -> None:
    count = len(dealer.names)
    if "_cash_outs" in fields:
        with blaming("_cash_outs"):
            for player, amount in phh.rows_of(fields, "_cash_outs", 2):
                chips = phh.chips(amount, dealer.places)
                dealer.hand = rules.cash_out(dealer.hand, phh.player_of(player, count), chips)
    if "_bounties" in fields:
        with blaming("_bounties"):
            for *players, amount in phh.rows_of(fields, "_bounties", 3):
                payer, to = (phh.player_of(player, count) for player in players)
                chips = phh.chips(amount, dealer.places)
                dealer.hand = rules.pay_bounty(dealer.hand, payer, to, chips)


def _less(amounts: list[int | Decimal], parts: list[int]) -> list[int | Decimal]:
    return [amount - part for amount, part in zip(amounts, parts, strict=True)]
