"""What a list needs of a hand, worked out once when the hand is kept."""

from enum import IntFlag, auto

from msgspec import Struct

from omaha.cards import names
from omaha.history.amounts import CENTS
from omaha.history.hand_history import HandHistory, Origin

BIG_POT_BLINDS = 40


class Tag(IntFlag):
    """Stored as bits, so new ones go at the end."""

    WON = auto()
    LOST = auto()
    SHOWDOWN = auto()
    BIG_POT = auto()
    RUN_TWICE = auto()
    UNFINISHED = auto()
    FRACTIONS = auto()


class HandSummary(Struct, frozen=True):
    """Amounts are whole: cents, where `places` is 2."""

    number: str
    origin: Origin
    at: float | None
    players: int
    hole: tuple[str, ...]
    board: tuple[str, ...]
    net: int | None  # None if the hand is unfinished, or nobody in it is known to be the viewer
    pot: int
    big_blind: int
    places: int
    currency: str
    showdown: bool
    over: bool


def summary_of(record: HandHistory) -> HandSummary:
    hand, hero = record.hand, record.hero
    return HandSummary(
        number=record.id,
        origin=record.origin,
        at=record.at.timestamp() if record.at else None,
        players=len(record.names),
        hole=() if hero is None else names(record.holes[hero]),
        board=names(hand.board),
        net=record.net(hero) if hand.over and hero is not None else None,
        pot=record.pot,
        big_blind=hand.setup.big_blind,
        places=record.places,
        currency=record.currency,
        showdown=record.showdown and (hero is None or hero in hand.live),
        over=hand.over,
    )


def tags_of(record: HandHistory, summary: HandSummary) -> int:
    holds = {
        Tag.WON: (summary.net or 0) > 0,
        Tag.LOST: (summary.net or 0) < 0,
        Tag.SHOWDOWN: summary.showdown,
        Tag.BIG_POT: summary.pot >= BIG_POT_BLINDS * summary.big_blind,
        Tag.RUN_TWICE: bool(record.second_board),
        Tag.UNFINISHED: not summary.over,
        Tag.FRACTIONS: record.places > CENTS,
    }
    return sum(tag for tag, held in holds.items() if held)
