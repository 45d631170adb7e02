"""A deal that each player can check, without anyone learning a folded card.

1. The server lays a shuffled deck on 52 positions, and publishes a salted commitment to each,
   along with the dealing order, each browser's commitment to a seed, and the layout: the
   game, and how many boards there may be. That is the offer.
2. The seeds are revealed. With the offer they give the digest, which orders the positions into
   slots: the private cards of each player in turn, then five for each board.
3. A viewer gets the card and salt of the slots that they were shown, and of no other.

Every hash is SHA-256, in lower-case hex, of UTF-8 lines joined by a line feed.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256, shake_256
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from omaha.cards import BY_NAME, DECK, NAMES, Cards
from omaha.errors import Refused
from omaha.rules import MAX_PLAYERS, Hand
from omaha.variants import FULL_BOARD, Variant

Stage = Literal["offered", "dealt", "finished", "abandoned"]
DealNumber = Annotated[int, Meta(ge=1, le=2**53)]

_HEX_256 = re.compile("[0-9a-f]{64}")
_SALT_BYTES = 16
_DEALS_KEPT = 1024  # each is needed again when it is dealt and when it ends, and takes 12 kB


class Party(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """One player's part in the shuffle. Bots have none."""

    seat: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
    bot: bool
    commitment: str | None = None
    seed: str | None = None


