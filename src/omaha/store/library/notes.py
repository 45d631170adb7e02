"""A player's stars and notes. They stay with the hand, whichever file it came from."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select

from omaha.history.notes import NO_NOTE, HandNote
from omaha.store.schema.library import hand_notes


def on(connection: Connection, hands: Sequence[int]) -> dict[int, HandNote]:
    """Each of these hands is in it, if only with an empty note."""
    rows = connection.execute(select(hand_notes).where(hand_notes.c.hand.in_(hands)))
    return dict.fromkeys(hands, NO_NOTE) | {hand: HandNote(*note) for hand, *note in rows}


def put(connection: Connection, hand: int, note: HandNote) -> None:
    connection.execute(delete(hand_notes).where(hand_notes.c.hand == hand))
    if note != NO_NOTE:
        connection.execute(insert(hand_notes).values((hand, note.starred, note.text)))


def add(connection: Connection, hand: int, note: HandNote) -> None:
    """Beside what the player has written already."""
    if note != NO_NOTE:
        put(connection, hand, on(connection, [hand])[hand].joined(note))
