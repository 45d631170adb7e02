"""What happens in a hand. Every event is public, so any of them can be sent to anyone."""

from typing import Literal

from msgspec import Struct

from omaha.rules.setup import PostKind

Action = Literal["fold", "check", "call", "bet", "raise"]


class _Event(Struct, frozen=True, gc=False, tag=str.lower):
    pass


class Posted(_Event, frozen=True):
    player: int
    kind: PostKind
    amount: int
    all_in: bool


class Acted(_Event, frozen=True):
    """`amount` is the chips added, and `to` the player's whole bet in the round."""

    player: int
    kind: Action
    amount: int
    to: int
    all_in: bool


class Returned(_Event, frozen=True):
    """Chips that nobody called."""

    player: int
    amount: int


class Dealt(_Event, frozen=True):
    street: Literal["flop", "turn", "river"]
    cards: tuple[str, ...]


class Shown(_Event, frozen=True):
    player: int
    cards: tuple[str, ...]


class Mucked(_Event, frozen=True):
    player: int


class Awarded(_Event, frozen=True):
    """A pot is paid, `shares` being in the order of `winners`.

    Pot 0 is the main pot. Where a recorded board was run twice, `run` 1 is the second half.
    """

    pot: int
    amount: int
    eligible: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    run: int = 0


Event = Posted | Acted | Returned | Dealt | Shown | Mucked | Awarded
