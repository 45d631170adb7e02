"""One hand as someone knew it, whether it was played here or read from a file."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from omaha.cards import Cards
from omaha.errors import Refused
from omaha.history.amounts import MOST_PLACES, in_units
from omaha.history.excerpts import excerpt
from omaha.history.notes import NO_NOTE, HandNote
from omaha.i18n import say
from omaha.rules import Acted, Dealt, Hand, Returned, retell
from omaha.rules.events import Street

Origin = str  # "table", or the name of the format that it was read from

KEY_DIGITS = 15  # three more than PokerStars has come to, so its numbers never pass for keys
NO_TABLE = "Omaha"  # what we write where a format needs a table's name, and a hand has none
NO_DATE = datetime(1970, 1, 1, 12, tzinfo=UTC)  # and where it needs a date
NAMELESS_HERO = "Hero"  # and for someone who plays alone, as trackers do


class HandHistory(Struct, frozen=True, gc=False):
    """Players are in the engine's order. Amounts are whole: cents, where `places` is 2."""

    id: str
    origin: Origin
    hand: Hand  # the public state where the history ends; `hand.over` unless it is unfinished
    names: tuple[str, ...]  # someone who plays alone against bots may have none
    seats: tuple[int, ...]  # from 1, clockwise
    holes: tuple[Cards, ...]  # the private cards that are known: none, some or all
    hero: int | None = None  # whose view this is
    places: int = 0
    currency: str = ""  # an ISO code
    at: datetime | None = None  # in UTC, if `zone_known`
    table: str = ""
    tournament: str = ""  # the room's number for it
    rakes: tuple[int, ...] = ()  # what each pot lost, main pot first
    button: int | None = None  # its seat, which may be empty; else the last player has it
    arabic_names: tuple[str, ...] = ()  # our bots have one; empty for everyone else
    key: str = ""  # only once it is kept, or if its file gives one: see `identity`
    note: HandNote = NO_NOTE  # only on its way into a file, or out of one
    owner_cards: Cards = ()  # the cards of a file's owner, where it does not tell who that is
    room: str = ""  # where it was played, as players call it, if that is known
    zone_known: bool = True  # if not, `at` is the room's own clock, and only tagged as UTC
    bots: tuple[int, ...] = ()  # the players who are our bots
    rake_assumed: bool = False  # the file gives no rake, and its winners fall short by this much

    def amount(self, chips: int) -> int | Decimal:
        """An amount in the file's own units."""
        return in_units(chips, self.places)

    def net(self, player: int) -> int:
        return self.hand.stacks[player] - self.hand.setup.stacks[player]

    @property
    def second_board(self) -> Cards:
        return self.hand.boards[1] if len(self.hand.boards) > 1 else ()

    @property
    def third_board(self) -> Cards:
        return self.hand.boards[2] if len(self.hand.boards) > 2 else ()

    @property
    def board_is_known(self) -> bool:
        """PHH may leave board cards unknown. The hand then holds only those that are known."""
        dealt = (event for event in self.hand.events if isinstance(event, Dealt))
        return all(len(event.cards) == street_size(event.street) for event in dealt)

    @property
    def written_names(self) -> list[str]:
        """The names for a file, in which someone without one must be the same in every hand."""
        return [
            name or (NAMELESS_HERO if player == self.hero else stand_in_name(player))
            for player, name in enumerate(self.names)
        ]

    @property
    def button_seat(self) -> int:
        return self.button or self.seats[-1]

    @property
    def table_size(self) -> int:
        """The smallest usual table that has all the seats, for the formats that must name one."""
        highest = max(*self.seats, self.button_seat)
        return next((size for size in (2, 6, 9, 10) if size >= highest), highest)

    @property
    def given_names(self) -> list[str]:
        return [name for player, name in enumerate(self.names) if name != stand_in_name(player)]

    @property
    def showdown(self) -> bool:
        return self.hand.over and len(self.hand.live) > 1

    @property
    def pot(self) -> int:
        """All that was played for, before any rake."""
        return self.hand.pot or sum(award.amount for award in self.hand.awards) + sum(self.rakes)

    def without_folded_cards(self) -> "HandHistory":
        """The hero's view: a file may hold cards that others folded."""
        return self._keeping((*self.hand.live, self.hero))

    def shared(self, with_own_cards: bool) -> "HandHistory":
        """A spectator's view, and the hero's cards if they choose and did not fold."""
        face_up = [player for player, cards in enumerate(self.hand.shown) if cards]
        own = [self.hero] if with_own_cards and self.hero in self.hand.live else []
        # A key is made from cards, and an export may have put it in the place of the number.
        number = "1" if as_key(self.id) else self.id
        return replace(self._keeping((*face_up, *own)), id=number, key="")

    def _keeping(self, players: Sequence[int | None]) -> "HandHistory":
        holes = [cards if player in players else () for player, cards in enumerate(self.holes)]
        return replace(self, holes=tuple(holes), owner_cards=())


class Skipped(Struct, frozen=True):
    """A hand of another game, by the name that its room gives it."""

    id: str
    game: str


class Failed(Struct, frozen=True):
    """A hand that cannot be replayed. `text` is what stands at `line`, if that is to blame."""

    id: str
    refusal: Refused
    line: int
    text: str = ""

    def message(self, lang: str, file: str = "") -> str:
        message = say(
            lang,
            "history-failed-at" if self.text else "history-failed",
            hand=excerpt(self.id),
            line=str(self.line),
            text=excerpt(self.text),
            cause=self.refusal.message(lang),
        )
        return in_file(lang, file, message) if file else message


Outcome = HandHistory | Skipped | Failed


def stand_in_name(player: int) -> str:
    return f"P{player + 1}"


def street_size(street: Street) -> int:
    return 3 if street == "flop" else 1


def as_key(value: object) -> str:
    """What a file gives as a hand's key, if it can be one."""
    fits = type(value) is str and len(value) == KEY_DIGITS and value.isascii() and value.isdigit()
    return str(value) if fits else ""


def states(history: HandHistory) -> Iterator[Hand]:
    """The hand after the forced bets, after each move, street, show and muck, and once paid."""
    return retell(history.hand.setup, history.hand.events, history.hand.to_act, history.hand.over)


def returned(hand: Hand) -> list[int]:
    """What each player got back uncalled."""
    totals = [0] * len(hand.stacks)
    for event in hand.events:
        if isinstance(event, Returned):
            totals[event.player] += event.amount
    return totals


def course(history: HandHistory) -> tuple[object, ...]:
    """What happened, in a form that does not depend on the format that told it."""
    hand = history.hand
    scale = 10 ** (MOST_PLACES - history.places)
    steps = [
        (event.player, event.kind, event.amount * scale)
        if isinstance(event, Acted)
        else event.cards
        for event in hand.events
        if isinstance(event, Acted) or (isinstance(event, Dealt) and not event.board)
    ]
    stacks = [stack * scale for stack in hand.setup.stacks + hand.stacks]
    return stacks, steps, hand.to_act, hand.over, hand.setup.pot_limit, hand.boards[1:]


def guesses(lang: str, encoding: str, assumed_rake: int) -> list[str]:
    """What was guessed in reading a file, for the user to check."""
    said = [say(lang, "history-encoding", encoding=encoding)] if encoding else []
    return said + ([say(lang, "history-assumed-rake", count=assumed_rake)] if assumed_rake else [])


def in_file(lang: str, file: str, message: str) -> str:
    return say(lang, "history-in-file", file=excerpt(file, 300), message=message)
