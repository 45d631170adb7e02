"""All that can happen to a table. The accepted entries, in order, are its stored log."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from omaha.bots import BotLevel
from omaha.rules import Move
from omaha.table.settings import Blinds, Coaching

Hex256 = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)]
PlanKind = Literal["check_fold", "check", "call"]


def _snake_case(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", name).lower()


class _Command(Struct, frozen=True, tag=_snake_case, omit_defaults=True):
    pass


class Play(_Command, frozen=True):
    """A move names the turn that it answers, so a stale or repeated one is harmless."""

    turn: int
    move: Move


class Plan(_Command, frozen=True):
    """A move in advance, for the spot that the player saw. No `kind` takes it back."""

    hand: int
    board: int  # how many board cards were out
    bet: int
    kind: PlanKind | None = None


class Sit(_Command, frozen=True):
    name: str = ""  # one who returns may keep their name
    seat: int | None = None


class Leave(_Command, frozen=True):
    pass


class SitOut(_Command, frozen=True):
    pass


class ComeBack(_Command, frozen=True):
    pass


class PostBlind(_Command, frozen=True):
    """Whether to post a big blind and play at once, instead of waiting for it."""

    post: bool = True


class TakeChips(_Command, frozen=True):
    pass


class NextHand(_Command, frozen=True):
    """Cut the pause after hand number `after` short, when nobody else is reading it."""

    after: int


class Linger(_Command, frozen=True):
    """Keep the result of hand number `after` up until `NextHand`, when nobody else is waiting."""

    after: int


class Chat(_Command, frozen=True):
    text: str


class OfferSeat(_Command, frozen=True):
    """Let whoever knows the code with this SHA-256 take the seat over, once."""

    digest: Hex256


class ClaimSeat(_Command, frozen=True):
    code: Hex256


class CommitSeed(_Command, frozen=True):
    commitment: Hex256


class RevealSeed(_Command, frozen=True):
    deal: int
    seed: Hex256


class Start(_Command, frozen=True):
    pass


class Pause(_Command, frozen=True):
    paused: bool = True


class Close(_Command, frozen=True):
    """With `wait`, a hand that other people are playing is paid first, not called off."""

    wait: bool = False


class AddBot(_Command, frozen=True):
    level: BotLevel | None = None
    seat: int | None = None


class Remove(_Command, frozen=True):
    member: int


class MakeHost(_Command, frozen=True):
    member: int


class SetBlinds(_Command, frozen=True):
    blinds: Blinds


class SetCoach(_Command, frozen=True):
    coach: Coaching


class Tick(_Command, frozen=True):
    """The table's deadline has come. `entropy` is 32 fresh bytes from the secure source."""

    entropy: bytes


class Arrive(_Command, frozen=True):
    """A visitor's first connection opened."""


class Depart(_Command, frozen=True):
    """A visitor's last connection closed."""


class Resume(_Command, frozen=True):
    """The table was held up, so clocks start afresh. `present` are those connected now."""

    present: tuple[str, ...] = ()


HostCommand = Start | Pause | Close | AddBot | Remove | MakeHost | SetBlinds | SetCoach
PlayerCommand = (
    Play | Plan | Leave | SitOut | ComeBack | PostBlind | TakeChips | NextHand | Linger
    | OfferSeat | CommitSeed | RevealSeed
)  # fmt: skip
ClientCommand = Sit | ClaimSeat | Chat | PlayerCommand | HostCommand
"""All that a browser may send."""
Command = ClientCommand | Tick | Arrive | Depart | Resume


class Entry(Struct, frozen=True):
    """`at` is in seconds since 1970. `player_id` is the visitor, a bot, or empty for the server."""

    at: float
    player_id: str
    command: Command
