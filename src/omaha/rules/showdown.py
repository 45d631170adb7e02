"""Showing hands and paying the pots."""

from collections.abc import Sequence

from msgspec.structs import replace

from omaha.cards import HOLE_SIZE, Cards, names, require_distinct
from omaha.errors import Refused
from omaha.ranking import strength
from omaha.rules.events import Awarded, Mucked, Shown
from omaha.rules.hand import Hand
from omaha.rules.pots import cut_pots, split


def show_order(hand: Hand) -> tuple[int, ...]:
    """The last aggressor on the river first, else from the left of the button."""
    if len(hand.board) < 5 or hand.aggressor not in hand.live:
        return hand.live
    at = hand.live.index(hand.aggressor)
    return hand.live[at:] + hand.live[:at]


def show(hand: Hand, player: int, cards: Cards) -> Hand:
    """Turn a live hand face up, once the betting is over. Showing it again changes nothing."""
    _require_showdown(hand, player)
    if len(cards) != HOLE_SIZE:
        raise Refused("hole_count", count=len(cards))
    if set(cards) == set(hand.shown[player]):
        return hand
    if hand.shown[player]:
        raise Refused("shown_differently")
    shown = (*hand.shown[:player], cards, *hand.shown[player + 1 :])
    require_distinct(sum(shown, hand.board))
    return replace(hand, shown=shown, events=(*hand.events, Shown(player, names(cards))))


def muck(hand: Hand, player: int) -> Hand:
    """Give a hand up unseen, as other rooms allow. A hand that is face up stays in."""
    _require_showdown(hand, player)
    if hand.shown[player] or player in hand.mucked:
        return hand
    return replace(hand, mucked=(*hand.mucked, player), events=(*hand.events, Mucked(player)))


def settle(hand: Hand, rakes: Sequence[int] = (), second_board: Cards = ()) -> Hand:
    """Pay the pots. A live player who has not shown wins nothing that a shown hand contests.

    Recorded hands may bring `rakes`, one for each pot from the main pot on, and all five cards
    of a `second_board`.
    """
    hand.require_open()
    if hand.to_act is not None or hand.cards_due:
        raise Refused("hand_not_finished")
    pots = cut_pots(hand)
    amounts = [pot.amount for pot in pots]
    for index, rake in enumerate(rakes):
        if index >= len(pots) or not 0 <= rake <= amounts[index]:
            raise Refused("bad_rake")
        amounts[index] -= rake

    boards = _boards(hand, second_board)
    stacks = list(hand.stacks)
    awards = []
    for run, board in enumerate(boards):
        strengths = {
            p: strength(hand.shown[p], board) for p in hand.live if board and hand.shown[p]
        }
        for index, pot in enumerate(pots):
            amount = split(amounts[index], len(boards))[run]
            winners = _winners(pot.eligible, strengths, hand.mucked)
            shares = split(amount, len(winners))
            for winner, share in zip(winners, shares, strict=True):
                stacks[winner] += share
            awards.append(Awarded(index, amount, pot.eligible, winners, shares, run))
    return replace(hand, stacks=tuple(stacks), events=(*hand.events, *awards), over=True)


def _require_showdown(hand: Hand, player: int) -> None:
    hand.require_open()
    if not hand.betting_over:
        raise Refused("betting_not_over")
    if player not in hand.live:
        raise Refused("not_in_hand")


def _boards(hand: Hand, second_board: Cards) -> tuple[Cards, ...]:
    if len(hand.live) == 1:
        return ((),)
    if not second_board:
        return (hand.board,)
    if len(second_board) != 5:
        raise Refused("street_size", due=5, count=len(second_board))
    # The runs share the cards that were out before the all-in, and no others.
    own = tuple(card for card, first in zip(second_board, hand.board, strict=True) if card != first)
    require_distinct(sum(hand.shown, hand.board + own))
    return hand.board, second_board


def _winners(
    eligible: tuple[int, ...], strengths: dict[int, int], mucked: tuple[int, ...]
) -> tuple[int, ...]:
    best = max([strengths.get(player, 0) for player in eligible])
    if best:
        return tuple([player for player in eligible if strengths.get(player) == best])
    # Nobody showed, so the pot falls to whoever held their cards longest.
    holding = tuple([player for player in eligible if player not in mucked])
    if len(holding) > 1:
        raise Refused("nobody_showed")
    return holding or (max(eligible, key=mucked.index),)
