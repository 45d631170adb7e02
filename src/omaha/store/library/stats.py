"""Reading the stats of many hands at once, and storing those that were worked out late."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, case, func, or_
from sqlalchemy.dialects.postgresql import insert

from omaha.history.stats import OWN, RECIPE, HandStats
from omaha.store.library import hands, views
from omaha.store.library.holders import lock_library
from omaha.store.library.packing import Body
from omaha.store.library.selection import Selection, joined
from omaha.store.schema.library import hand_stats
from omaha.variants import Variant

_ROWS_AT_ONCE = 2000  # the driver keeps the event loop waiting while it makes them
_MOST_DEALT = 500  # far more than ten holes are ever dealt again, but a file can repeat one

_SIZE = func.length(hand_stats.c.own)
_IS_CURRENT = hand_stats.c.recipe == RECIPE
_COUNTS = _IS_CURRENT & (OWN.size == _SIZE)
_LUCK_IS_DUE = _COUNTS & hand_stats.c.luck_due
_IS_MISSING = or_(
    hand_stats.c.hand.is_(None),
    hand_stats.c.recipe < RECIPE,
    _IS_CURRENT & _SIZE.not_in((0, OWN.size)),
)
_IS_UNREADABLE = (hand_stats.c.recipe > RECIPE) | (_IS_CURRENT & (hand_stats.c.seats == 0))

_INSERT = insert(hand_stats)
_PUT = _INSERT.on_conflict_do_update(
    index_elements=["hand"],
    set_={name: _INSERT.excluded[name] for name in ("recipe", *HandStats.__struct_fields__)},
)


class Coverage(Struct, frozen=True):
    """What stats over some hands do not hold, or not yet."""

    missing: int
    """Hands still to be worked out, which may or may not fit the filters."""
    luck_due: int
    left_out: int
    """Unfinished, or the player was not dealt in."""
    unreadable: int


def own_records(
    connection: Connection, selection: Selection
) -> tuple[bytes, dict[Variant, int], Coverage]:
    """The records, oldest first and end to end, and how many are of each game that has any."""
    query = joined(connection, selection, hand_stats)
    in_order = query.where(_COUNTS).order_by(*query.selected_columns)
    found = connection.scalars(in_order.with_only_columns(hand_stats.c.own))
    records = b"".join([b"".join(some) for some in found.partitions(_ROWS_AT_ONCE)])
    left_out = _IS_CURRENT & (_SIZE == 0) & ~_IS_UNREADABLE
    of_game = [_COUNTS & (hand_stats.c.variant == game.value) for game in Variant]
    counts = [
        func.count(case((it, 1))) for it in (_LUCK_IS_DUE, left_out, _IS_UNREADABLE, *of_game)
    ]
    due, others, unreadable, *played = connection.execute(query.with_only_columns(*counts)).one()
    games = {game: count for game, count in zip(Variant, played, strict=True) if count}
    return records, games, Coverage(count_missing(connection, selection), due, others, unreadable)


def opponents(
    connection: Connection, selection: Selection
) -> list[tuple[str | None, bytes, bytes]]:
    """For each hand, its room, and the others' names and records."""
    query = joined(connection, selection, hand_stats).where(_COUNTS)
    return _all(connection, query.with_only_columns(*hand_stats.c["room", "names", "opponents"]))


def dealt(connection: Connection, selection: Selection, holes: Sequence[int]) -> list[int]:
    """The hands in which the player held any of these holes, each a bit for each card."""
    query = joined(connection, selection, hand_stats).where(hand_stats.c.hole.in_(holes))
    return [hand for _, hand in connection.execute(query.limit(_MOST_DEALT))]


def holes(connection: Connection, selection: Selection) -> list[tuple[int, str, int]]:
    """The id, the variant and the owner's cards of each hand in which those are known."""
    query = joined(connection, selection, hand_stats).where(hand_stats.c.hole.is_not(None))
    return _all(connection, query.with_only_columns(*hand_stats.c["hand", "variant", "hole"]))


def count_missing(connection: Connection, selection: Selection) -> int:
    return connection.scalar(_missing(connection, selection).with_only_columns(func.count())) or 0


def missing(connection: Connection, selection: Selection, most: int) -> list[int]:
    return [hand for _, hand in connection.execute(_missing(connection, selection).limit(most))]


def count_luck_due(connection: Connection, selection: Selection) -> int:
    query = joined(connection, selection, hand_stats).where(_LUCK_IS_DUE)
    return connection.scalar(query.with_only_columns(func.count())) or 0


def luck_due(connection: Connection, selection: Selection, most: int) -> list[int]:
    query = joined(connection, selection, hand_stats).where(_LUCK_IS_DUE)
    return [hand for _, hand in connection.execute(query.limit(most))]


def put(connection: Connection, player_id: str, found: Sequence[tuple[Body, HandStats]]) -> None:
    """A hand that has changed since it was read got new stats with the change."""
    lock_library(connection, player_id)
    same = hands.unchanged(connection, [body for body, _ in found])
    if rows := [views.stats_columns(body.id, stats) for body, stats in found if body.id in same]:
        connection.execute(_PUT, rows)


def _missing(connection: Connection, selection: Selection) -> Any:
    return joined(connection, selection.widened(), hand_stats, outer=True).where(_IS_MISSING)


def _all(connection: Connection, query: Any) -> list[Any]:
    parts = connection.execute(query).partitions(_ROWS_AT_ONCE)
    return [tuple(row) for some in parts for row in some]
