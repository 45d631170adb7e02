"""What is kept of a deal once it is over, and what each viewer may have of it."""

import json
from typing import Literal

import msgspec
from msgspec import Struct

from omaha.bots import BotLevel
from omaha.cards import Cards
from omaha.errors import Refused
from omaha.rules import Game, Hand, Move, Setup
from omaha.table.fair import Proof, Shuffle, hash_lines

DEALS_VERSION = 1


class Face(Struct, frozen=True, gc=False, omit_defaults=True):
    """A player as everyone sees them. Someone alone with bots may have no name."""

    member: int
    seat: int
    name: str
    name_ar: str | None = None  # bots have an Arabic name too
    bot: BotLevel | None = None


class SeenHand(Struct, frozen=True, gc=False):
    """One viewer's view of a finished hand. A spectator has no `player` and no `hole`."""

    table: str
    number: int
    at: float
    tournament: bool
    seats: int
    button: int
    faces: tuple[Face, ...]
    hand: Hand
    player: int | None
    hole: Cards


class DealRecord(Struct, frozen=True, gc=False):
    """A finished or abandoned deal. It holds every card, so it never leaves the server."""

    shuffle: Shuffle
    number: int
    at: float
    tournament: bool
    seats: int
    button: int
    player_ids: tuple[str, ...]  # by player, like `faces`
    faces: tuple[Face, ...]
    setup: Setup
    cards: Cards  # by slot; none if the deal was abandoned before it began
    moves: tuple[Move, ...]
    abandoned: bool = False
    board_seen: int = 0  # with `hands_seen`, where the dealer stood in an abandoned hand
    hands_seen: bool = False

    @property
    def table(self) -> str:
        return self.shuffle.table

    @property
    def deal(self) -> int:
        return self.shuffle.deal

    @property
    def people(self) -> tuple[str, ...]:
        """The `player_id` of each player that is no bot."""
        return tuple(
            player_id
            for player_id, face in zip(self.player_ids, self.faces, strict=True)
            if not face.bot
        )

    def seen_by(self, player_id: str) -> SeenHand | None:
        """None for an abandoned deal, which is no hand."""
        if self.abandoned:
            return None
        game, player = self._replay(), self._player(player_id)
        hole = () if player is None else game.holes[player]
        return SeenHand(
            self.table, self.number, self.at, self.tournament, self.seats, self.button,
            self.faces, game.hand, player, hole,
        )  # fmt: skip

    def proof_for(self, player_id: str) -> Proof:
        hand = self._replay().hand if self.cards else None
        stage: Literal["abandoned", "finished"] = "abandoned" if self.abandoned else "finished"
        return self.shuffle.proof(stage, hand, self._player(player_id))

    def _player(self, player_id: str) -> int | None:
        return self.player_ids.index(player_id) if player_id in self.player_ids else None

    def _replay(self) -> Game:
        game = Game.start(self.setup, self.cards)
        for move in self.moves:
            game = game.deal_on().move(move)
        if not self.abandoned:
            return game.deal_on()
        while len(game.hand.board) < self.board_seen or any(game.hand.shown) < self.hands_seen:
            game = game.dealer_step()
        return game


class DealsFile(Struct, frozen=True, gc=False, kw_only=True):
    """The download that `omaha verify` checks: one viewer's proofs, oldest first."""

    format: Literal["omaha-deals"] = "omaha-deals"
    version: int = DEALS_VERSION
    deals: tuple[Proof, ...]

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
