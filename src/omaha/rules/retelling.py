"""A hand's past, from its events alone: the one walk over them that everything else shares.

This is book-keeping: chips move as the events say they did. Nothing here asks whether a move was
legal or who held the best hand, so a corrected rule changes no past result. Bots, stats and the
coach read `turns`; the replayer reads `retell`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from omaha.cards import BY_NAME, Cards
from omaha.rules.betting import legal_options
from omaha.rules.events import (
    Acted,
    Adjusted,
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

PREFLOP, FLOP, TURN, RIVER = range(4)

_T = TypeVar("_T")


class BettingState(Struct, gc=False):
    """Where the events so far have left the chips and the face-up cards. `enter` changes it."""

    setup: Setup
    stacks: list[int]
    bets: list[int]  # in front of each player, this round
    live: tuple[int, ...]
    dead: tuple[int, ...]
    shown: tuple[Cards, ...]
    boards: tuple[Cards, ...]
    bet: int  # the bet to match
    raise_size: int  # what a full raise adds
    pot: int  # this round's bets included
    street: int = PREFLOP
    raisers: list[int] = []  # who made each bet and raise of this round, blinds aside
    previous_raiser: int | None = None  # who made the last one of the round before
    acted: int = 0  # a bit for each player who has acted in this round
    mucked: tuple[int, ...] = ()

    @classmethod
    def after(cls, setup: Setup, events: Sequence[Event] = ()) -> Self:
        count = len(setup.stacks)
        state = cls(
            setup, list(setup.stacks), [0] * count, tuple(range(count)), (0,) * count,
            ((),) * count, ((),) * setup.boards, setup.opening_bet, setup.big_blind,
            setup.added,
        )  # fmt: skip
        for event in events:
            state.enter(event)
        return state

    def copy(self) -> Self:
        return replace(self, stacks=self.stacks[:], bets=self.bets[:], raisers=self.raisers[:])

    @property
    def waiting(self) -> list[int]:
        """Who has chips, and has not yet had a turn in this round."""
        return [p for p in self.live if self.stacks[p] and not self.acted >> p & 1]

    def owed(self, player: int) -> int:
        """The chips that would bring the player up to the bet, or all that they have."""
        return min(self.bet - self.bets[player], self.stacks[player])

    def reach(self, player: int) -> int:
        """The highest bet that this player can make and some opponent can match."""
        own, most = self.bets[player] + self.stacks[player], 0
        for other in self.live:
            if other != player and (total := self.bets[other] + self.stacks[other]) > most:
                if total >= own:
                    return own
                most = total
        return most

    def bet_to(self, player: int, to: int) -> None:
        """The player checks, calls or raises, so that their bet in this round is `to`."""
        self._put_in(player, to - self.bets[player])
        self.bets[player] = to
        self.acted |= 1 << player
        if to > self.bet:
            self.bet, self.raise_size = to, max(self.raise_size, to - self.bet)
            self.raisers.append(player)

    def enter(self, event: Event) -> None:
        match event:
            case Acted(kind="fold"):
                self.live = tuple([p for p in self.live if p != event.player])
                self.acted |= 1 << event.player
            case Acted():
                self.bet_to(event.player, event.to)
            case Posted(player, kind, amount):
                self._put_in(player, amount)
                if event.live:
                    self.bets[player] += amount
                elif kind == "dead":
                    self.dead = _with(self.dead, player, self.dead[player] + amount)
            case Returned(player, amount):
                self._put_in(player, -amount)
            case Dealt(_, cards, board):
                self.boards = _with(self.boards, board, self.boards[board] + _cards(cards))
                if not board:
                    self._next_round()
            case RanTwice(shared):
                self.boards += (self.boards[0][:shared],)
            case Shown(player, cards):
                self.shown = _with(self.shown, player, _cards(cards))
            case Mucked(player):
                self.mucked += (player,)
            case Awarded(winners=winners, shares=shares):
                for winner, share in zip(winners, shares, strict=True):
                    self.stacks[winner] += share
            case CashedOut(player, amount, winnings):
                self.stacks[player] += amount - winnings
            case Adjusted(player, amount):
                self.stacks[player] += amount
            case PaidBounty(player, to, amount):
                self.stacks[player] -= amount
                self.stacks[to] += amount

    def as_hand(self, events: Sequence[Event], to_act: int | None, over: bool = False) -> Hand:
        """On somebody's turn it can be played on, and `legal` is what today's rules allow."""
        setup, stacks, live = self.setup, tuple(self.stacks), self.live
        seen = live, tuple(events), self.dead, self.shown, self.boards
        if to_act is None:
            return Hand(setup, stacks, (0,) * len(stacks), *seen, mucked=self.mucked, over=over)
        bets, bet, acted = tuple(self.bets), self.bet, self.acted
        others = [p for p in live if p > to_act] + [p for p in live if p < to_act]
        matched = tuple([p for p in others if stacks[p] and acted >> p & 1 and bets[p] == bet])
        queue = (to_act, *[p for p in others if stacks[p] and p not in matched])
        legal = legal_options(
            setup, stacks, bets, live, bet, self.raise_size, queue, matched, acted
        )
        aggressor = self.raisers[-1] if self.raisers else None
        return Hand(
            setup, stacks, bets, *seen,
            bet, self.raise_size, aggressor, queue, matched, acted, to_act, legal,
        )  # fmt: skip

    def _put_in(self, player: int, amount: int) -> None:
        self.stacks[player] -= amount
        self.pot += amount

    def _next_round(self) -> None:
        self.street += 1
        self.previous_raiser = self.raisers[-1] if self.raisers else None
        self.bets, self.raisers = [0] * len(self.bets), []
        self.bet, self.raise_size, self.acted = 0, self.setup.big_blind, 0


class Turn(NamedTuple):
    """One player's turn: how things stood, and what they did."""

    player: int
    action: Acted | None  # None where the hand stops on this turn
    before: BettingState
    events: tuple[Event, ...]  # those before it

    @property
    def hand(self) -> Hand:
        """The hand as the player saw it. It is made when asked for, since few readers need it."""
        return self.before.as_hand(self.events, self.player)


