"""The games and files that a visitor's hands come from, and adding hands to them."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from omaha.errors import Refused
from omaha.history.library import NewHand
from omaha.store.schema.library import collections, kept_hands, shares
from omaha.store.schema.play import deals, dealt, members

State = Literal["importing", "ready", "deleting"]

_KEEP = insert(kept_hands).on_conflict_do_nothing().execution_options(preserve_rowcount=True)


class Stored(Struct, frozen=True):
    id: str
    player_id: str
    table_id: str | None
    last_deal: int
    name: str
    hands: int
    state: State
    report: str
    at: float  # of a game's last hand, or of an import's last sign of life


def game_id(player_id: str, table_id: str) -> str:
    return blake2b(f"{player_id} {table_id}".encode(), digest_size=12).hexdigest()


def all_of(connection: Connection, player_id: str) -> list[Stored]:
    query = (
        select(collections)
        .where(collections.c.player_id == player_id)
        .order_by(collections.c.at.desc())
    )
    return [Stored(*row) for row in connection.execute(query)]


def one(connection: Connection, player_id: str, collection: str) -> Stored:
    query = select(collections).where(
        collections.c.player_id == player_id, collections.c.id == collection
    )
    if "\0" in collection or (row := connection.execute(query).first()) is None:
        raise Refused("collection_not_found")
    return Stored(*row)


def has_had_a_seat(connection: Connection, player_id: str) -> bool:
    return (
        connection.scalar(
            select(members.c.player_id).where(members.c.player_id == player_id).limit(1)
        )
        is not None
    )


def start_file(
    connection: Connection, player_id: str, collection: str, name: str, now: float
) -> None:
    """Earlier imports that kept nothing have had their report read by now, and make way."""
    empty = (collections.c.hands == 0, collections.c.table_id.is_(None))
    old = (collections.c.player_id == player_id, collections.c.at < now - 3600)
    connection.execute(delete(collections).where(*empty, *old))
    _create(connection, Stored(collection, player_id, None, 0, name, 0, "importing", "{}", now))


def add_imported(
    connection: Connection,
    player_id: str,
    collection: str,
    hands: Sequence[NewHand],
    now: float,
    most: int,
) -> int:
    """How many of the hands were new. Refused past `most` in all, or once the file is deleted."""
    _update_import(connection, collection, at=now)
    _make_way(
        connection, player_id, collection, [hand.fingerprint for hand in hands if hand.replaces]
    )
    added = _add(connection, player_id, collection, hands, now)
    files = (collections.c.player_id == player_id, collections.c.table_id.is_(None))
    if (
        added
        and connection.scalars(select(func.sum(collections.c.hands)).where(*files)).one() > most
    ):
        raise Refused("import_too_many_hands", most=most)  # which undoes the transaction
    return added


def report(connection: Connection, collection: str, text: str, done: bool, now: float) -> None:
    state = "ready" if done else "importing"
    _update_import(connection, collection, report=text, state=state, at=now)


def uncopied(
    connection: Connection, player_id: str, most: int
) -> tuple[str, list[tuple[int, str]]]:
    """A table where the visitor has played since their hands were last copied, and those deals.

    The latest game comes first, since its last hand is the one that they are most likely after.
    """
    copied = {game.table_id: game.last_deal for game in all_of(connection, player_id)}
    last = (
        select(dealt.c.table_id, func.max(dealt.c.number).label("number"))
        .where(dealt.c.player_id == player_id)
        .group_by(dealt.c.table_id)
        .subquery()
    )
    same = (deals.c.table_id == last.c.table_id) & (deals.c.number == last.c.number)
    latest_first = select(last).join(deals, same).order_by(deals.c.at.desc())
    for table_id, number in connection.execute(latest_first).all():
        if number > (after := copied.get(table_id, -1)):
            same = (deals.c.table_id == dealt.c.table_id) & (deals.c.number == dealt.c.number)
            query = (
                select(dealt.c.number, deals.c.body)
                .join(deals, same)
                .where(
                    dealt.c.player_id == player_id,
                    dealt.c.table_id == table_id,
                    dealt.c.number > after,
                )
                .order_by(dealt.c.number)
                .limit(most)
            )
            return table_id, [(row.number, row.body) for row in connection.execute(query)]
    return "", []


def add_played(
    connection: Connection, player_id: str, table_id: str, last_deal: int, hands: Sequence[NewHand]
) -> None:
    collection = game_id(player_id, table_id)
    _create(connection, Stored(collection, player_id, table_id, -1, "", 0, "ready", "{}", 0))
    at = max((hand.at or 0 for hand in hands), default=collections.c.at)
    behind = (collections.c.id == collection, collections.c.last_deal < last_deal)
    connection.execute(update(collections).where(*behind).values(last_deal=last_deal, at=at))
    _add(connection, player_id, collection, hands, 0)


def delete_some(connection: Connection, player_id: str, collection: str, most: int) -> bool:
    """Delete up to `most` of a file's hands, and with the last the file. Tells if more are left."""
    if one(connection, player_id, collection).table_id is not None:
        raise Refused("played_hands_stay")
    this = collections.c.id == collection
    connection.execute(update(collections).where(this).values(state="deleting"))
    query = select(kept_hands.c.id).where(kept_hands.c.collection == collection).limit(most)
    if ids := connection.scalars(query).all():
        remove(connection, collection, ids)
    else:
        connection.execute(delete(collections).where(this))
    return bool(ids)


def remove(connection: Connection, collection: str, ids: Sequence[int]) -> None:
    connection.execute(delete(shares).where(shares.c.hand.in_(ids)))
    gone = connection.execute(delete(kept_hands).where(kept_hands.c.id.in_(ids))).rowcount
    _count(connection, collection, -gone)


def _create(connection: Connection, stored: Stored) -> None:
    values = {name: getattr(stored, name) for name in stored.__struct_fields__}
    connection.execute(insert(collections).values(values).on_conflict_do_nothing())


def _update_import(connection: Connection, collection: str, **values: object) -> None:
    running = (collections.c.id == collection, collections.c.state == "importing")
    if not connection.execute(update(collections).where(*running).values(values)).rowcount:
        raise Refused("collection_not_found")


def _make_way(
    connection: Connection, player_id: str, collection: str, fingerprints: list[bytes]
) -> None:
    """Take hands out of earlier files, in the very transaction that keeps their new views."""
    if not fingerprints:
        return
    query = (
        select(kept_hands.c.collection, kept_hands.c.id)
        .join(collections, collections.c.id == kept_hands.c.collection)
        .where(kept_hands.c.player_id == player_id, kept_hands.c.fingerprint.in_(fingerprints))
        .where(collections.c.table_id.is_(None), collections.c.id != collection)
    )
    by_file = defaultdict[str, list[int]](list)
    for earlier, hand in connection.execute(query).all():
        by_file[earlier].append(hand)
    for earlier, ids in by_file.items():
        remove(connection, earlier, ids)


def _add(
    connection: Connection, player_id: str, collection: str, hands: Sequence[NewHand], now: float
) -> int:
    if not hands:
        return 0
    rows = [
        {
            "player_id": player_id,
            "collection": collection,
            "fingerprint": hand.fingerprint,
            "at": now if hand.at is None else hand.at,
            "tags": hand.tags,
            "summary": hand.summary,
            "body": hand.body,
        }
        for hand in hands
    ]
    added = connection.execute(_KEEP, rows).rowcount
    _count(connection, collection, added)
    return added


def _count(connection: Connection, collection: str, change: int) -> None:
    this = collections.c.id == collection
    connection.execute(update(collections).where(this).values(hands=collections.c.hands + change))
