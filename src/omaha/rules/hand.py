"""The public state of one hand."""

from msgspec import Struct

from omaha.cards import Cards
from omaha.errors import Refused
from omaha.rules.events import Awarded, Event
from omaha.rules.moves import Legal
from omaha.rules.setup import Setup
from omaha.variants import FULL_BOARD


class Hand(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """What a spectator knows. No field can hold the deck or a card that was not shown."""

    setup: Setup
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # in front of each player, this round
    live: tuple[int, ...]  # the players who have not folded
    events: tuple[Event, ...]
    dead: tuple[int, ...]  # each player's dead money
    shown: tuple[Cards, ...]  # each player's face-up cards: none or all
    boards: tuple[Cards, ...] = ((),)
    bet: int = 0  # the bet to match
    raise_size: int = 0  # what a full raise adds
    aggressor: int | None = None  # who bet or raised last in this round
    queue: tuple[int, ...] = ()  # who must still act, in turn
    matched: tuple[int, ...] = ()  # who has matched the bet and still has chips, in turn
    acted: int = 0  # a bit for each player who has acted in this round
    to_act: int | None = None
    legal: Legal | None = None
    mucked: tuple[int, ...] = ()
    over: bool = False

    @property
    def board(self) -> Cards:
        """The first board, which in most hands is the only one."""
        return self.boards[0]

    @property
    def pot(self) -> int:
        """All chips put in so far, this round's bets included."""
        return 0 if self.over else self.setup.added + sum(self.setup.stacks) - sum(self.stacks)

    @property
    def paid(self) -> tuple[int, ...]:
        """What each player has put in, dead money aside. Meaningless once the pots are paid."""
        chips = zip(self.setup.stacks, self.stacks, self.dead, strict=True)
        return tuple([before - now - dead for before, now, dead in chips])

    @property
    def board_due(self) -> int:
        """The board dealt to next. Two from the start go street by street, and runs in turn."""
        boards = self.boards
        if len(boards) == 1:
            return 0
        if self.setup.boards == 2:
            return int(len(boards[1]) < len(boards[0]))
        return next((at for at, it in enumerate(boards) if len(it) < FULL_BOARD), len(boards) - 1)

    @property
    def cards_due(self) -> int:
        """How many board cards must be dealt before anything more can be bet or paid."""
        boards = self.boards
        if self.to_act is not None or len(self.live) == 1 or len(boards[-1]) == FULL_BOARD:
            return 0
        return 1 if boards[0 if len(boards) == 1 else self.board_due] else 3

    @property
    def betting_over(self) -> bool:
        """Whether no player will act again in this hand."""
        if self.to_act is not None:
            return False
        river_is_out = len(self.boards[self.setup.boards - 1]) == FULL_BOARD
        return river_is_out or len([p for p in self.live if self.stacks[p]]) < 2

    @property
    def awards(self) -> tuple[Awarded, ...]:
        return tuple([event for event in self.events if isinstance(event, Awarded)])

    @property
    def collected(self) -> list[int]:
        """What each player took from the pots."""
        totals = [0] * len(self.stacks)
        for award in self.awards:
            for winner, share in zip(award.winners, award.shares, strict=True):
                totals[winner] += share
        return totals

    @property
    def face_up(self) -> Cards:
        """Every card that all can see, each once."""
        boards = self.boards
        out = boards[0] if len(boards) == 1 else tuple(dict.fromkeys(sum(boards, ())))
        return sum(self.shown, out)

    def require_open(self) -> None:
        if self.over:
            raise Refused("hand_over")
