"""What figures need of a hand, worked out once and packed small.

Each player has a record of a few bytes, and the owner a longer one. Those of 100,000 hands, laid
end to end, are one NumPy array, which `review.figures` adds up. All of it follows from the stored
hand, so a change to a record or to what it counts only needs a higher `RECIPE`: hands are then
worked out again as they are asked for.
"""

import struct
import zlib
from enum import IntEnum
from typing import Literal, get_args

from msgspec import Struct

from omaha.history.hand_history import HandHistory, stand_in_name
from omaha.rules import Acted, Awarded, CashedOut, Dealt, Hand, Posted, Returned
from omaha.rules.positions import POSITIONS, positions

RECIPE = 1

Stat = Literal[
    "entered", "raised", "reraised", "continued", "gave_way", "showdowns", "showdowns_won"
]
STATS: tuple[Stat, ...] = get_args(Stat)
_ENTERED, _RAISED, _RERAISED, _CONTINUED, _GAVE_WAY, _SHOWDOWN, _WON = (
    1 << bit for bit in range(len(STATS))
)

# The records, in `struct`'s codes. `chances` and `times` have a bit for each of `STATS`.
PLAYER_FIELDS = {"chances": "B", "times": "B", "blinds": "d"}
OWN_FIELDS = PLAYER_FIELDS | {
    "position": "B",
    "big_blind": "d",
    "net": "d",
    "luck": "d",
    "all_in": "B",
    "places": "B",
    "unit": "I",  # equal where amounts add up: the same currency, or the same tournament
    "currency": "3s",
}
_PLAYER = struct.Struct("<" + "".join(PLAYER_FIELDS.values()))
OWN = struct.Struct("<" + "".join(OWN_FIELDS.values()))

# No text in UTF-8 holds these bytes.
END_OF_NAME, ARABIC_NAME = b"\xff", b"\xfe"
_NAME_LENGTH = 80


class AllIn(IntEnum):
    """Of a hand that its owner took to a showdown with cards to come, and nothing left to bet."""

    NONE = 0
    DUE = 1  # its luck takes milliseconds to work out, which is left for later
    MEASURED = 2
    UNKNOWN = 3  # a hand was never shown, or the file leaves cards out


class HandStats(Struct, frozen=True, array_like=True):
    seats: int
    variant: str | None = None
    position: int | None = None  # in `POSITIONS`
    hole: int | None = None  # a bit for each of the owner's cards, if all are known
    stake: float = 0  # the pot after the owner's last move, in big blinds
    luck_due: bool = False
    own: bytes = b""  # empty unless the hand is finished and has an owner
    opponents: bytes = b""  # the records of those who have a name
    names: bytes = b""


def stats_of(history: HandHistory, all_in: AllIn | None = None, luck: float = 0) -> HandStats:
    """`all_in` and its `luck`, in chips, are given once they have been looked into."""
    hand, hero, seats = history.hand, history.hero, len(history.names)
    variant = hand.setup.variant
    if hero is None:
        return HandStats(seats, variant.value)
    position, cards = POSITIONS.index(positions(hand.setup)[hero]), history.holes[hero]
    hole = sum(1 << card for card in cards) if len(cards) == variant.hole_size else None
    big_blind = hand.setup.big_blind
    to_find = (seats, variant.value, position, hole, _stake(hand, hero) / big_blind)
    if not hand.over:
        return HandStats(*to_find)

    chances, times = _count(hand)
    all_in = all_in or _all_in(history, hero)
    records = [(chances[p], times[p], history.net(p) / big_blind) for p in range(seats)]
    unit = zlib.crc32(f"{history.currency} {history.tournament}".encode())
    own = OWN.pack(
        *records[hero], position, big_blind, history.net(hero), luck, all_in,
        history.places, unit, history.currency.encode(),
    )  # fmt: skip
    named = [p for p, name in enumerate(history.names) if name not in ("", stand_in_name(p))]
    others = [player for player in named if player != hero]
    opponents = b"".join([_PLAYER.pack(*records[player]) for player in others])
    names = b"".join([_name(history, player) for player in others])
    return HandStats(*to_find, all_in == AllIn.DUE, own, opponents, names)


