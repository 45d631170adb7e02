"""The coach's view of the viewer's decisions in recorded hands."""

from collections.abc import Iterable

from msgspec import Struct

from omaha.cards import HOLE_SIZE, names
from omaha.coach.phrases import Phrase
from omaha.coach.review import Review, review
from omaha.history import HandHistory
from omaha.rules import Dealt

MOST_SHOWN = 6


class SecondLook(Struct, frozen=True):
    """A decision that the coach would have made otherwise, with the cards as they then lay."""

    hand: int
    number: str
    event: int
    hole: tuple[str, ...]
    board: tuple[str, ...]
    said: Phrase
    blinds: float  # its estimated cost, in big blinds


def can_judge(record: HandHistory) -> bool:
    return record.hero is not None and len(record.holes[record.hero]) == HOLE_SIZE


def judge(record: HandHistory) -> Review:
    """An amount with decimals comes as text, which the page writes in its own way."""
    if record.hero is None or not can_judge(record):
        return Review((), None, ())

    def chips(amount: int) -> int | str:
        return f"{record.amount(amount):f}" if record.places else amount

    return review(record.hand, record.hero, record.holes[record.hero], chips=chips)


def second_looks(hands: Iterable[tuple[int, HandHistory]]) -> list[SecondLook]:
    """The costliest mistake of each hand that has one."""
    return [look for key, record in hands if (look := _second_look(key, record))]


def costliest(looks: Iterable[SecondLook]) -> tuple[SecondLook, ...]:
    return tuple(sorted(looks, key=lambda look: -look.blinds)[:MOST_SHOWN])


def _second_look(key: int, record: HandHistory) -> SecondLook | None:
    mistakes = [decision for decision in judge(record).decisions if decision.mark == "mistake"]
    if record.hero is None or not mistakes:
        return None
    worst = max(mistakes, key=lambda decision: decision.cost)
    streets = [event for event in record.hand.events[: worst.event] if isinstance(event, Dealt)]
    return SecondLook(
        hand=key,
        number=record.id,
        event=worst.event,
        hole=names(record.holes[record.hero]),
        board=tuple(card for street in streets for card in street.cards),
        said=worst.said,
        blinds=worst.cost / record.hand.setup.big_blind,
    )
