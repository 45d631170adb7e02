"""The parts that run in worker processes."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import blake2b

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.formats import Format
from omaha.history.identity import key_of
from omaha.history.notes import HandNote
from omaha.store.bodies import DEAL
from omaha.store.library.collections import UncopiedDeal
from omaha.store.library.packing import (
    Body,
    PackedHand,
    deal_digest,
    number_in,
    to_keep,
    unreadable_row,
)
from omaha.table.floor import game_of
from omaha.table.record import SeenHand

BATCH = 200  # hands in one transaction, which a table's move may have to wait behind


def view_deals(table_id: str, deals: Sequence[UncopiedDeal]) -> list[PackedHand]:
    """Stored deals, which hold every card, as the hands that this player saw."""
    rows = []
    for number, at, body, player_id, number_in_game in deals:
        digest = deal_digest(table_id, number)
        try:
            if seen := DEAL.read(body).seen_by(player_id):
                row = to_keep(_history_of(replace(seen, number=number_in_game)))
                rows.append(replace(row, lookup=row.lookup._replace(alias=digest)))
        except (LookupError, ValueError) as fault:
            too_new = isinstance(fault, Refused) and fault.code == "stored_newer"
            rows.append(unreadable_row(digest, at, too_new))
    return rows


def _history_of(seen: SeenHand) -> HandHistory:
    holes = [seen.hole if p == seen.player else up for p, up in enumerate(seen.hand.shown)]
    # The table's id stays out: it is the table's invitation, and hands get shared.
    return HandHistory(
        str(seen.number),
        "table",
        seen.hand,
        tuple(player.name for player in seen.players),
        tuple(player.seat + 1 for player in seen.players),
        tuple(holes),
        hero=seen.player,
        at=datetime.fromtimestamp(seen.at, UTC),
        tournament=_tournament_number(game_of(seen.table)) if seen.tournament else "",
        button=seen.button + 1,
        arabic_names=tuple(player.name_ar or "" for player in seen.players),
        bots=tuple(at for at, player in enumerate(seen.players) if player.bot),
    )


def _tournament_number(table_id: str) -> str:
    """Too short a digest to lead back to the table's id."""
    return str(10**10 + int.from_bytes(blake2b(table_id.encode(), digest_size=4).digest()))


def write_one(history: HandHistory, to: Format, section: str) -> str:
    from omaha.history.formats.export import export

    # Trackers know a hand by its number, and every game here or in a log has a hand 1.
    unnumbered = history.origin in ("table", "phh", "pokernow")
    if (to == "pokerstars" and history.origin != to) or (to == "ohh" and unnumbered):
        history = replace(history, id=key_of(history))
    return export(history, to, section)


def numbers_of(bodies: Sequence[Body]) -> list[str]:
    """What each hand is called. One that cannot be read goes by its address."""
    numbers = []
    for body in bodies:
        try:
            numbers.append(number_in(body.packed))
        except Refused:
            numbers.append(f"/hands/{body.id}")
    return numbers


def write_many(
    hands: Sequence[tuple[str, Body, HandNote]], to: Format, lang: str
) -> tuple[str, list[tuple[str, str]]]:
    """The text of these named and packed hands, and the name and cause of each that is left out."""
    text, left_out = [], []
    for section, body, note in hands:
        try:
            text.append(write_one(replace(body.view(), note=note), to, section))
        except Refused as refusal:
            left_out.append((section, refusal.message(lang)))
    return "".join(text), left_out