def is_run_out(hand: Hand, player: int) -> bool:
    """Whether the player went to a showdown with cards to come and nothing left to decide."""
    if not (hand.over and len(hand.live) > 1 and player in hand.live):
        return False
    last = next(event for event in reversed(hand.events) if isinstance(event, Acted | Dealt))
    return isinstance(last, Dealt)


def _all_in(history: HandHistory, player: int) -> AllIn:
    hand = history.hand
    if not is_run_out(hand, player):
        return AllIn.NONE
    if any(isinstance(event, CashedOut) and event.player == player for event in hand.events):
        return AllIn.NONE  # they were paid the same whatever came
    known = all(len(history.holes[other]) == hand.setup.variant.hole_size for other in hand.live)
    return AllIn.DUE if known and history.board_is_known else AllIn.UNKNOWN


def _count(hand: Hand) -> tuple[list[int], list[int]]:
    """By player, the stats that they had a chance at, and those that they did."""
    seats = len(hand.stacks)
    chances, times = [0] * seats, [0] * seats
    saw_flop, raiser = list(range(seats)), None
    street, raises, bettor = "preflop", 0, None
    for at, event in enumerate(hand.events):
        if isinstance(event, Dealt):
            street, raises, bettor = event.street, 0, None
        elif isinstance(event, Awarded):
            for winner in event.winners if len(hand.live) > 1 else ():
                times[winner] |= _WON
        elif isinstance(event, Acted):
            player, raised = event.player, event.kind in ("bet", "raise")
            could, did = 0, raised * (_ENTERED | _RAISED | _RERAISED | _CONTINUED)
            if street == "preflop":
                could = _ENTERED | _RAISED
                if raises == 1 and (raised or _could_raise(hand, at, player)):
                    could |= _RERAISED
                if raised:
                    raiser = player
                elif event.kind == "call":
                    did = _ENTERED
                elif event.kind == "fold":
                    saw_flop.remove(player)
            elif street == "flop" and not raises and player == raiser:
                could = _CONTINUED
            elif street == "flop" and raises == 1 and bettor == raiser:
                could, did = _GAVE_WAY, _GAVE_WAY * (event.kind == "fold")
            if raised:
                raises, bettor = raises + 1, player
            chances[player] |= could
            times[player] |= could & did
    for player in saw_flop if street != "preflop" else ():
        chances[player] |= _SHOWDOWN
    for player in hand.live if len(hand.live) > 1 else ():
        chances[player] |= _SHOWDOWN | _WON
        times[player] |= _SHOWDOWN
    return chances, times


def _could_raise(hand: Hand, at: int, player: int) -> bool:
    """Against the first raise. They, and someone else still in, must have more than the bet."""
    chips, bet, limped = list(hand.setup.stacks), 0, None
    for event in hand.events[:at]:
        if isinstance(event, Acted):
            bet = max(bet, event.to)
            if event.kind == "fold":
                chips[event.player] = 0
            elif event.player == player:
                limped = event.to
        elif isinstance(event, Posted) and event.kind in ("ante", "dead"):
            chips[event.player] -= event.amount
    reopened = limped is None or bet - limped >= hand.setup.big_blind  # a short all-in may not
    return reopened and chips.pop(player) > bet and max(chips) > bet


def _stake(hand: Hand, player: int) -> int:
    pot = stake = 0
    for event in hand.events:
        if isinstance(event, Acted):
            pot += event.amount
            if event.player == player:
                stake = pot
        elif isinstance(event, Posted):
            pot += event.amount
        elif isinstance(event, Returned):
            pot -= event.amount
    return stake


def _name(history: HandHistory, player: int) -> bytes:
    name = history.names[player][:_NAME_LENGTH].encode()
    if history.arabic_names and history.arabic_names[player]:
        name += ARABIC_NAME + history.arabic_names[player].encode()
    return name + END_OF_NAME
