"""A table's whole state. It is what a snapshot stores, and it never leaves the server."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from omaha.bots import SeatedBot
from omaha.rules import Game, Move, Setup
from omaha.table.button import Positions
from omaha.table.commands import PreAction, Receipt
from omaha.table.fair import Shuffle
from omaha.table.floor import Floor, Message, TableReport, game_of
from omaha.table.names import Picture
from omaha.table.record import DealRecord, PublicPlayer
from omaha.table.settings import Blinds, Settings

Poll = Literal["run_twice", "show"]

NO_HOST = -1
"""At a tournament's table, whose host gives their orders in its lobby."""

LONG_AGO = 0.0
"""A time since which any wait is over, however long waits are."""


class MissedTurn(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """A turn on which the clock ran out, and the move that was made for the player."""

    turn: int
    move: Move
    hand: int | None  # its number, which version 2 did not store


class Member(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Anyone who has given a name. They stay on the list, with their chips, after they leave."""

    id: int
    player_id: str
    name: str
    name_ar: str | None = None  # bots have an Arabic name too
    bot: SeatedBot | None = None
    watcher: bool = False  # has never had a seat, and so has no chips
    seat: int | None = None
    chips: int = 0  # during a hand, as at its start
    bought_in: int = 0
    wants_chips: bool = False
    sitting_out: bool = False
    waiting: bool = False  # for the big blind
    posting: bool = False  # one, to play at once
    leaving: bool = False  # once their hand, or the tournament, is over for them
    removed: bool = False
    straddles: bool = False
    timeouts: int = 0  # running
    missed: tuple[MissedTurn, ...] = ()  # since they were last heard from
    bank: float = 0
    pre_action: PreAction | None = None
    place: int | None = None  # it can still change while a tournament is open to entries
    reentries: int = 0
    seed_commitment: str | None = None  # for the next deal
    seed_asked: float = 0
    picture: Picture | None = None

    @property
    def in_ledger(self) -> bool:
        """Not so for a watcher, or for one who left a tournament before it began."""
        return self.seat is not None or self.bought_in > 0


class Deal(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """One hand at the table, from the offer on. It has a `game` once the cards are dealt."""

    number: int
    shuffle: Shuffle
    players: tuple[PublicPlayer, ...]  # by player
    button: int
    setup: Setup
    blinds: Blinds
    game: Game | None = None
    polls: tuple[Poll, ...] = ()  # those that may yet be asked
    agreed: tuple[int, ...] = ()  # the players who have voted yes
    timed_out: tuple[int, ...] = ()  # which of the hand's events are time-outs

    def player(self, member: Member | None) -> int | None:
        for player, identity in enumerate(self.players):
            if member and identity.member == member.id:
                return player
        return None


class ChatLine(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    number: int
    member: int
    name: str
    text: str


class Table(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    id: str
    settings: Settings
    at: float  # of the last entry
    since: float  # when the table began to wait for what it now waits for
    members: tuple[Member, ...] = ()
    host: int = 0
    host_gone: float | None = None  # since when
    present: tuple[str, ...] = ()  # everyone connected, spectators too
    waiting_list: tuple[int, ...] = ()  # members, first come first
    started: bool = False
    paused: bool = False
    lingering: bool = False  # a person alone is reading the last result
    closing: bool = False  # once this hand is paid
    closed: bool = False
    bomb_called: bool = False  # for the next hand
    hands: int = 0  # finished
    played: float = 0  # seconds on the clock of a tournament's levels
    turn: int = 0
    positions: Positions | None = None
    deal: Deal | None = None  # the hand being played, or the last result
    offer: Deal | None = None  # the next hand, while its seeds come in
    chat: tuple[ChatLine, ...] = ()
    chat_count: int = 0  # of all lines, those that have gone included
    receipts: tuple[Receipt, ...] = ()  # the last of each recent page
    finished: DealRecord | None = None  # if the last entry ended a deal
    floor: Floor | None = None  # at a tournament's table

    @property
    def game(self) -> Game | None:
        """The hand being played."""
        game = self.deal.game if self.deal else None
        return game if game and not game.hand.over else None

    @property
    def actor(self) -> Member | None:
        deal = self.deal
        if deal is None or deal.game is None or deal.game.hand.to_act is None:
            return None
        return self.members[deal.players[deal.game.hand.to_act].member]

    @property
    def tournament_on(self) -> bool:
        return self.settings.tournament and self.started

    @property
    def won(self) -> bool:
        """Whether this is a tournament that has its winner."""
        return self.settings.tournament and any(member.place == 1 for member in self.members)

    @property
    def waits_for_reader(self) -> bool:
        if self.floor and (self.settings.friends or not self.has_a_person_in):
            return False  # other tables would wait too
        return self.lingering and len(self.people()) == 1

    @property
    def has_a_person_in(self) -> bool:
        return any(member.chips for member in self.people())

    @property
    def runs_unwatched(self) -> bool:
        """A tournament's table does, unless it seats the one person that the bots play against."""
        return self.floor is not None and (self.settings.friends or not self.has_a_person_in)

    @property
    def runs(self) -> bool:
        return bool(self.present) or self.runs_unwatched

    @property
    def hurries(self) -> bool:
        """Whether bots play here with no pauses: to keep up with a lone person, or to finish."""
        if self.floor is None or self.has_a_person_in:
            return False
        return self.floor.schedule.playing_out or not (self.settings.friends or self.present)

    @property
    def pace(self) -> float:
        return 0 if self.hurries else self.settings.pace

    def member(self, player_id: str) -> Member | None:
        for member in self.members:
            if member.player_id == player_id:
                return member
        return None

    def has_heard(self, message: Message) -> bool:
        return self.floor is None or message.number <= self.floor.heard

    def expects(self, message: Message) -> bool:
        return self.floor is not None and message.number == self.floor.heard + 1

    def known_as(self, ids: Sequence[str]) -> str:
        """Which of one player's ids stands for them here: that of a seat, else of an old place."""
        places = [member for member in self.members if member.player_id in ids]
        best = max(places, key=lambda m: (m.seat is not None, m.removed), default=None)
        if best:
            return best.player_id
        return next((it for it in ids if self.is_directed_by(it) or self.has_barred(it)), ids[0])

    def is_directed_by(self, player_id: str) -> bool:
        """Whether they host the tournament that this table is part of."""
        return self.floor is not None and self.floor.host_id == player_id != ""

    def has_barred(self, player_id: str) -> bool:
        return self.floor is not None and player_id in self.floor.barred

    def seated(self) -> list[Member]:
        return [member for member in self.members if member.seat is not None]

    def people(self) -> list[Member]:
        """The seated members who are not bots."""
        return [member for member in self.members if member.seat is not None and not member.bot]

    def dealt_in(self, member: Member) -> bool:
        """Whether the member's chips are tied up in a hand that is running or about to."""
        deal = self.deal if self.game else self.offer
        return deal is not None and deal.player(member) is not None

    def with_member(self, member: Member, **changes: object) -> "Table":
        members = list(self.members)
        members[member.id] = replace(members[member.id], **changes)
        return replace(self, members=tuple(members))

    def with_floor(self, **changes: object) -> "Table":
        return replace(self, floor=replace(self.floor, **changes)) if self.floor else self

    def reporting(self, report: TableReport) -> "Table":
        """With this report on its way to the table's tournament."""
        assert self.floor is not None
        message = Message(self.id, game_of(self.id), self.floor.sent + 1, report)
        return self.with_floor(sent=message.number, outbox=(*self.floor.outbox, message))
