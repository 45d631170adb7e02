"""What a learner is shown, answers and is told, and the three plain ways to ask.

An exercise is rebuilt from its name and seed for every request, so the server keeps nothing.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from omaha.cards import BY_NAME, HOLE_SIZE, Cards, names
from omaha.coach.phrases import Phrase, phrase
from omaha.errors import Refused
from omaha.rules import Legal, Move

YOU = phrase("learn-you")
FACE_DOWN = (None,) * HOLE_SIZE


class Sitter(Struct, frozen=True):
    name: Phrase
    cards: tuple[str | None, ...]
    notes: tuple[Phrase, ...] = ()
    stack: int | None = None
    folded: bool = False
    winner: bool = False


class Scene(Struct, frozen=True):
    """`spare` cards lie beside the table to be picked from; `marked` ones are lit."""

    board: tuple[str, ...] = ()
    you: Sitter | None = None
    others: tuple[Sitter, ...] = ()
    pot: int | None = None
    spare: tuple[str, ...] = ()
    marked: tuple[str, ...] = ()


class AskCards(Struct, frozen=True, tag="cards"):
    count: int
    among: tuple[str, ...]
    face_down: bool = False


class AskChoice(Struct, frozen=True, tag="choice"):
    options: tuple[Phrase, ...]


class AskNumbers(Struct, frozen=True, tag="numbers"):
    labels: tuple[Phrase, ...]


class AskMove(Struct, frozen=True, tag="move"):
    legal: Legal
    first_bet: bool


class Task(Struct, frozen=True):
    prompt: Phrase
    scene: Scene
    ask: AskCards | AskChoice | AskNumbers | AskMove
    teach: Phrase | None = None


class Attempt(Struct, frozen=True, omit_defaults=True):
    """A learner's answer. Only the field that the task asks for counts."""

    cards: tuple[str, ...] = ()
    choice: int | None = None
    numbers: tuple[int, ...] = ()
    move: Move | None = None


class Mark(Struct, frozen=True):
    right: bool
    said: tuple[Phrase, ...]
    scene: Scene


class Exercise(NamedTuple):
    task: Task
    mark: Callable[[Attempt], Mark]
    solution: Attempt


def player_name(player: int) -> Phrase:
    return phrase("learn-player", number=player + 1)


def mention(player: int) -> Phrase:
    """A player's name as it stands inside a sentence."""
    return phrase("learn-the-player", number=player + 1)


def own_scene(hole: Cards, board: Cards) -> Scene:
    return Scene(names(board), Sitter(YOU, names(hole)))


def tap(
    prompt: Phrase, scene: Scene, ask: AskCards, solution: Cards, judge: Callable[[Cards], Mark]
) -> Exercise:
    def mark(attempt: Attempt) -> Mark:
        picked = attempt.cards
        _require(len(set(picked)) == len(picked) == ask.count and set(picked) <= set(ask.among))
        return judge(tuple([BY_NAME[name] for name in picked]))

    return Exercise(Task(prompt, scene, ask), mark, Attempt(cards=names(solution)))


def choose(
    prompt: Phrase,
    scenes: tuple[Scene, Scene],
    options: Sequence[Phrase],
    right: int,
    said: Sequence[Phrase],
) -> Exercise:
    """`scenes` are the question's and the answer's."""

    def mark(attempt: Attempt) -> Mark:
        _require(attempt.choice in range(len(options)))
        return Mark(attempt.choice == right, tuple(said), scenes[1])

    return Exercise(Task(prompt, scenes[0], AskChoice(tuple(options))), mark, Attempt(choice=right))


def count(
    prompt: Phrase,
    scenes: tuple[Scene, Scene],
    labels: Sequence[Phrase],
    numbers: Sequence[int],
    said: Sequence[Phrase],
) -> Exercise:
    solution = Attempt(numbers=tuple(numbers))

    def mark(attempt: Attempt) -> Mark:
        _require(len(attempt.numbers) == len(numbers))
        return Mark(attempt.numbers == solution.numbers, tuple(said), scenes[1])

    return Exercise(Task(prompt, scenes[0], AskNumbers(tuple(labels))), mark, solution)


def _require(fits: bool) -> None:
    if not fits:
        raise Refused("answer_unfit")
