"""The examples of the rules page: steps of the lessons, solved, and one hand of each category."""

from msgspec import Struct

from omaha.coach.course.lessons import lessons
from omaha.coach.course.tasks import Mark
from omaha.coach.naming import category_name, strength_name
from omaha.coach.phrases import Phrase
from omaha.ranking import evaluate

_STEPS = (
    *("difference", "least", "share-out", "two-and-three", "one-suited"),
    *("flush", "no-wrap", "tie", "low-order", "quartered"),
)
_PICTURES = ("look", "shared")  # their scenes need no words
_HANDS = (
    ("AsKs7d2c", "QsJsTs"),
    ("9h8hKc2d", "7h6h5h"),
    ("7s7hKd2c", "7d7cAs"),
    ("QsQh6d2c", "Qd9c9s"),
    ("AdJd6c5s", "8d4d2d"),
    ("9c8dKh2s", "7s6h5d"),
    ("8s8dKh2c", "8hJc4d"),
    ("Kc9h5d3s", "Ks9d6c"),
    ("JhJd6c2s", "As8d4c"),
    ("AhQd5c3s", "9s7d2c"),
)


class Rung(Struct, frozen=True):
    category: str
    label: Phrase
    hand: Phrase
    cards: tuple[str, ...]


class Examples(Struct, frozen=True):
    solved: dict[str, Mark]
    ladder: tuple[Rung, ...]


def examples() -> Examples:
    steps = {name: step for lesson in lessons().values() for name, step in lesson.items()}
    hands = sorted((evaluate(hole, board) for hole, board in _HANDS), reverse=True)
    return Examples(
        {name: steps[name].mark(steps[name].solution) for name in _STEPS}
        | {name: Mark(True, (), steps[name].task.scene) for name in _PICTURES},
        tuple(
            Rung(it.category, category_name(it.category), strength_name(it.strength), it.cards)
            for it in hands
        ),
    )
