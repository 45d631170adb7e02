"""Finding an exercise by its address."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from omaha.coach.course.drills import DRILLS
from omaha.coach.course.lessons import lessons
from omaha.coach.course.tasks import Attempt, Exercise, Mark, Task
from omaha.errors import Refused


class Course(Struct, frozen=True):
    """Each lesson with its steps, and each drill with its kinds of question."""

    lessons: dict[str, tuple[str, ...]]
    drills: dict[str, tuple[str, ...]]


class Address(Struct, frozen=True):
    """A lesson and its step, or a drill and its kind. Only drills use the seed."""

    unit: str
    part: str
    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0


def course() -> Course:
    return Course(
        {lesson: tuple(steps) for lesson, steps in lessons().items()},
        {drill: tuple(kinds) for drill, kinds in DRILLS.items()},
    )


def exercise(at: Address) -> Exercise:
    if make := DRILLS.get(at.unit, {}).get(at.part):
        return make(Random(f"{at.unit}/{at.part}/{at.seed}"))
    if step := lessons().get(at.unit, {}).get(at.part):
        return step
    raise Refused("exercise_not_found")


def task(at: Address) -> Task:
    return exercise(at).task


def mark(at: Address, attempt: Attempt) -> Mark:
    return exercise(at).mark(attempt)
