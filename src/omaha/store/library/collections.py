"""The games and files that a player's hands come from."""

import hmac
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from omaha.errors import Refused
from omaha.history.report import Report
from omaha.history.summary import Tag
from omaha.store.bodies import REPORT
from omaha.store.leases import relay_secret
from omaha.store.library import keeping, views
from omaha.store.library.holders import is_theirs, lock_library
from omaha.store.library.keeping import Kept
from omaha.store.library.packing import PackedHand
from omaha.store.players.identity import ids_of
from omaha.store.schema.library import collected, collections, own_names, unsettled
from omaha.store.schema.play import deals, dealt, members
from omaha.table.floor import game_of

State = Literal["importing", "ready", "deleting"]

QUOTA_DAYS = 30  # an address's files stop counting, since their cookie may be lost
UNREAD_REPORT_SECONDS = 120

_IS_FILE = collections.c.table_id.is_(None)
_NO_REPORT = REPORT.write(Report())
_UPDATE_IMPORT = (
    update(collections)
    .where(collections.c.id == bindparam("collection"), collections.c.state == "importing")
    .returning(*collections.c["sender", "chosen"])
)
_IMPORTED = select(func.coalesce(func.sum(collections.c.hands), 0)).where(_IS_FILE)
_QUOTA_USED = select(
    _IMPORTED.where(collections.c.player_id == bindparam("player_id")).scalar_subquery(),
    _IMPORTED.where(
        collections.c.sender == bindparam("sender"), collections.c.at > bindparam("since")
    ).scalar_subquery(),
)


class StoredCollection(Struct, frozen=True):
    id: str
    player_id: str
    table_id: str | None
    last_deal: int
    name: str
    hands: int
    state: State
    report: str
    at: float  # of a game's last hand, or of an import's last sign of life
    sender: str | None = None
    friends: bool = False
    chosen: str | None = None
    chosen_at: float | None = None


class Quota(NamedTuple):
    """Imported hands. One counts for each file that has it."""

    per_player: int
    per_address: int


class Batch(NamedTuple):
    """Hands of a file, with the choices for which a worker has made their views."""

    hands: Sequence[PackedHand]
    chosen: str | None
    own_names: list[str]


class UncopiedDeal(NamedTuple):
    number: int
    at: float
    body: str
    player_id: str  # by which the deal knows them
    number_in_game: int  # what the library calls it: see `_numbers_in_game`


def game_id(player_id: str, table_id: str) -> str:
    return blake2b(f"{player_id} {table_id}".encode(), digest_size=12).hexdigest()


def all_of(connection: Connection, player_id: str) -> list[StoredCollection]:
    query = select(collections).where(is_theirs(collections, player_id))
    rows = connection.execute(query.order_by(collections.c.at.desc()))
    return [StoredCollection(*row) for row in rows]


def one(connection: Connection, player_id: str, collection: str) -> StoredCollection:
    query = select(collections).where(collections.c.id == collection)
    theirs = query.where(is_theirs(collections, player_id))
    if "\0" in collection or (row := connection.execute(theirs).first()) is None:
        raise Refused("collection_not_found")
    return StoredCollection(*row)


def has_had_a_seat(connection: Connection, player_id: str) -> bool:
    theirs = members.c.player_id.in_(ids_of(connection, player_id))
    return connection.scalar(select(members.c.player_id).where(theirs).limit(1)) is not None


def start_file(
    connection: Connection, player_id: str, collection: str, name: str, address: str, now: float
) -> None:
    """Imports that died with their server before they kept anything make way."""
    dead = collections.c.at < now - UNREAD_REPORT_SECONDS
    connection.execute(delete(collections).where(_IS_FILE, collections.c.hands == 0, dead))
    sender = hmac.digest(relay_secret(connection), f"sender {address}".encode(), "sha256")[:8].hex()
    file = (collection, player_id, None, 0, name, 0)
    _create(connection, StoredCollection(*file, "importing", _NO_REPORT, now, sender=sender))


def forget_if_empty(connection: Connection, collection: str) -> None:
    empty = (collections.c.hands == 0, collections.c.state == "ready")
    connection.execute(delete(collections).where(collections.c.id == collection, _IS_FILE, *empty))


def add_imported(
    connection: Connection,
    player_id: str,
    collection: str,
    batch: Batch,
    now: float,
    quota: Quota,
) -> Kept:
    """A refusal undoes the transaction."""
    player_id = lock_library(connection, player_id)
    sender, chosen = _update_import(connection, collection, at=now)
    kept = keeping.keep(connection, player_id, collection, batch.hands, now)
    if (batch.chosen, batch.own_names) != (chosen, views.names_of(connection, player_id)):
        views.refresh(connection, player_id, kept.new)
    whose = {"player_id": player_id, "sender": sender, "since": now - QUOTA_DAYS * 86400}
    by_player, by_address = connection.execute(_QUOTA_USED, whose).one()
    if by_player > quota.per_player:
        raise Refused("import_too_many_hands", most=quota.per_player)
    if by_address > quota.per_address:
        raise Refused("import_too_many_from_address", most=quota.per_address, days=QUOTA_DAYS)
    return kept


def report(connection: Connection, collection: str, text: str, done: bool, now: float) -> None:
    state = "ready" if done else "importing"
    _update_import(connection, collection, report=text, state=state, at=now)


