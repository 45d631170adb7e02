"""The coach's verdicts on the decisions in recorded hands."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from omaha.bots.strategy.line import Line, require_known
from omaha.cards import names
from omaha.coach.advice.grading import GradedMove, MoveVerdict, Review, past_turns, review
from omaha.coach.phrases import Phrase
from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.rules import Move, SeatView

MOST_SHOWN = 6


class SecondLook(Struct, frozen=True):
    """A hand's costliest error, with the cards as they then lay."""

    hand: int
    number: str
    event: int
    hole: tuple[str, ...]
    board: tuple[str, ...]
    verdict: MoveVerdict
    said: Phrase
    blinds: float  # its estimated cost, in big blinds
    line: Line


class Marks(Struct, frozen=True):
    """The verdicts on a run of hands, added up."""

    hands: int = 0
    moves: int = 0
    accuracy: float = 0  # the moves' average, from 0 to 1
    mistakes: int = 0
    blunders: int = 0
    looks: tuple[SecondLook, ...] = ()  # the costliest

    def __add__(self, other: "Marks") -> "Marks":
        moves = self.moves + other.moves
        return Marks(
            self.hands + other.hands,
            moves,
            (self.accuracy * self.moves + other.accuracy * other.moves) / max(moves, 1),
            self.mistakes + other.mistakes,
            self.blunders + other.blunders,
            tuple(sorted(self.looks + other.looks, key=lambda look: -look.blinds)[:MOST_SHOWN]),
        )


def can_judge(history: HandHistory) -> bool:
    try:
        require_known(
            history.hand.setup, () if history.hero is None else history.holes[history.hero]
        )
    except Refused:
        return False
    return True


def judge(history: HandHistory) -> Review:
    """An amount with decimals comes as text, which the page writes in its own way."""
    if history.hero is None:
        return Review()

    def chips(amount: int) -> int | str:
        return f"{history.amount(amount):f}" if history.places else amount

    return review(history.hand, history.hero, history.holes[history.hero], chips)


def mark_hands(hands: Iterable[tuple[int, HandHistory]]) -> Marks:
    """Each hand comes with the key by which a second look should name it."""
    return sum((_marks(key, history) for key, history in hands), Marks())


def known_turns(history: HandHistory) -> Iterator[tuple[SeatView, Move | None]]:
    """Each turn of each player whose cards are known. One on which the record stops has no move.

    It ends in a refusal where there can be no advice: on any of the hand, or on that last turn.
    """
    setup = history.hand.setup
    require_known(setup, max(history.holes, key=len))
    for _, hand, move in past_turns(history.hand):
        assert hand.to_act is not None
        hole = history.holes[hand.to_act]
        if move is None or len(hole) == setup.variant.hole_size:
            require_known(setup, hole)
            yield SeatView(hand, hand.to_act, hole), move


def _marks(key: int, history: HandHistory) -> Marks:
    decisions = judge(history).decisions
    if not decisions:
        return Marks()
    verdicts = [decision.verdict for decision in decisions]
    worst = max((it for it in decisions if it.is_error), key=lambda it: it.loss, default=None)
    return Marks(
        hands=1,
        moves=len(decisions),
        accuracy=sum(decision.accuracy for decision in decisions) / len(decisions),
        mistakes=verdicts.count("mistake"),
        blunders=verdicts.count("blunder"),
        looks=(_second_look(key, history.id, worst),) if worst else (),
    )


def _second_look(key: int, number: str, error: GradedMove) -> SecondLook:
    hole, board = names(error.line.hole), names(error.line.board)
    return SecondLook(
        key, number, error.event, hole, board, error.verdict, error.said, error.loss, error.line
    )
