"""What a learner asks to practise."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from omaha.coach.advice.spots import Round, SpotKind
from omaha.variants import Variant


class Wanted(Struct, frozen=True, omit_defaults=True):
    """What is left out may be anything. The same seed gives the same spot."""

    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    street: Round | None = None
    seats: Literal["early", "late", "blinds"] | None = None
    kind: SpotKind | None = None
    game: Variant = Variant.HIGH