def uncopied(
    connection: Connection, player_id: str, passed: Mapping[str, int], most: int
) -> tuple[str, list[UncopiedDeal]]:
    """A table where the player has deals beyond those copied or `passed`, and those deals.

    The latest game comes first, since its last hand is the one that they are most likely after.
    """
    copied = {game.table_id: game.last_deal for game in all_of(connection, player_id)}
    theirs = dealt.c.player_id.in_(ids_of(connection, player_id))
    last = (
        select(dealt.c.table_id, func.max(dealt.c.number).label("number"))
        .where(theirs)
        .group_by(dealt.c.table_id)
        .subquery()
    )
    same = (deals.c.table_id == last.c.table_id) & (deals.c.number == last.c.number)
    latest_first = select(last).join(deals, same).order_by(deals.c.at.desc())
    for table_id, number in connection.execute(latest_first).all():
        if number > (after := passed.get(table_id, copied.get(table_id, -1))):
            same = (deals.c.table_id == dealt.c.table_id) & (deals.c.number == dealt.c.number)
            later = theirs, dealt.c.table_id == table_id, dealt.c.number > after
            query = (
                select(dealt.c.number, deals.c.at, deals.c.body, dealt.c.player_id)
                .join(deals, same)
                .where(*later, dealt.c.number <= _nth(connection, later, most, number))
                .order_by(dealt.c.number)
            )
            numbers, rows = (
                _numbers_in_game(connection, theirs, table_id),
                connection.execute(query),
            )
            return table_id, [UncopiedDeal(*it, numbers.get(it.number, it.number)) for it in rows]
    return "", []


def _numbers_in_game(
    connection: Connection, theirs: ColumnElement[bool], table_id: str
) -> dict[int, int]:
    """For a tournament's table: the number of each of a player's deals there, in their whole game.

    A hand keeps its table's number unless that would count backwards: hands 1 to 12 at one table,
    and then 1 to 3 at the final table, are 1 to 15.
    """
    if (game := game_of(table_id)) == table_id:
        return {}
    same = (deals.c.table_id == dealt.c.table_id) & (deals.c.number == dealt.c.number)
    in_game = theirs, dealt.c.table_id.startswith(game, autoescape=True)
    query = select(*deals.c["at", "number", "table_id"]).join_from(dealt, deals, same)
    numbers, last = {}, 0
    for _, number, table in sorted(connection.execute(query.where(*in_game).distinct())):
        last = max(last + 1, number)
        if table == table_id:
            numbers[number] = last
    return numbers


def _nth(connection: Connection, where: Sequence[ColumnElement[bool]], n: int, last: int) -> int:
    """A batch ends at a deal, not at a row: joined players may both have been dealt into one."""
    query = select(dealt.c.number).where(*where).order_by(dealt.c.number)
    return connection.scalar(query.offset(n - 1).limit(1)) or last


def add_played(
    connection: Connection,
    player_id: str,
    table_id: str,
    last_deal: int,
    rows: Sequence[PackedHand],
) -> None:
    player_id = lock_library(connection, player_id)
    at = max([row.at or 0 for row in rows], default=0)
    friends = any(row.view.summary and not row.view.tags & Tag.BOTS_ONLY for row in rows)
    game = note_played(connection, player_id, table_id, last_deal, at, friends)
    if game_of(table_id) != table_id:
        # A tournament is one game. Its table's own row only marks how far that is copied.
        game = note_played(connection, player_id, game_of(table_id), -1, at, friends)
    keeping.keep(connection, player_id, game, rows, 0)


def note_played(
    connection: Connection, player_id: str, table_id: str, last_deal: int, at: float, friends: bool
) -> str:
    """Bring a game's row up to date, and give its id."""
    game = game_id(player_id, table_id)
    _create(
        connection, StoredCollection(game, player_id, table_id, -1, "", 0, "ready", _NO_REPORT, 0)
    )
    stored = one(connection, player_id, game)
    moved_on = {
        "last_deal": max(last_deal, stored.last_deal),
        "at": max(at, stored.at),
        "friends": friends or stored.friends,
    }
    connection.execute(update(collections).where(collections.c.id == game).values(moved_on))
    return game


def half_deleted(connection: Connection) -> Sequence[Row[str, str]]:
    """The player and id of each file whose deletion has begun."""
    query = select(*collections.c["player_id", "id"]).where(collections.c.state == "deleting")
    return connection.execute(query).all()


def erase_some(connection: Connection, ids: Sequence[str], most: int) -> bool:
    """Delete a part of the library of a player who has these ids. False once nothing was left."""
    theirs = select(collections.c.id).where(collections.c.player_id.in_(ids))
    if (collection := connection.scalar(theirs.limit(1))) is None:
        for rows in (own_names, unsettled):
            connection.execute(delete(rows).where(rows.c.player_id.in_(ids)))
        return False
    query = select(collected.c.hand).where(collected.c.collection == collection).limit(most)
    if hands := connection.scalars(query).all():
        keeping.release(connection, collection, hands)
    else:
        connection.execute(delete(collections).where(collections.c.id == collection))
    return True


def _create(connection: Connection, stored: StoredCollection) -> None:
    connection.execute(insert(collections).values(asdict(stored)).on_conflict_do_nothing())


def _update_import(
    connection: Connection, collection: str, **values: object
) -> Row[str, str | None]:
    """Gives the file's sender and the name chosen for it. Refused once the file is deleted."""
    row = connection.execute(_UPDATE_IMPORT, {"collection": collection, **values}).first()
    if row is None:
        raise Refused("collection_not_found")
    return row
