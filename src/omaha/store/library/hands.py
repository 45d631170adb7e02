"""Listing, fetching, changing and deleting a library's hands."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVarTuple

from msgspec import Struct
from sqlalchemy import Connection, Row, Select, func, select, tuple_

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.summary import HandSummary, Tag, summary_of
from omaha.store.bodies import SUMMARY
from omaha.store.library import collections, keeping
from omaha.store.library.packing import HandRow, unpack
from omaha.store.schema import library
from omaha.store.schema.library import collected, kept_hands

Columns = TypeVarTuple("Columns")

_LARGEST_ID = 2**63 - 1

Cursor = tuple[float, int]  # a hand's time and id, which give its place in any list


class Choice(Struct, frozen=True):
    """Some of one player's hands: those of a game or file, if given, that have all the `tags`."""

    player_id: str
    collection: str = ""
    tags: int = 0


class ListedHand(Struct, frozen=True):
    id: int
    collection: str
    summary: HandSummary


class UnreadableHand(Struct, frozen=True):
    id: int
    at: float
    newer: bool
    """Stored by a newer version. If not, it is damaged."""


class LibraryHand(Struct, frozen=True):
    id: int
    collection: str
    history: HandHistory
    older: int | None  # its neighbours in that game or file
    newer: int | None


class Body(NamedTuple):
    """A hand still packed, to be opened in a worker."""

    id: int
    at: float
    packed: bytes

    @property
    def cursor(self) -> Cursor:
        return self.at, self.id


def count(connection: Connection, choice: Choice) -> int:
    chosen = _chosen(connection, choice).subquery()
    return connection.execute(select(func.count()).select_from(chosen)).scalar_one()


def page(
    connection: Connection, choice: Choice, offset: int, limit: int
) -> tuple[list[ListedHand], list[UnreadableHand]]:
    """Newest first."""
    chosen = _newest_first(_chosen(connection, choice)).offset(offset).limit(limit)
    ids = [hand for _, hand in connection.execute(chosen)]
    homes = {} if choice.collection else {row.hand: row.id for row in _homes(connection, ids)}
    query = select(kept_hands.c.at, kept_hands.c.id, kept_hands.c.summary, kept_hands.c.body)
    listed, unreadable = [], []
    for at, hand, summary, body in connection.execute(
        _newest_first(query.where(kept_hands.c.id.in_(ids)))
    ):
        try:
            home = choice.collection or homes[hand]
            listed.append(ListedHand(hand, home, _summary(summary, body)))
        except Refused as refusal:
            unreadable.append(UnreadableHand(hand, at, refusal.code == "stored_newer"))
    return listed, unreadable


def bodies(connection: Connection, choice: Choice, after: Cursor | None, limit: int) -> list[Body]:
    """Oldest first. Pass the last one's `cursor` to get the next ones."""
    chosen = _after(_chosen(connection, choice), after).limit(limit)
    ids = [hand for _, hand in connection.execute(chosen)]
    query = select(*kept_hands.c["id", "at", "body"]).where(kept_hands.c.id.in_(ids))
    return [Body(*row) for row in connection.execute(query.order_by(*kept_hands.c["at", "id"]))]


def one(connection: Connection, player_id: str, hand: int, within: str = "") -> LibraryHand:
    """Among the hands of `within`, if that game or file has it."""
    found = own(connection, player_id, hand)
    homes = [home.id for home in _homes(connection, [hand])]
    home = within if within in homes else homes[-1]
    beside = _chosen(connection, Choice(player_id, home)).limit(1)
    earlier = _newest_first(beside.where(_place(beside) < found.cursor))
    older, newer = (
        next((other for _, other in connection.execute(query)), None)
        for query in (earlier, _after(beside, found.cursor))
    )
    return LibraryHand(hand, home, unpack(found.packed), older, newer)


def own(connection: Connection, player_id: str, hand: int) -> Body:
    query = select(*kept_hands.c["id", "at", "body"]).where(
        kept_hands.c.id == hand, kept_hands.c.player_id == player_id
    )
    if not 0 < hand <= _LARGEST_ID or (row := connection.execute(query).first()) is None:
        raise Refused("hand_not_found")
    return Body(*row)


def owner_name(connection: Connection, player_id: str, collection: str) -> str | None:
    """Whose the last hands of a file are."""
    owned = _chosen(connection, Choice(player_id, collection, Tag.OWNED.value))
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
    keeping.lock(connection, player_id)
    ids = [before.id for before, _ in changes]
    query = select(*kept_hands.c["id", "body"]).where(
        kept_hands.c.id.in_(ids), kept_hands.c.player_id == player_id
    )
    now = {row.id: row.body for row in connection.execute(query)}
    if any(now.get(before.id) != before.packed for before, _ in changes):
        return False
    for before, after in changes:
        keeping.rewrite(connection, before.id, after, new_owner=True)
    return True


def delete_one(connection: Connection, player_id: str, hand: int) -> None:
    """From every file that has it. One that was played here goes only if it is damaged."""
    keeping.lock(connection, player_id)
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


def _chosen(connection: Connection, choice: Choice) -> Select[float, int]:
    tagged = kept_hands.c.tags.bitwise_and(choice.tags) == choice.tags
    if not choice.collection:
        query = select(kept_hands.c.at, kept_hands.c.id)
        return query.where(kept_hands.c.player_id == choice.player_id, tagged)
    within = collections.one(connection, choice.player_id, choice.collection).id
    query = select(collected.c.at, collected.c.hand).where(collected.c.collection == within)
    if choice.tags:
        query = query.join(kept_hands, kept_hands.c.id == collected.c.hand).where(tagged)
    return query


def _place(query: Select[*Columns]) -> Any:
    return tuple_(*list(query.selected_columns)[:2])


def _newest_first(query: Select[*Columns]) -> Select[*Columns]:
    return query.order_by(*[column.desc() for column in _place(query).clauses])


def _after(query: Select[float, int], cursor: Cursor | None) -> Select[float, int]:
    later = query.where(_place(query) > cursor) if cursor else query
    return later.order_by(*query.selected_columns)
