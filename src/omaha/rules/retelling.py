"""A past hand, from its events alone.

This is book-keeping: chips move as the events say they did. Nothing here asks whether a move was
legal or who held the best hand, so a corrected rule changes no past result. A retold `Hand` has
all that a spectator sees, but no `legal` moves or `queue`, and cannot be played on.
"""

from collections.abc import Iterator, Sequence

from omaha.cards import BY_NAME, Cards
from omaha.rules.events import (
    Acted,
    Awarded,
    CashedOut,
    Dealt,
    Event,
    Mucked,
    PaidBounty,
    Posted,
    RanTwice,
    Returned,
    Shown,
)
from omaha.rules.hand import Hand
from omaha.rules.setup import Setup


def retell(setup: Setup, events: Sequence[Event], to_act: int | None, over: bool) -> Iterator[Hand]:
    """The hand after the forced bets, after each move, street, show and muck, and once paid.

    `to_act` is whose turn it was where the events of an unfinished hand stop. No event need say
    that a hand is `over`: a big blind who is handed back the only chips wins no pot.
    """
    books = _Books(setup)
    for done, event in enumerate(events):
        if not (books.paying or isinstance(event, Posted | Returned)):
            yield books.hand(events[:done], event.player if isinstance(event, Acted) else None)
        books.enter(event)
    yield books.hand(events, to_act, over)


def retold(setup: Setup, events: Sequence[Event], to_act: int | None, over: bool) -> Hand:
    """The last hand of `retell`."""
    books = _Books(setup)
    for event in events:
        books.enter(event)
    return books.hand(events, to_act, over)


class _Books:
    def __init__(self, setup: Setup) -> None:
        count = len(setup.stacks)
        self.setup = setup
        self.stacks = list(setup.stacks)
        self.bets, self.dead = [0] * count, [0] * count
        self.live = list(range(count))
        self.shown: list[Cards] = [()] * count
        self.boards: list[Cards] = [()] * setup.boards
        self.mucked: list[int] = []
        self.bet = max([p.amount for p in setup.posts if p.kind not in ("ante", "dead")], default=0)
        self.paying = False

    def enter(self, event: Event) -> None:
        match event:
            case Acted(player, kind, amount, to):
                self.stacks[player] -= amount
                self.bets[player], self.bet = to, max(self.bet, to)
                if kind == "fold":
                    self.live.remove(player)
            case Posted(player, kind, amount):
                self.stacks[player] -= amount
                if kind != "ante":
                    (self.dead if kind == "dead" else self.bets)[player] += amount
            case Returned(player, amount):
                self.stacks[player] += amount
            case Dealt(_, cards, board):
                self.boards[board] += _cards(cards)
                self.bets, self.bet = [0] * len(self.bets), 0
            case RanTwice(shared):
                self.boards.append(self.boards[0][:shared])
            case Shown(player, cards):
                self.shown[player] = _cards(cards)
            case Mucked(player):
                self.mucked.append(player)
            case Awarded(winners=winners, shares=shares):
                self.paying = True
                for winner, share in zip(winners, shares, strict=True):
                    self.stacks[winner] += share
            case CashedOut(player, amount, winnings):
                self.stacks[player] += amount - winnings
            case PaidBounty(player, to, amount):
                self.stacks[player] -= amount
                self.stacks[to] += amount

    def hand(self, events: Sequence[Event], to_act: int | None, over: bool = False) -> Hand:
        between_rounds = to_act is None
        return Hand(
            self.setup,
            tuple(self.stacks),
            (0,) * len(self.bets) if between_rounds else tuple(self.bets),
            tuple(self.live),
            tuple(events),
            tuple(self.dead),
            tuple(self.shown),
            tuple(self.boards),
            bet=0 if between_rounds else self.bet,
            to_act=to_act,
            mucked=tuple(self.mucked),
            over=over,
        )


def _cards(names: Sequence[str]) -> Cards:
    return tuple([BY_NAME[name] for name in names])
