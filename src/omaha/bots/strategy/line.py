"""A hand up to one player's turn, as the moves and cards that led there."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from msgspec import Struct

from omaha.bots.master.policy import knows
from omaha.cards import DECK, HOLE_SIZE, Cards, require_distinct
from omaha.errors import Refused
from omaha.rules import Acted, Hand, Move, SeatView, Setup, act, deal_board, raise_to, start

MOST_MOVES = 80  # each costs a look at the network for every likely hand


class Played(NamedTuple):
    """A move, and the hand as it stood before it."""

    before: Hand
    move: Move


class Line(Struct, frozen=True):
    """All that the player to act knows, and nothing else. `hole` is theirs."""

    setup: Setup
    moves: tuple[Move, ...]
    board: Cards
    hole: Cards

    @classmethod
    def of(cls, view: SeatView) -> "Line":
        return cls(view.hand.setup, moves_of(view.hand), view.board, view.hole)

    def in_plain_suits(self) -> "Line":
        """The one spelling shared by all lines that differ only in suits or the order of cards."""

        def renamed(suits: tuple[int, ...]) -> tuple[Cards, Cards]:
            board, hole = ([c & ~3 | suits[c & 3] for c in it] for it in (self.board, self.hole))
            return (*sorted(board[:3]), *board[3:]), tuple(sorted(hole))

        return Line(self.setup, self.moves, *min(map(renamed, permutations(range(4)))))

    def replay(self) -> tuple[tuple[Played, ...], SeatView]:
        """Each move so far and the view now, by today's rules, which may refuse them."""
        require_known(self.setup, self.hole)
        if not set(self.hole + self.board) <= set(DECK):
            raise Refused("no_advice_cards")
        if len(self.moves) > MOST_MOVES:
            raise Refused("no_advice_length", most=MOST_MOVES)
        require_distinct(self.hole + self.board)
        *before, hand = states(self.setup, self.moves, self.board)
        if hand.to_act is None or hand.board != self.board:
            raise Refused("nobody_to_act")
        return tuple(map(Played, before, self.moves)), SeatView(hand, hand.to_act, self.hole)


def require_known(setup: Setup, hole: Cards) -> None:
    """Refuse a game that the master has not learnt, and cards that are not all known."""
    if not (knows(setup) and setup.posts):
        raise Refused("no_advice_game")
    if len(hole) != HOLE_SIZE:
        raise Refused("no_advice_cards")


def moves_of(hand: Hand) -> tuple[Move, ...]:
    return tuple(
        raise_to(event.to) if event.kind in ("bet", "raise") else Move(event.kind)
        for event in hand.events
        if isinstance(event, Acted)
    )


def states(setup: Setup, moves: tuple[Move, ...], board: Cards) -> Iterator[Hand]:
    """The hand before each move and after the last, dealing the board as it falls due."""
    hand = start(setup)
    yield hand
    for move in moves:
        hand = act(hand, move)
        if street := board[len(hand.board) :][: hand.cards_due]:
            hand = deal_board(hand, street)
        yield hand
