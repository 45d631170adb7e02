"""All that can happen to a tournament. The accepted entries, in order, are its stored log."""

from typing import Annotated

from msgspec import Meta, Struct

from omaha.bots import SeatedBot
from omaha.table.commands import (
    AddBot,
    BaseCommand,
    Chat,
    Close,
    EndTournament,
    Eviction,
    JoinWaitingList,
    MakeHost,
    PassHost,
    Pause,
    Presence,
    Receipt,
    Remove,
    SetBlinds,
    SetCoach,
    SetGame,
    SetWatcherChat,
    Start,
)
from omaha.table.floor import Message


class Enter(BaseCommand, frozen=True):
    """Sign up, come late, or come again."""

    name: str = ""  # one who is known here keeps theirs


class Withdraw(BaseCommand, frozen=True):
    """From the waiting list; or from the entrants, before the start."""


class EnterBot(BaseCommand, frozen=True):
    """What an `AddBot` is stored as, once its name is chosen."""

    name: str
    name_ar: str
    bot_level: SeatedBot


class AddTime(BaseCommand, frozen=True):
    """To the level or break that is running."""

    minutes: Annotated[int, Meta(ge=1, le=60)]


class PlayOut(BaseCommand, frozen=True):
    """Only bots are left, and they play to the end at once."""


class NextPeriod(BaseCommand, frozen=True):
    """The clock has ended a level or a break."""


OwnCommand = Enter | Withdraw | AddTime | PlayOut
"""What no table takes."""
Amendment = SetBlinds | SetGame | SetCoach | SetWatcherChat
HostCommand = Start | Pause | Close | Remove | MakeHost | AddTime | PlayOut | Amendment
VisitorCommand = Enter | JoinWaitingList | Withdraw | Chat
LobbyCommand = VisitorCommand | HostCommand | AddBot
"""All that a browser may send."""
TimedStep = Start | NextPeriod | EndTournament | PassHost
Command = VisitorCommand | HostCommand | EnterBot | TimedStep | Presence | Eviction | Message
"""All that a log may hold."""


class TournamentEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """`at` is in seconds since 1970. `player_id` is empty for what the server does."""

    at: float
    player_id: str
    command: Command
    receipt: Receipt | None = None
