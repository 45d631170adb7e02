"""Listing, fetching, changing and deleting a library's hands."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeVarTuple

from msgspec import Struct
from sqlalchemy import Connection, Row, Select, func, select, tuple_

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.notes import HandNote
from omaha.history.summary import HandSummary, Tag, summary_of
from omaha.store.bodies import SUMMARY
from omaha.store.library import keeping, notes
from omaha.store.library.choice import Choice, MoveChoice, chosen
from omaha.store.library.packing import HandRow, unpack
from omaha.store.players.identity import lock
from omaha.store.schema import library
from omaha.store.schema.library import collected, graded_moves, kept_hands

Columns = TypeVarTuple("Columns")

_LARGEST_ID = 2**63 - 1

Cursor = tuple[float, int]  # a hand's time and id, which give its place in any list


class ListedError(Struct, frozen=True):
    event: int
    verdict: Literal["mistake", "blunder"]
    loss: float


class ListedHand(Struct, frozen=True):
    id: int
    collection: str
    summary: HandSummary
    note: HandNote
    error: ListedError | None
    """The costliest, of those that the list is filtered by."""


class Neighbour(Struct, frozen=True):
    id: int
    error: ListedError | None


class Neighbours(Struct, frozen=True):
    """The hands on either side of one, among those that the filters choose."""

    older: Neighbour | None
    newer: Neighbour | None


class UnreadableHand(Struct, frozen=True):
    id: int
    at: float
    newer: bool
    """Stored by a newer version. If not, it is damaged."""


class LibraryHand(Struct, frozen=True):
    id: int
    collection: str
    history: HandHistory
    note: HandNote


class Body(NamedTuple):
    """A hand still packed, to be opened in a worker."""

    id: int
    at: float
    packed: bytes

    @property
    def cursor(self) -> Cursor:
        return self.at, self.id


def count(connection: Connection, choice: Choice) -> int:
    found = chosen(connection, choice).subquery()
    return connection.execute(select(func.count()).select_from(found)).scalar_one()


def page(
    connection: Connection, choice: Choice, offset: int, limit: int
) -> tuple[list[ListedHand], list[UnreadableHand]]:
    """Newest first."""
    found = _newest_first(chosen(connection, choice)).offset(offset).limit(limit)
    ids = [hand for _, hand in connection.execute(found)]
    homes = {} if choice.collection else {row.hand: row.id for row in _homes(connection, ids)}
    noted = notes.on(connection, ids)
    errors = _costliest_errors(connection, ids, choice.move or MoveChoice())
    query = select(kept_hands.c.at, kept_hands.c.id, kept_hands.c.summary, kept_hands.c.body)
    listed, unreadable = [], []
    for at, hand, summary, body in connection.execute(
        _newest_first(query.where(kept_hands.c.id.in_(ids)))
    ):
        try:
            home = choice.collection or homes[hand]
            about = (_summary(summary, body), noted[hand], errors.get(hand))
            listed.append(ListedHand(hand, home, *about))
        except Refused as refusal:
            unreadable.append(UnreadableHand(hand, at, refusal.code == "stored_newer"))
    return listed, unreadable


def bodies(connection: Connection, choice: Choice, after: Cursor | None, limit: int) -> list[Body]:
    """Oldest first. Pass the last one's `cursor` to get the next ones."""
    found = _after(chosen(connection, choice), after).limit(limit)
    return by_id(connection, [hand for _, hand in connection.execute(found)])


def by_id(connection: Connection, hands: Sequence[int]) -> list[Body]:
    """In the order asked, without those that have been deleted."""
    query = select(*kept_hands.c["id", "at", "body"]).where(kept_hands.c.id.in_(hands))
    found = {row.id: Body(*row) for row in connection.execute(query)}
    return [found[hand] for hand in hands if hand in found]


def unchanged(connection: Connection, player_id: str, read: Sequence[Body]) -> set[int]:
    """Those that are still the player's, and as they were read."""
    query = select(*kept_hands.c["id", "body", "player_id"])
    rows = connection.execute(query.where(kept_hands.c.id.in_([body.id for body in read])))
    now = {row.id: row.body for row in rows if row.player_id == player_id}
    return {body.id for body in read if now.get(body.id) == body.packed}


def one(connection: Connection, player_id: str, hand: int, within: str = "") -> LibraryHand:
    """Its game or file is `within`, if that has it."""
    found = own(connection, player_id, hand)
    homes = [home.id for home in _homes(connection, [hand])]
    home = within if within in homes else homes[-1]
    return LibraryHand(hand, home, unpack(found.packed), notes.on(connection, [hand])[hand])


