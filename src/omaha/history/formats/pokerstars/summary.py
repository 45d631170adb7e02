"""The summary of a PokerStars hand: the pot, the rake, and what became of each seat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from omaha import rules
from omaha.cards import Cards, read_cards
from omaha.errors import Refused
from omaha.history.amounts import in_units, read_amount
from omaha.history.excerpts import excerpt
from omaha.history.formats.rake import rakes_that_pay
from omaha.history.formats.room import RoomDealer
from omaha.history.formats.text import Line
from omaha.history.hand_history import returned

TOTAL = re.compile(r"Total pot:? (.+?)((?: (?:Main|Side) pot[^|]*?)?) ?((?:\|.*)?)", re.IGNORECASE)
SEAT_RESULT = re.compile(r"Seat (\d{1,2}): +(.*)")

_POT = re.compile(r"(?:Main|Side) pot(?:-\d+)?:? (.+?)\.(?= |$)")
_FEE = re.compile(r"\| ?(?:Rake|Jackpot|Bingo|Fortune|Tax|Fee):? ([^|]+)", re.IGNORECASE)
_WON = re.compile(r"(?:won|collected) \(([^()]*)\)")
_CARDS = re.compile(r" (showed|mucked) \[([^\]]*)\]")


class SeatResult(NamedTuple):
    line: Line
    player: int
    won: int | None
    cards: Cards
    showed: bool
    cashed_out: bool


def seat_result(dealer: RoomDealer, line: Line) -> SeatResult | None:
    """The summary repeats each payout, and may give away a mucked hand."""
    if not (found := SEAT_RESULT.fullmatch(line[1])) or int(found[1]) not in dealer.seats:
        return None
    player = dealer.seats.index(int(found[1]))
    name = list(dealer.players)[player]
    result = found[2].removeprefix(name)
    won = [read_amount(amount, dealer.places) for amount in _WON.findall(result)]
    if won and not found[2].startswith(name):
        raise Refused("history_seat_twice")
    how, cards = held.groups() if (held := _CARDS.search(result)) else ("", "")
    total = sum(won) if won else None
    return SeatResult(
        line, player, total, read_cards(cards), how == "showed", "cashed out" in result
    )


def read_total(dealer: RoomDealer, total: re.Match[str]) -> tuple[tuple[int, ...], bool]:
    """What each pot lost, and whether the file counts an uncalled bet as part of the pot.

    A tracker may give the total after the rake. Each of several pots is always given after it.
    """

    def amounts(pattern: re.Pattern[str], text: str) -> Iterator[int]:
        return (read_amount(amount, dealer.places) for amount in pattern.findall(text))

    unpaid = dealer.ready_to_pay()
    pots = [pot.amount for pot in rules.cut_pots(unpaid)]
    recorded, rake = read_amount(total[1], dealer.places), sum(amounts(_FEE, total[3]))
    before_rake = (recorded, recorded + rake)
    with_uncalled = sum(pots) not in before_rake
    if with_uncalled and (dealer.given_back or sum(pots + returned(unpaid)) not in before_rake):
        worked = in_units(sum(pots), dealer.places)
        raise Refused("pot_differs", recorded=excerpt(total[1]), worked=str(worked))
    if not rake or len(pots) == 1:
        return (rake,) if rake else (), with_uncalled
    if len(paid := list(amounts(_POT, total[2]))) == len(pots) and not with_uncalled:
        rakes = tuple(before - after for before, after in zip(pots, paid, strict=True))
    else:
        rakes = rakes_that_pay(unpaid, dealer.from_pots(with_uncalled))
    if sum(rakes) != rake:
        raise Refused("bad_rake")
    return rakes, with_uncalled