def turns(hand: Hand) -> Iterator[Turn]:
    """Each turn that was taken in a hand, played or stored, and then the one that is open, if any.

    >>> from omaha.rules import CALL, deal, raise_to
    >>> game = deal([200, 200]).play(raise_to(6)).play(CALL)
    >>> [(turn.player, turn.before.street, turn.before.pot) for turn in turns(game.hand)]
    [(1, 0, 3), (0, 0, 8), (0, 1, 12)]
    """
    state, events = BettingState.after(hand.setup), hand.events
    for done, event in enumerate(events):
        # Another room may fold an absent player who is all-in. That is no turn.
        if isinstance(event, Acted) and state.stacks[event.player]:
            yield Turn(event.player, event, state.copy(), events[:done])
        state.enter(event)
    if hand.to_act is not None:
        yield Turn(hand.to_act, None, state, events)


def retell(setup: Setup, events: Sequence[Event], to_act: int | None, over: bool) -> Iterator[Hand]:
    """The hand after the forced bets, after each move, street, show and muck, and once paid.

    `to_act` is whose turn it was where the events of an unfinished hand stop. No event need say
    that a hand is `over`: a big blind who is handed back the only chips wins no pot.
    """
    state, paying = BettingState.after(setup), False
    for done, event in enumerate(events):
        if not (paying or isinstance(event, Posted | Returned)):
            yield state.as_hand(events[:done], event.player if isinstance(event, Acted) else None)
        paying = paying or isinstance(event, Awarded)
        state.enter(event)
    yield state.as_hand(events, to_act, over)


def retold(setup: Setup, events: Sequence[Event], to_act: int | None, over: bool) -> Hand:
    """The last hand of `retell`."""
    return BettingState.after(setup, events).as_hand(events, to_act, over)


def _with(items: tuple[_T, ...], at: int, item: _T) -> tuple[_T, ...]:
    return (*items[:at], item, *items[at + 1 :])


def _cards(names: Sequence[str]) -> Cards:
    return tuple([BY_NAME[name] for name in names])
