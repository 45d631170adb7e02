"""Bringing a joined player's library over, a batch at a time.

A hand keeps its id, and so its address, links and note. One that the player has already is merged
into that copy. The games and files go last, each at once.
"""

from sqlalchemy import Connection, Select, delete, func, literal, select, update
from sqlalchemy.dialects.postgresql import insert

from omaha.store.library import collections as games
from omaha.store.library import keeping, notes
from omaha.store.library.hands import Body
from omaha.store.players.identity import ids_of, lock
from omaha.store.schema.library import collected, collections, kept_hands, shares
from omaha.store.schema.play import members
from omaha.store.schema.players import aliases

_AT_ONCE = 50


def is_due(connection: Connection, player_id: str) -> bool:
    former = _former_ids(player_id)
    left = [
        select(it).where(it.c.player_id.in_(former)).exists() for it in (kept_hands, collections)
    ]
    return bool(connection.scalar(select(left[0] | left[1])))


def move_some(connection: Connection, player_id: str) -> None:
    lock(connection, player_id)
    former = _former_ids(player_id)
    query = select(*kept_hands.c["id", "at", "body"]).where(kept_hands.c.player_id.in_(former))
    if found := connection.execute(query.limit(_AT_ONCE)).all():
        for row in found:
            _move_hand(connection, player_id, Body(*row))
        return
    left = select(collections).where(collections.c.player_id.in_(former))
    for row in connection.execute(left.limit(_AT_ONCE)).all():
        if row.table_id is None:
            file = update(collections).where(collections.c.id == row.id)
            connection.execute(file.values(player_id=player_id))
        else:
            _move_game(connection, player_id, games.StoredCollection(*row))
            return


def _former_ids(player_id: str) -> Select[str]:
    return select(aliases.c.alias).where(aliases.c.player_id == player_id)


def _move_hand(connection: Connection, player_id: str, hand: Body) -> None:
    twin = keeping.merge_into_twin(connection, player_id, hand.packed)
    if twin is None:
        own = update(kept_hands).where(kept_hands.c.id == hand.id)
        connection.execute(own.values(player_id=player_id))
        return
    notes.add(connection, twin.id, notes.on(connection, [hand.id])[hand.id])
    # A link that showed one owner's cards must not come to show another's.
    links = update(shares).where(shares.c.hand == hand.id, ~shares.c.with_cards | twin.same_owner)
    connection.execute(links.values(hand=twin.id))
    homes = select(collected.c.collection).where(collected.c.hand == hand.id)
    for home in connection.scalars(homes).all():
        keeping.collect(connection, home, [(twin.id, twin.at)])
        keeping.release(connection, home, [hand.id])


def _move_game(connection: Connection, player_id: str, game: games.StoredCollection) -> None:
    """A game's id follows from its player's, and both may have played at that table."""
    assert game.table_id is not None
    theirs = (
        members.c.table_id == game.table_id,
        members.c.player_id.in_(ids_of(connection, player_id)),
    )
    alone = connection.scalar(select(func.count()).where(*theirs)) == 1
    last_deal = game.last_deal if alone else -1
    own = games.note_played(connection, player_id, game.table_id, last_deal, game.at, game.friends)
    old = collected.c.collection == game.id
    rows = select(literal(own), collected.c.at, collected.c.hand).where(old)
    adding = insert(collected).from_select(collected.c.keys(), rows).on_conflict_do_nothing()
    added = connection.execute(adding.execution_options(preserve_rowcount=True)).rowcount
    keeping.recount(connection, own, added)
    connection.execute(delete(collected).where(old))
    connection.execute(delete(collections).where(collections.c.id == game.id))
