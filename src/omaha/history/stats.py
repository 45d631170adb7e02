"""What stats need of a hand, worked out once and packed small.

Each player has a record of a few bytes, and the owner a longer one. Those of 100,000 hands, laid
end to end, are one NumPy array, which `review.stats` adds up. All of it follows from the stored
hand, so a change to a record or to what it counts only needs a higher `RECIPE`: hands are then
worked out again as they are asked for.
"""

import struct
import zlib
from enum import IntEnum
from typing import Literal, get_args

from msgspec import Struct

from omaha.cards import mask_of
from omaha.history.excerpts import excerpt
from omaha.history.hand_history import HandHistory, stand_in_name
from omaha.rules import FLOP, PREFLOP, Acted, CashedOut, Dealt, Hand, Turn, turns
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

# No text in UTF-8 holds these bytes. A bot's name is followed by `BOT`, and its name in Arabic.
END_OF_NAME, BOT = b"\xff", b"\xfe"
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
    room: str | None = ""  # None for a hand that was played here


def stats_of(history: HandHistory, all_in: AllIn | None = None, luck: float = 0) -> HandStats:
    """`all_in` and its `luck`, in chips, are given once they have been looked into."""
    hand, hero, seats = history.hand, history.hero, len(history.names)
    variant = hand.setup.variant
    if hero is None:
        return HandStats(seats, variant.value)
    position, cards = POSITIONS.index(positions(hand.setup)[hero]), history.holes[hero]
    hole = mask_of(cards) if len(cards) == variant.hole_size else None
    big_blind, taken = hand.setup.big_blind, list(turns(hand))
    to_find = (seats, variant.value, position, hole, _stake(taken, hero) / big_blind)
    if not hand.over:
        return HandStats(*to_find)

    chances, times = _count(hand, taken)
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
    room = None if history.origin == "table" else excerpt(history.room)
    return HandStats(*to_find, all_in == AllIn.DUE, own, opponents, names, room)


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


def _count(hand: Hand, taken: list[Turn]) -> tuple[list[int], list[int]]:
    """By player, the stats that they had a chance at, and those that they did."""
    seats = len(hand.stacks)
    chances, times = [0] * seats, [0] * seats
    saw_flop = set(range(seats))
    for turn in taken:
        player, action, before, _ = turn
        assert action  # a finished hand has no open turn
        could, did = 0, action.raises * (_ENTERED | _RAISED | _RERAISED | _CONTINUED)
        if before.street == PREFLOP:
            could = _ENTERED | _RAISED
            if len(before.raisers) == 1 and (action.raises or _could_raise(turn)):
                could |= _RERAISED
            if action.kind == "call":
                did = _ENTERED
            elif action.kind == "fold":
                saw_flop.remove(player)
        elif before.street == FLOP and not before.raisers and player == before.previous_raiser:
            could = _CONTINUED
        elif before.street == FLOP and before.raisers == [before.previous_raiser]:
            could, did = _GAVE_WAY, _GAVE_WAY * (action.kind == "fold")
        chances[player] |= could
        times[player] |= could & did
    for player in saw_flop if any(isinstance(event, Dealt) for event in hand.events) else ():
        chances[player] |= _SHOWDOWN
    if len(hand.live) > 1:
        winners = {winner for award in hand.awards for winner in award.winners}
        for player in hand.live:
            chances[player] |= _SHOWDOWN | _WON
            times[player] |= _SHOWDOWN | _WON * (player in winners)
    return chances, times


def _could_raise(turn: Turn) -> bool:
    legal = turn.hand.legal
    return bool(legal and legal.raise_to)


def _stake(taken: list[Turn], player: int) -> int:
    """The pot after the player's last move."""
    pots = [it.before.pot + it.action.amount for it in taken if it.action and it.player == player]
    return pots[-1] if pots else 0


def _name(history: HandHistory, player: int) -> bytes:
    name = history.names[player][:_NAME_LENGTH].encode()
    if player in history.bots:
        name += BOT + history.arabic_names[player].encode()
    return name + END_OF_NAME
