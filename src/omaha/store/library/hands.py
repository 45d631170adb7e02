"""Listing, fetching, sharing and deleting kept hands."""

from msgspec import Struct, msgpack
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, tuple_

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.packing import unpack
from omaha.history.summary import HandSummary
from omaha.store.library import collections
from omaha.store.schema.library import kept_hands, shares

_LARGEST_ID = 2**63 - 1
_WHEN = tuple_(kept_hands.c.at, kept_hands.c.id)
_OLDEST_FIRST = (kept_hands.c.at, kept_hands.c.id)
_NEWEST_FIRST = (kept_hands.c.at.desc(), kept_hands.c.id.desc())
_summary = msgpack.Decoder(HandSummary).decode

Cursor = tuple[float, int]


class Choice(Struct, frozen=True):
    """Some of one visitor's hands: those of a game or file, if given, that have all the `tags`."""

    player_id: str
    collection: str = ""
    tags: int = 0


class ListedHand(Struct, frozen=True):
    id: int
    collection: str
    summary: HandSummary


class LibraryHand(Struct, frozen=True):
    id: int
    collection: str
    record: HandHistory
    older: int | None  # its neighbours in the same game or file
    newer: int | None


class Body(Struct, frozen=True):
    """A hand still packed, to be opened in a worker with `history.packing.unpack`."""

    id: int
    cursor: Cursor
    number: str
    packed: bytes


def count(connection: Connection, choice: Choice, any_of: int = 0) -> int:
    query = select(func.count()).select_from(kept_hands).where(*_chosen(connection, choice))
    if any_of:
        query = query.where(kept_hands.c.tags.bitwise_and(any_of) != 0)
    return connection.execute(query).scalar_one()


def page(connection: Connection, choice: Choice, offset: int, limit: int) -> list[ListedHand]:
    """Newest first."""
    chosen = select(kept_hands.c.id).where(*_chosen(connection, choice))
    ids = connection.scalars(chosen.order_by(*_NEWEST_FIRST).offset(offset).limit(limit)).all()
    query = select(*kept_hands.c["id", "collection", "summary"]).where(kept_hands.c.id.in_(ids))
    rows = connection.execute(query.order_by(*_NEWEST_FIRST))
    return [ListedHand(hand, collection, _summary(summary)) for hand, collection, summary in rows]


def bodies(connection: Connection, choice: Choice, after: Cursor | None, limit: int) -> list[Body]:
    """Oldest first. Pass the last one's `cursor` to get the next ones."""
    query = select(*kept_hands.c["id", "at", "summary", "body"]).where(*_chosen(connection, choice))
    if after:
        query = query.where(after < _WHEN)
    rows = connection.execute(query.order_by(*_OLDEST_FIRST).limit(limit))
    return [Body(hand, (at, hand), _summary(text).number, body) for hand, at, text, body in rows]


def one(connection: Connection, player_id: str, hand: int) -> LibraryHand:
    own = (kept_hands.c.id == hand, kept_hands.c.player_id == player_id)
    query = select(*kept_hands.c["collection", "at", "body"]).where(*own)
    if not 0 < hand <= _LARGEST_ID or (row := connection.execute(query).first()) is None:
        raise Refused("hand_not_found")
    collection, at, body = row
    beside = select(kept_hands.c.id).where(kept_hands.c.collection == collection).limit(1)
    older = connection.scalar(beside.where((at, hand) > _WHEN).order_by(*_NEWEST_FIRST))
    newer = connection.scalar(beside.where((at, hand) < _WHEN).order_by(*_OLDEST_FIRST))
    return LibraryHand(hand, collection, unpack(body), older, newer)


def delete_one(connection: Connection, player_id: str, hand: int) -> None:
    collection = one(connection, player_id, hand).collection
    if collections.one(connection, player_id, collection).table_id is not None:
        raise Refused("played_hands_stay")
    collections.remove(connection, collection, [hand])


def share(connection: Connection, player_id: str, hand: int, with_cards: bool, token: str) -> str:
    """The hand's link: `token`, unless it has been shared in this way before."""
    one(connection, player_id, hand)
    same = (shares.c.hand == hand, shares.c.with_cards == with_cards)
    if earlier := connection.scalar(select(shares.c.token).where(*same)):
        return str(earlier)
    connection.execute(insert(shares).values(token=token, hand=hand, with_cards=with_cards))
    return token


def unshare(connection: Connection, player_id: str, hand: int) -> None:
    one(connection, player_id, hand)
    connection.execute(delete(shares).where(shares.c.hand == hand))


def shared(connection: Connection, token: str) -> HandHistory:
    """The hand behind a link, with only the cards that the link may show."""
    query = (
        select(kept_hands.c.body, shares.c.with_cards)
        .join(shares, shares.c.hand == kept_hands.c.id)
        .where(shares.c.token == token)
    )
    if "\0" in token or (row := connection.execute(query).first()) is None:
        raise Refused("hand_not_found")
    return unpack(row.body).shared(row.with_cards)


def _chosen(connection: Connection, choice: Choice) -> list[ColumnElement[bool]]:
    whose = kept_hands.c.player_id == choice.player_id
    if choice.collection:
        own = collections.one(connection, choice.player_id, choice.collection)
        whose = kept_hands.c.collection == own.id
    tagged = kept_hands.c.tags.bitwise_and(choice.tags) == choice.tags
    return [whose, tagged] if choice.tags else [whose]
