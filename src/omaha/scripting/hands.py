"""The hands of a file, for a program."""

from collections.abc import Callable, Iterator
from datetime import datetime
from decimal import Decimal
from os import PathLike
from pathlib import Path

from msgspec import Struct

from omaha.cards import names
from omaha.errors import Refused
from omaha.history import Failed, HandHistory
from omaha.history.formats.reading import read
from omaha.rules import Acted, Dealt, SeatView

Amount = int | Decimal


class RecordedMove(Struct, frozen=True):
    player: int
    street: str
    kind: str
    amount: Amount
    to: Amount | None


class RecordedHand(Struct, frozen=True):
    id: str
    game: str
    at: datetime | None
    players: tuple[str, ...]
    hero: int | None
    cards: tuple[tuple[str, ...], ...]
    board: tuple[str, ...]
    second_board: tuple[str, ...]
    big_blind: Amount
    stacks: tuple[Amount, ...]
    moves: tuple[RecordedMove, ...]
    results: tuple[Amount, ...] | None
    _history: HandHistory

    def view(self, move: int) -> SeatView:
        """What the player who made `moves[move]` knew just before it."""
        from omaha.coach.advice.grading import past_turns  # which a plain reading need not load

        hand = [turn.hand for turn in past_turns(self._history.hand) if turn.move][move]
        player = self.moves[move].player
        return SeatView(hand, player, self._history.holes[player])

    def __repr__(self) -> str:
        return f"<hand {self.id}: {', '.join(self.players)}>"


def read_hands(
    file: str | PathLike[str], on_error: Callable[[Refused], object] | None = None
) -> Iterator[RecordedHand]:
    """The Omaha hands of a file in any format. A faulty one raises, or goes to `on_error`."""
    with Path(file).open("rb") as stream:
        for outcome in read(stream):
            if isinstance(outcome, HandHistory):
                yield _recorded(outcome)
            elif isinstance(outcome, Failed):
                refusal = outcome.refusal
                refusal.details |= {"hand": outcome.id, "line": outcome.line}
                refusal.add_note(f"In hand {outcome.id}, at line {outcome.line} of {file}")
                if on_error is None:
                    raise refusal
                on_error(refusal)


def moves_in(history: HandHistory) -> Iterator[RecordedMove]:
    """A first bet is a raise too, as it is in a `Move`."""
    street = "preflop"
    for event in history.hand.events:
        if isinstance(event, Dealt):
            street = event.street
        elif isinstance(event, Acted):
            raised = event.kind in ("bet", "raise")
            kind, to = ("raise", history.amount(event.to)) if raised else (event.kind, None)
            yield RecordedMove(event.player, street, kind, history.amount(event.amount), to)


def _recorded(history: HandHistory) -> RecordedHand:
    hand, amount = history.hand, history.amount
    results = tuple(amount(history.net(player)) for player in range(len(history.names)))
    return RecordedHand(
        history.id,
        hand.setup.variant.value,
        history.at,
        history.names,
        history.hero,
        tuple(map(names, history.holes)),
        names(hand.board),
        names(history.second_board),
        amount(hand.setup.big_blind),
        tuple(map(amount, hand.setup.stacks)),
        tuple(moves_in(history)),
        results if hand.over else None,
        history,
    )