class Layout(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """What the slots mean. Left open, it could be chosen once the cards were known."""

    game: Variant
    boards: Literal[1, 2]

    def hole_slots(self, player: int) -> range:
        return range(self.game.hole_size * player, self.game.hole_size * (player + 1))


FIRST_LAYOUT = Layout(Variant.HIGH, 1)
"""That of the protocol's first version, whose deals name none."""


class Opening(Struct, frozen=True, gc=False):
    slot: int
    card: str
    salt: str


class Proof(Struct, frozen=True, gc=False):
    """One viewer's evidence for one deal. Until the cards are dealt it holds no seed."""

    table: str
    deal: DealNumber
    stage: Stage
    parties: tuple[Party, ...]  # in dealing order
    commitments: tuple[str, ...]  # by position
    digest: str
    player: int | None  # the viewer's place in the dealing order
    openings: tuple[Opening, ...]
    layout: Layout | None = None


class Shuffle(Struct, frozen=True, gc=False, cache_hash=True, forbid_unknown_fields=True):
    """The server's side of one deal. The deck and its salts are drawn from `secret`."""

    table: str
    deal: int
    secret: bytes
    parties: tuple[Party, ...]
    layout: Layout | None

    def deck(self) -> Cards:
        """The cards by slot, given the seeds that have come."""
        cards, _, _ = _laid_out(self.secret)
        return tuple([cards[position] for position in _positions(_digest(self))])

    def proof(self, stage: Stage, hand: Hand | None, player: int | None) -> Proof:
        """What `player`, or a spectator, may know once `hand` has got this far."""
        cards, salts, commitments = _laid_out(self.secret)
        told = self if hand else _without_seeds(self)
        parties, digest = told.parties, _digest(told)
        openings = []
        for slot in _slots_seen(self.layout or FIRST_LAYOUT, hand, player) if hand else ():
            position = _positions(digest)[slot]
            openings.append(Opening(slot, NAMES[cards[position]], salts[position]))
        return Proof(
            self.table, self.deal, stage, parties, commitments, digest, player, tuple(openings),
            self.layout,
        )  # fmt: skip


def hash_lines(*lines: object) -> str:
    return sha256("\n".join(map(str, lines)).encode()).hexdigest()


def deal_digest(
    table: str,
    deal: int,
    layout: Layout | None,
    parties: Sequence[Party],
    commitments: Sequence[str],
) -> str:
    promises = [f"{p.seat} {'bot' if p.bot else 'person'} {p.commitment or '-'}" for p in parties]
    seeds = [party.seed or "-" for party in parties]
    head = ["omaha-deal-2" if layout else "omaha-deal-1", table, deal]
    laid = [f"{layout.game} {layout.boards}"] if layout else []
    return hash_lines(*head, *laid, *promises, *commitments, *seeds)


def all_seeds_used(parties: Iterable[Party]) -> bool:
    return all(party.bot or party.seed for party in parties)


def check_proof(proof: Proof) -> None:
    """Raise `Refused` with the first thing that does not match."""
    if not _is_whole(proof):
        raise Refused("proof_malformed")
    for party in proof.parties:
        if party.seed is not None and hash_lines(party.seed) != party.commitment:
            raise Refused("proof_seed", seat=party.seat + 1)
    digest = deal_digest(proof.table, proof.deal, proof.layout, proof.parties, proof.commitments)
    if digest != proof.digest:
        raise Refused("proof_digest")
    seen = set()
    for opening in proof.openings:
        position = _positions(proof.digest)[opening.slot]
        if hash_lines(position, opening.card, opening.salt) != proof.commitments[position]:
            raise Refused("proof_card", card=opening.card)
        if opening.card in seen:
            raise Refused("repeated_card", card=opening.card)
        seen.add(opening.card)


def _is_whole(proof: Proof) -> bool:
    players, layout = len(proof.parties), proof.layout or FIRST_LAYOUT
    dealt = layout.game.hole_size * players + FULL_BOARD * layout.boards
    slots = {opening.slot for opening in proof.openings}
    # Without their own cards, a player's record would pass with nothing checked.
    was_dealt = slots or proof.stage in ("dealt", "finished")
    own = layout.hole_slots(proof.player) if was_dealt and proof.player is not None else ()
    # A bot's seed would be the server's own, to use or drop unmarked once it knew the others.
    bots = [party for party in proof.parties if party.bot]
    parts = [part for p in proof.parties for part in (p.commitment, p.seed) if part is not None]
    # A field that held a line feed would let the same digest be split into another offer.
    texts = [proof.table, *(opening.salt for opening in proof.openings)]
    return (
        len(proof.commitments) == len(DECK)
        and all(map(_HEX_256.fullmatch, (*proof.commitments, *parts)))
        and not any("\n" in text for text in texts)
        and all(bot.commitment is None and bot.seed is None for bot in bots)
        and proof.player in (None, *range(players))
        and 2 <= players <= layout.game.most_players(layout.boards)
        and set(own) <= slots <= set(range(dealt))
        and all(opening.card in BY_NAME for opening in proof.openings)
    )


def _slots_seen(layout: Layout, hand: Hand, player: int | None) -> list[int]:
    face_up = [index for index, cards in enumerate(hand.shown) if cards or index == player]
    slots = [slot for index in face_up for slot in layout.hole_slots(index)]
    start = layout.game.hole_size * len(hand.shown)
    for run, board in enumerate(hand.boards):
        # A second run takes no card of its own where it shares the first one's.
        own = [at for at, card in enumerate(board) if not (run and card in hand.board)]
        slots += [start + FULL_BOARD * run + at for at in own]
    return slots


@lru_cache(maxsize=8)  # these two are asked for by one viewer after another
def _without_seeds(shuffle: Shuffle) -> Shuffle:
    parties = tuple(Party(party.seat, party.bot, party.commitment) for party in shuffle.parties)
    return replace(shuffle, parties=parties)


@lru_cache(maxsize=8)
def _digest(shuffle: Shuffle) -> str:
    _, _, commitments = _laid_out(shuffle.secret)
    return deal_digest(shuffle.table, shuffle.deal, shuffle.layout, shuffle.parties, commitments)


@lru_cache(maxsize=_DEALS_KEPT)
def _laid_out(secret: bytes) -> tuple[Cards, tuple[str, ...], tuple[str, ...]]:
    """The card, salt and commitment at each position."""
    stream = shake_256(secret).digest(2 * len(DECK) * _SALT_BYTES)
    draws = [stream[at : at + _SALT_BYTES].hex() for at in range(0, len(stream), _SALT_BYTES)]
    cards = tuple(sorted(DECK, key=draws.__getitem__))
    salts = tuple(draws[len(DECK) :])
    commitments = tuple([hash_lines(at, NAMES[card], salts[at]) for at, card in enumerate(cards)])
    return cards, salts, commitments


@lru_cache(maxsize=_DEALS_KEPT)
def _positions(digest: str) -> tuple[int, ...]:
    """The position that fills each slot."""
    return tuple(sorted(range(len(DECK)), key=lambda position: hash_lines(digest, position)))
