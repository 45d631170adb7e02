"""A recorded hand as a row of pictures, each of which the table's drawing can show."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from omaha.cards import HOLE_SIZE, names
from omaha.coach.reading import Reading
from omaha.history import HandHistory, states
from omaha.rules import Awarded, Event, Hand
from omaha.table.record import PublicPlayer
from omaha.table.views.hand import HandView, cached_reading, hand_view


class Frame(Struct, frozen=True):
    hand: HandView  # without its events, which the replay holds once
    events: int  # how many have happened
    reading: Reading | None  # of the hero's cards
    run: int | None  # which board is paid here, where there are two


class Replay(Struct, frozen=True):
    """Amounts are whole: cents, where `places` is 2. Players sit in their order, button last."""

    number: str
    at: datetime | None
    places: int
    currency: str
    big_blind: int
    pot_limit: bool
    rake: int
    hero: int | None
    holes: tuple[tuple[str, ...], ...]  # all that the viewer knew by the end
    events: tuple[Event, ...]
    frames: tuple[Frame, ...]


def replay(record: HandHistory) -> Replay:
    record = record.without_folded_cards()
    return Replay(
        number=record.id,
        at=record.at,
        places=record.places,
        currency=record.currency,
        big_blind=record.hand.setup.big_blind,
        pot_limit=record.hand.setup.pot_limit,
        rake=sum(record.rakes),
        hero=record.hero,
        holes=tuple(names(hole) for hole in record.holes),
        events=record.hand.events,
        frames=tuple(_frames(record)),
    )


def steps(record: HandHistory) -> list[Hand]:
    """A second run is not stepped through: it is shown whole, with its result."""
    return [hand for hand in states(record) if len(hand.boards) == 1 or hand.over]


def _frames(record: HandHistory) -> Iterator[Frame]:
    identities, button = _identities(record), _button(record)
    hole = () if record.hero is None else record.holes[record.hero]

    def frame(hand: Hand, events: int, run: int | None = None) -> Frame:
        view = replace(hand_view(hand, 0, button, identities), events=())
        readable = len(hole) == HOLE_SIZE and hand.board and record.hero in hand.live
        return Frame(view, events, cached_reading(hole, hand.board) if readable else None, run)

    for hand in steps(record):
        if any(award.board for award in hand.awards):
            first = _first_run(hand)
            yield frame(first, len(first.events), run=0)
            awards = tuple(award for award in hand.awards if award.board)
            second = replace(hand, boards=(record.second_board,) * 2, events=awards)
            yield frame(second, len(hand.events), run=1)
        else:
            yield frame(hand, len(hand.events))


def _first_run(hand: Hand) -> Hand:
    """A hand that was run twice, with only the first board's halves paid."""
    stacks = list(hand.stacks)
    for award in hand.awards:
        for winner, share in zip(award.winners, award.shares, strict=True):
            stacks[winner] -= share if award.board else 0
    events = tuple(
        event for event in hand.events if not (isinstance(event, Awarded) and event.board)
    )
    return replace(hand, stacks=tuple(stacks), events=events)


def _identities(record: HandHistory) -> tuple[PublicPlayer, ...]:
    arabic = record.arabic_names or ("",) * len(record.names)
    return tuple(
        PublicPlayer(player, player, name, arabic[player] or None)
        for player, name in enumerate(record.names)
    )


def _button(record: HandHistory) -> int:
    """Its place in the ring. Empty seats are not drawn, so a dead button is at none of them."""
    seats = record.seats
    return seats.index(record.button_seat) if record.button_seat in seats else len(seats)
