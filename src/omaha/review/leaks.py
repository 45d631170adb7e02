"""Where a player's errors cost them most: the coach's verdicts, added up by kind of spot.

Each game has its own leaks, since what is too loose in one may be too tight in another.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from omaha.coach.advice.grading import GradedMove
from omaha.coach.advice.spots import Round, SpotKind
from omaha.coach.move_verdicts import MoveVerdict
from omaha.variants import Variant

Slip = Literal["loose", "tight", "passive", "aggressive", "size"]


class AlikeMoves(NamedTuple):
    game: str  # a variant's id, as it is stored
    street: Round
    kind: SpotKind
    verdict: MoveVerdict
    slip: Slip | None  # only an error has one
    moves: int
    loss: float
    accuracy: float  # their sum


class Leak(Struct, frozen=True):
    """The mistakes and blunders in one kind of spot on one street of one game."""

    game: Variant
    street: Round
    kind: SpotKind
    moves: int
    errors: int
    blinds: float
    """What the errors cost. Any smaller loss may be the estimate's noise, and is left out."""
    slip: Slip
    """The one that cost the most."""


class Marks(Struct, frozen=True):
    moves: int
    accuracy: float
    """The moves' average, from 0 to 1."""
    mistakes: int
    blunders: int
    leaks: list[Leak]
    """The costliest first."""


def slip_of(graded: GradedMove) -> Slip | None:
    """The way in which an error departs from the advice."""
    if not graded.is_error:
        return None
    played, advised = graded.played.move.kind, graded.advice.move.kind
    if "fold" in (played, advised):
        return "tight" if played == "fold" else "loose"
    if played == advised:
        return "size"
    return "aggressive" if played == "raise" else "passive"


def marks_of(graded: Sequence[AlikeMoves]) -> Marks:
    spots = defaultdict[tuple[str, Round, SpotKind], list[AlikeMoves]](list)
    verdicts = Counter[MoveVerdict]()
    for alike in graded:
        spots[alike.game, alike.street, alike.kind].append(alike)
        verdicts[alike.verdict] += alike.moves
    leaks = [leak for spot in sorted(spots) if (leak := _leak(spots[spot]))]
    return Marks(
        verdicts.total(),
        sum(alike.accuracy for alike in graded) / max(verdicts.total(), 1),
        verdicts["mistake"],
        verdicts["blunder"],
        sorted(leaks, key=lambda leak: -leak.blinds),
    )


def _leak(spot: Sequence[AlikeMoves]) -> Leak | None:
    costs, errors = defaultdict[Slip, float](float), 0
    for alike in spot:
        if alike.slip:
            costs[alike.slip] += alike.loss
            errors += alike.moves
    if not errors:
        return None
    worst = max(sorted(costs), key=costs.__getitem__)
    moves, blinds = sum(alike.moves for alike in spot), round(sum(costs.values()), 1)
    return Leak(Variant(spot[0].game), spot[0].street, spot[0].kind, moves, errors, blinds, worst)
