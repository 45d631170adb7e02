"""What is kept of a deal once it is over, and what each viewer may have of it."""

import json
from typing import Literal

import msgspec
from msgspec import Struct

from omaha.bots import SeatedBot
from omaha.cards import Cards
from omaha.errors import Refused
from omaha.rules import Event, Hand, Setup, retold
from omaha.table.fair import DealNumber, Proof, Shuffle, hash_lines

DEALS_VERSION = 2


class PublicPlayer(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """A player as everyone sees them. Someone alone with bots may have no name."""

    member: int
    seat: int
    name: str
    name_ar: str | None = None  # bots have an Arabic name too
    bot: SeatedBot | None = None


class SeenHand(Struct, frozen=True, gc=False):
    """One viewer's view of a finished hand. A spectator has no `player` and no `hole`."""

    table: str
    number: int
    at: float
    tournament: bool
    seats: int
    button: int
    players: tuple[PublicPlayer, ...]
    hand: Hand
    player: int | None
    hole: Cards


class DealRecord(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """A finished or abandoned deal. It holds every card, so it never leaves the server."""

    shuffle: Shuffle
    number: int
    at: float
    tournament: bool
    seats: int
    button: int
    player_ids: tuple[str, ...]  # by player, like `players`
    players: tuple[PublicPlayer, ...]
    setup: Setup
    holes: tuple[Cards, ...]  # none if the deal was abandoned before it began
    events: tuple[Event, ...]  # the awards among them
    abandoned: bool

    @property
    def table(self) -> str:
        return self.shuffle.table

    @property
    def deal(self) -> int:
        return self.shuffle.deal

    @property
    def hand(self) -> Hand:
        return retold(self.setup, self.events, None, over=not self.abandoned)

    @property
    def people(self) -> tuple[str, ...]:
        """The `player_id` of each player that is no bot."""
        return tuple(
            player_id
            for player_id, player in zip(self.player_ids, self.players, strict=True)
            if not player.bot
        )

    def seen_by(self, player_id: str) -> SeenHand | None:
        """None for an abandoned deal, which is no hand."""
        if self.abandoned:
            return None
        player = self._player(player_id)
        hole = () if player is None else self.holes[player]
        return SeenHand(
            self.table, self.number, self.at, self.tournament, self.seats, self.button,
            self.players, self.hand, player, hole,
        )  # fmt: skip

    def proof_for(self, *ids: str) -> Proof:
        """For the first of one player's ids that was dealt in."""
        player_id = next((one for one in ids if one in self.player_ids), "")
        hand = self.hand if self.holes else None
        stage: Literal["abandoned", "finished"] = "abandoned" if self.abandoned else "finished"
        return self.shuffle.proof(stage, hand, self._player(player_id))

    def _player(self, player_id: str) -> int | None:
        return self.player_ids.index(player_id) if player_id in self.player_ids else None


class DealsFile(Struct, frozen=True, gc=False, kw_only=True):
    """The download that `omaha verify` checks: one viewer's proofs, oldest first."""

    format: Literal["omaha-deals"] = "omaha-deals"
    version: int = DEALS_VERSION
    deals: tuple[Proof, ...]
    first: DealNumber | None = None  # the range that was downloaded; earlier records state none
    last: DealNumber | None = None

    @property
    def digest(self) -> str:
        return hash_lines(*[proof.digest for proof in self.deals])


class _Versioned(Struct):
    format: Literal["omaha-deals"]
    version: int


def read_deals(data: bytes, file: str) -> DealsFile:
    """The download, in any Unicode encoding that an editor may have saved it in."""
    try:
        text = data.decode(json.detect_encoding(data))
        if msgspec.json.decode(text, type=_Versioned).version > DEALS_VERSION:
            raise Refused("deals_newer", file=file)
        record = msgspec.json.decode(text, type=DealsFile)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        raise Refused("deals_not_ours", file=file, cause=str(fault)) from None
    if not record.deals:
        raise Refused("deals_none", file=file)
    return record
