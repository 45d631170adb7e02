"""What is certain about a player's spot. It comes from their own view and nothing else."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from omaha.cards import Cards
from omaha.coach.nuts import Draw, Threat, find_draws, find_threats, unseen_cards
from omaha.coach.phrases import Phrase, phrase
from omaha.coach.reading import Reading, read_hand
from omaha.coach.starting import StartingGrade, judge_start
from omaha.coach.warnings import find_warnings
from omaha.rules import SeatView


class Price(Struct, frozen=True):
    """`pot` is what the player can win after calling, their own call included."""

    call: int
    pot: int
    percent: int
    out_of_reach: int
    said: tuple[Phrase, ...]


class Stake(Struct, frozen=True):
    """One pot in the middle, and whether the player can win it."""

    amount: int
    yours: bool
    said: Phrase


class Facts(Struct, frozen=True):
    """Before the flop there is a `start`; from the flop on, a `reading` and all that follows it."""

    start: StartingGrade | None = None
    reading: Reading | None = None
    nuts: bool = False
    standing: Phrase | None = None
    threats: tuple[Threat, ...] = ()
    draws: tuple[Draw, ...] = ()
    chance: Phrase | None = None
    warnings: tuple[Phrase, ...] = ()
    price: Price | None = None
    pots: tuple[Stake, ...] = ()


def facts(view: SeatView) -> Facts:
    """There are none for a player who has folded."""
    if view.player not in view.hand.live:
        return Facts()
    about_cards = card_facts(view.hole, view.board, sum(view.hand.shown, ()))
    return replace(about_cards, price=price_of(view), pots=_stakes(view))


def card_facts(hole: Cards, board: Cards, shown: Cards = ()) -> Facts:
    """`shown` are other players' face-up cards: they cannot come, but they can still be ahead."""
    if not board:
        start = judge_start(hole)
        return Facts(start=start, warnings=start.flaws if start.grade == "weak" else ())
    elsewhere, to_come = unseen_cards(hole, board), unseen_cards(hole, board, shown)
    threats = find_threats(hole, board, elsewhere)
    draws = find_draws(hole, board, elsewhere, to_come)
    return Facts(
        reading=read_hand(hole, board),
        nuts=not threats,
        standing=_standing(threats, board),
        threats=threats,
        draws=draws,
        chance=_chance(draws, len(to_come)),
        warnings=find_warnings(hole, board, elsewhere, threats, draws),
    )


def price_of(view: SeatView) -> Price | None:
    """The price of a call, on the player's turn. Chips beyond their own do not count."""
    if not view.legal or not (call := view.legal.call):
        return None
    paid = view.hand.paid
    reach = paid[view.player] + call
    pot = call + sum(view.hand.dead) + sum(min(amount, reach) for amount in paid)
    percent, out_of_reach = _percent(call, pot), view.pot + call - pot
    said = [phrase("coach-price", call=call, pot=pot, percent=percent)]
    if out_of_reach:
        said.append(phrase("coach-out-of-reach", amount=out_of_reach))
    return Price(call, pot, percent, out_of_reach, tuple(said))


def pot_name(index: int, count: int) -> Phrase:
    if index:
        return phrase("coach-side-pot" if count == 2 else "coach-nth-side-pot", number=index)
    return phrase("coach-main-pot" if count > 1 else "coach-only-pot")


def _standing(threats: tuple[Threat, ...], board: Cards) -> Phrase:
    if threats:
        return phrase("coach-not-nuts", hand=threats[0].hand, cards=threats[0].cards)
    return phrase("coach-nuts" if len(board) == 5 else "coach-nuts-for-now")


def _chance(draws: tuple[Draw, ...], unseen: int) -> Phrase | None:
    outs = sum(len(draw.outs) for draw in draws)
    if not outs:
        return None
    nut_outs = sum(len(draw.nut_outs) for draw in draws)
    return phrase("coach-outs", outs=outs, nuts=nut_outs, percent=_percent(outs, unseen))


def _stakes(view: SeatView) -> tuple[Stake, ...]:
    """The pots with this round's bets in them, as the felt counts them.

    A bet that is yet to be called makes no side pot. Only a stack that cannot cover it does.
    """
    hand, paid = view.hand, view.hand.paid
    if hand.over:
        return ()
    reach = paid[view.player] + view.stack
    cuts = {paid[player] for player in hand.live if not hand.stacks[player]} | {reach}
    levels = [*sorted(cut for cut in cuts if cut < max(paid[p] for p in hand.live)), max(paid)]
    totals = [sum(hand.dead) + sum(min(chips, level) for chips in paid) for level in levels]
    stakes = []
    for index, (below, total) in enumerate(pairwise([0, *totals])):
        yours = not index or levels[index - 1] < reach
        code = "coach-pot-yours" if yours else "coach-pot-not-yours"
        said = phrase(code, pot=pot_name(index, len(levels)), amount=total - below)
        stakes.append(Stake(total - below, yours, said))
    return tuple(stakes)


def _percent(part: int, whole: int) -> int:
    return max(1, (200 * part + whole) // (2 * whole))
