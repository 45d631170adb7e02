"""A hand up to one player's turn, as the moves and cards that led there."""

from collections.abc import Iterable
from itertools import permutations

from msgspec import Struct

from omaha.bots import knows
from omaha.cards import DECK, Cards, require_distinct
from omaha.errors import Refused
from omaha.rules import Acted, Hand, Move, SeatView, Setup, act, deal_from, start

MOST_MOVES = 80  # each costs a look at the network for every likely hand

Suits = tuple[int, ...]  # for each suit, the one that it becomes


class Line(Struct, frozen=True):
    """All that the player to act knows, and nothing else. `hole` is theirs. Browsers store it."""

    setup: Setup
    moves: tuple[Move, ...]
    board: Cards
    hole: Cards

    @classmethod
    def of(cls, view: SeatView) -> "Line":
        moves = [event.move for event in view.hand.events if isinstance(event, Acted)]
        return cls(view.hand.setup, tuple(moves), view.board, view.hole)

    def canonical(self) -> tuple["Line", Suits]:
        """The one line that stands for all its suit isomorphisms, and the renaming to it."""

        def renamed(suits: Suits) -> tuple[Cards, Cards, Suits]:
            board, hole = ([c & ~3 | suits[c & 3] for c in it] for it in (self.board, self.hole))
            return (*sorted(board[:3]), *board[3:]), tuple(sorted(hole)), suits

        board, hole, suits = min(map(renamed, permutations(range(4))))
        return Line(self.setup, self.moves, board, hole), suits

    def require_known(self) -> None:
        """Refuse a line that the coach cannot follow."""
        require_known(self.setup, self.hole)
        if not set(self.hole + self.board) <= set(DECK):
            raise Refused("no_advice_cards")
        if len(self.moves) > MOST_MOVES:
            raise Refused("no_advice_length", most=MOST_MOVES)
        require_distinct(self.hole + self.board)

    def replay(self) -> SeatView:
        """The player's view, by today's rules, which may refuse a move."""
        self.require_known()
        hand = play_to_turn(self.setup, self.moves, self.board)
        assert hand.to_act is not None
        return SeatView(hand, hand.to_act, self.hole)


def play_to_turn(setup: Setup, moves: Iterable[Move], board: Cards) -> Hand:
    """The hand after these moves, which must end on somebody's turn with just this board out."""
    hand = deal_from(start(setup), board)  # a bomb pot starts on the flop
    for move in moves:
        hand = deal_from(act(hand, move), board)
    if hand.to_act is None or hand.board != board:
        raise Refused("nobody_to_act")
    return hand


def require_known(setup: Setup, hole: Cards) -> None:
    """Refuse two boards, a hand without forced bets, and cards that are not all known."""
    if not (knows("master", setup) and setup.posts):
        raise Refused("no_advice_game", boards=setup.boards)
    if len(hole) != setup.variant.hole_size:
        raise Refused("no_advice_cards")
