"""Listing and fetching a library's hands."""

from collections.abc import Sequence
from typing import Any, TypeVarTuple

from msgspec import Struct
from sqlalchemy import Connection, Row, Select, func, select, tuple_

from omaha.coach.move_verdicts import ErrorVerdict
from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.notes import HandNote
from omaha.history.owners import PLAYED_HERE
from omaha.history.summary import HandSummary, summary_of
from omaha.store.bodies import SUMMARY
from omaha.store.library import notes, views
from omaha.store.library.holders import is_theirs
from omaha.store.library.packing import Body, viewpoint_in
from omaha.store.library.selection import MoveSelection, Selection, is_graded, selected
from omaha.store.schema import library
from omaha.store.schema.library import collected, graded_moves, kept_hands

Columns = TypeVarTuple("Columns")

_LARGEST_ID = 2**63 - 1
_BODIES = select(*kept_hands.c["at", "id", "body", "owner", "owner_cards"])

Cursor = tuple[float, int]  # a hand's time and id, which give its place in any list


class ListedError(Struct, frozen=True):
    event: int
    verdict: ErrorVerdict
    loss: float


class ListedHand(Struct, frozen=True):
    id: int
    collection: str
    summary: HandSummary
    note: HandNote
    error: ListedError | None
    """The costliest, of those that the list is filtered by."""
    other_owner: str | None
    """Whose hand it is, if the user has given their names and this is none of them."""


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


def cursor_of(body: Body) -> Cursor:
    return body.at, body.id


def count(connection: Connection, selection: Selection) -> int:
    found = selected(connection, selection).subquery()
    return connection.execute(select(func.count()).select_from(found)).scalar_one()


def page(
    connection: Connection, selection: Selection, offset: int, limit: int
) -> tuple[list[ListedHand], list[UnreadableHand]]:
    """Newest first."""
    found = _newest_first(selected(connection, selection)).offset(offset).limit(limit)
    ids = [hand for _, hand in connection.execute(found)]
    homes = {} if selection.collection else {row.hand: row.id for row in homes_of(connection, ids)}
    noted = notes.on(connection, ids)
    errors = _costliest_errors(connection, ids, selection)
    own_names = views.names_of(connection, selection.player_id)
    query = _BODIES.add_columns(*kept_hands.c["summary", "owner_name"])
    listed, unreadable = [], []
    for row in connection.execute(_newest_first(query.where(kept_hands.c.id.in_(ids)))):
        try:
            home = selection.collection or homes[row.id]
            about = (_summary(row.summary, _body(row)), noted[row.id], errors.get(row.id))
            is_anothers = own_names and row.owner_name not in (PLAYED_HERE, *own_names)
            listed.append(ListedHand(row.id, home, *about, row.owner_name if is_anothers else None))
        except Refused as refusal:
            unreadable.append(UnreadableHand(row.id, row.at, refusal.code == "stored_newer"))
    return listed, unreadable


def bodies(
    connection: Connection, selection: Selection, after: Cursor | None, limit: int
) -> list[Body]:
    """Oldest first. Pass the last one's `cursor_of` to get the next ones."""
    found = _after(selected(connection, selection), after).limit(limit)
    return by_id(connection, [hand for _, hand in connection.execute(found)])


def by_id(connection: Connection, hands: Sequence[int]) -> list[Body]:
    """In the order asked, without those that have been deleted."""
    rows = connection.execute(_BODIES.where(kept_hands.c.id.in_(hands)))
    found = {row.id: _body(row) for row in rows}
    return [found[hand] for hand in hands if hand in found]


def unchanged(connection: Connection, read: Sequence[Body]) -> set[int]:
    """Those that are still there, and as they were read."""
    return {body.id for body in set(by_id(connection, [body.id for body in read])) & set(read)}


def one(connection: Connection, player_id: str, hand: int, within: str = "") -> LibraryHand:
    """Its game or file is `within`, if that has it."""
    found = own(connection, player_id, hand)
    homes = [home.id for home in homes_of(connection, [hand])]
    home = within if within in homes else homes[-1]
    return LibraryHand(hand, home, found.view(), notes.on(connection, [hand])[hand])


def neighbours(connection: Connection, selection: Selection, hand: int) -> Neighbours:
    cursor = cursor_of(own(connection, selection.player_id, hand))
    beside = selected(connection, selection).limit(1)

    def first(query: Select[float, int]) -> Neighbour | None:
        if (row := connection.execute(query).first()) is None:
            return None
        errors = _costliest_errors(connection, [row[1]], selection)
        return Neighbour(row[1], errors.get(row[1]))

    earlier = _newest_first(beside.where(_place(beside) < cursor))
    return Neighbours(first(earlier), first(_after(beside, cursor)))


def own(connection: Connection, player_id: str, hand: int) -> Body:
    query = _BODIES.where(kept_hands.c.id == hand, is_theirs(kept_hands, player_id))
    if not 0 < hand <= _LARGEST_ID or (row := connection.execute(query).first()) is None:
        raise Refused("hand_not_found")
    return _body(row)


def _body(row: Any) -> Body:
    return Body(row.id, row.at, row.body, viewpoint_in(row))


def _summary(stored: bytes, body: Body) -> HandSummary:
    """The body is opened too, so that no list leads to a hand that cannot be."""
    history = body.view()
    try:
        return SUMMARY.read(stored)
    except Refused:
        return summary_of(history)


def homes_of(connection: Connection, hands: Sequence[int]) -> Sequence[Row[int, str, str | None]]:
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
    connection: Connection, hands: Sequence[int], selection: Selection
) -> dict[int, ListedError]:
    wanted = selection.move or MoveSelection()
    query = (
        select(*graded_moves.c["hand", "event", "verdict", "loss"])
        .where(graded_moves.c.hand.in_(hands), *wanted.conditions(graded_moves))
        .where(is_graded(graded_moves.c.hand, selection.edition))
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