def neighbours(connection: Connection, choice: Choice, hand: int) -> Neighbours:
    cursor = own(connection, choice.player_id, hand).cursor
    beside = chosen(connection, choice).limit(1)

    def first(query: Select[float, int]) -> Neighbour | None:
        if (row := connection.execute(query).first()) is None:
            return None
        errors = _costliest_errors(connection, [row[1]], choice.move or MoveChoice())
        return Neighbour(row[1], errors.get(row[1]))

    earlier = _newest_first(beside.where(_place(beside) < cursor))
    return Neighbours(first(earlier), first(_after(beside, cursor)))


def annotate(
    connection: Connection, player_id: str, hand: int, starred: bool | None, text: str | None
) -> HandNote:
    """What is None stays as it is."""
    lock(connection, player_id)
    own(connection, player_id, hand)
    old = notes.on(connection, [hand])[hand]
    new = HandNote(old.starred if starred is None else starred, old.text if text is None else text)
    notes.put(connection, hand, new)
    return new


def own(connection: Connection, player_id: str, hand: int) -> Body:
    query = select(*kept_hands.c["id", "at", "body"]).where(
        kept_hands.c.id == hand, kept_hands.c.player_id == player_id
    )
    if not 0 < hand <= _LARGEST_ID or (row := connection.execute(query).first()) is None:
        raise Refused("hand_not_found")
    return Body(*row)


def owner_name(connection: Connection, player_id: str, collection: str) -> str | None:
    """Whose the last hands of a file are."""
    owned = chosen(connection, Choice(player_id, collection, Tag.OWNED.value))
    for _, hand in connection.execute(_newest_first(owned).limit(10)).all():
        with suppress(Refused):
            history = unpack(own(connection, player_id, hand).packed)
            if history.hero is not None:
                return history.names[history.hero]
    return None


def give_owner(
    connection: Connection, player_id: str, changes: Sequence[tuple[Body, HandRow]]
) -> bool:
    """Nothing is changed, and False is told, if one of the hands is no longer as it was read."""
    lock(connection, player_id)
    if len(unchanged(connection, player_id, [before for before, _ in changes])) < len(changes):
        return False
    for before, after in changes:
        keeping.rewrite(connection, before.id, after, new_owner=True)
    return True


def delete_one(connection: Connection, player_id: str, hand: int) -> None:
    """From every file that has it. One that was played here goes only if it is damaged."""
    lock(connection, player_id)
    found, homes = own(connection, player_id, hand), _homes(connection, [hand])
    if not _is_damaged(found) and any(home.table_id for home in homes):
        raise Refused("played_hands_stay")
    for home in homes:
        keeping.release(connection, home.id, [hand])


def _is_damaged(body: Body) -> bool:
    try:
        unpack(body.packed)
    except Refused as refusal:
        if refusal.code != "stored_damaged":
            raise
        return True
    return False


def _summary(stored: bytes, body: bytes) -> HandSummary:
    """The body is opened too, so that no list leads to a hand that cannot be."""
    history = unpack(body)
    try:
        return SUMMARY.read(stored)
    except Refused:
        return summary_of(history)


def _homes(connection: Connection, hands: Sequence[int]) -> Sequence[Row[int, str, str | None]]:
    """The games and files that have these hands. The last is a hand's game, or its largest file."""
    homes = library.collections
    query = (
        select(collected.c.hand, homes.c.id, homes.c.table_id)
        .join(homes, homes.c.id == collected.c.collection)
        .where(collected.c.hand.in_(hands))
        .order_by(homes.c.table_id.is_not(None), homes.c.hands, homes.c.at)
    )
    return connection.execute(query).all()


def _costliest_errors(
    connection: Connection, hands: Sequence[int], wanted: MoveChoice
) -> dict[int, ListedError]:
    query = (
        select(*graded_moves.c["hand", "event", "verdict", "loss"])
        .where(graded_moves.c.hand.in_(hands), *wanted.conditions(graded_moves))
        .order_by(graded_moves.c.loss)
    )
    return {hand: ListedError(*error) for hand, *error in connection.execute(query)}


def _place(query: Select[*Columns]) -> Any:
    return tuple_(*list(query.selected_columns)[:2])


def _newest_first(query: Select[*Columns]) -> Select[*Columns]:
    return query.order_by(*[column.desc() for column in _place(query).clauses])


def _after(query: Select[float, int], cursor: Cursor | None) -> Select[float, int]:
    later = query.where(_place(query) > cursor) if cursor else query
    return later.order_by(*query.selected_columns)
