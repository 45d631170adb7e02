"""Putting hands into a library, each once.

For a batch, one query finds the hands that may be the same: those whose fingerprint or alias is
one of the batch's. `history.library` says which really are, and merges them. The rest are new.
Either way the batch's game or file gets a row in `collected` for each.

No index can hold that rule, so whatever changes a library first takes its player's `lock`.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, select, union, update
from sqlalchemy.dialects.postgresql import insert

from omaha.errors import Refused
from omaha.history.library import StoredHand, are_one_hand, merged
from omaha.history.notes import NO_NOTE, HandNote
from omaha.history.stats import RECIPE, HandStats
from omaha.store.library import notes
from omaha.store.library.packing import TOO_NEW, HandRow, read_body, row_of
from omaha.store.schema.library import (
    collected,
    collections,
    graded_moves,
    hand_notes,
    hand_stats,
    kept_hands,
    shares,
)

MOST_ALIKE = 200  # hands that differ in nothing but their cards

_FOUND = select(*kept_hands.c["id", "at", "body", "fingerprint", "alias"]).where(
    kept_hands.c.player_id == bindparam("player_id")
)
_MARKS = bindparam("marks", expanding=True, type_=kept_hands.c.fingerprint.type)
_BY_MARK = union(
    _FOUND.where(kept_hands.c.fingerprint.in_(_MARKS)),
    _FOUND.where(kept_hands.c.alias.in_(_MARKS)),
)
_BY_TIME = _FOUND.where(kept_hands.c.at == bindparam("at")).limit(20)
_INSERT = insert(kept_hands).returning(*kept_hands.c["id", "fingerprint", "body"])
_INSERT_STATS = insert(hand_stats)
_COLLECT = insert(collected).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
_RECOUNT = (
    update(collections)
    .where(collections.c.id == bindparam("collection"))
    .values(hands=collections.c.hands + bindparam("change"), revision=collections.c.revision + 1)
)


class Twin(NamedTuple):
    id: int
    at: float
    same_owner: bool


@dataclass(eq=False)
class _Copy:
    """A hand in the library, or one that is about to be, with no `id` yet."""

    id: int | None
    at: float
    body: bytes

    @cached_property
    def hand(self) -> StoredHand | Refused:
        try:
            return read_body(self.body)
        except Refused as refusal:
            return refusal


def keep(
    connection: Connection, player_id: str, collection: str, rows: Sequence[HandRow], now: float
) -> int:
    """Give these hands to a game or file, and tell how many were new to the library."""
    known = _look_up(connection, player_id, rows)
    fresh: dict[_Copy, HandRow] = {}
    places: list[tuple[int, float]] = []
    noted: list[tuple[_Copy, HandNote]] = []
    for row in rows:
        new = _Copy(None, now if row.at is None else row.at, row.body)
        alike = [copy for mark in _marks_sought(row) for copy in known.get(mark, ())]
        kept = _same_among(alike, new)
        if row.note != NO_NOTE:
            noted.append((kept or new, row.note))
        if kept is None:
            if len(alike) >= MOST_ALIKE:
                raise Refused("import_too_many_alike", most=MOST_ALIKE)
            fresh[new] = row
            for mark in (row.fingerprint, stored_alias(row), row.at):
                known[mark].append(new)
            continue
        if kept.id is not None:
            places.append((kept.id, kept.at))
        if better := _better(kept, new, row):
            if kept.id is None:
                fresh[kept] = better
            else:
                rewrite(connection, kept.id, better, _owner(kept) != read_body(better.body).hero)
            kept.body, kept.hand = better.body, read_body(better.body)
    if fresh:
        places += _insert(connection, player_id, fresh)
    for copy, note in noted:
        assert copy.id is not None
        notes.add(connection, copy.id, note)
    if places:
        collect(connection, collection, places)
    return len(fresh)


def collect(connection: Connection, collection: str, places: Sequence[tuple[int, float]]) -> None:
    """`places` are hands' ids and times."""
    links = [{"collection": collection, "at": at, "hand": hand} for hand, at in places]
    recount(connection, collection, connection.execute(_COLLECT, links).rowcount)


def merge_into_twin(connection: Connection, player_id: str, body: bytes) -> Twin | None:
    """If the library has this hand of another library, give its copy all that this one knows."""
    new = _Copy(None, 0, body)
    if isinstance(new.hand, Refused):
        return None
    row = row_of(new.hand)
    known = _look_up(connection, player_id, [row])
    kept = _same_among([copy for mark in _marks_sought(row) for copy in known[mark]], new)
    if kept is None or kept.id is None:
        return None
    owner = _owner(kept)
    if better := _better(kept, new, row):
        owner = read_body(better.body).hero
        rewrite(connection, kept.id, better, owner != _owner(kept))
    return Twin(kept.id, kept.at, owner == new.hand.hero)


def rewrite(connection: Connection, hand: int, row: HandRow, new_owner: bool) -> None:
    connection.execute(update(kept_hands).where(kept_hands.c.id == hand).values(_values(row)))
    for derived in (hand_stats, graded_moves):
        connection.execute(delete(derived).where(derived.c.hand == hand))
    connection.execute(_INSERT_STATS, stats_values(hand, row.stats))
    having = collections.c.id.in_(select(collected.c.collection).where(collected.c.hand == hand))
    connection.execute(
        update(collections).where(having).values(revision=collections.c.revision + 1)
    )
    if new_owner:  # the link was made to show other cards
        connection.execute(delete(shares).where(shares.c.hand == hand, shares.c.with_cards))


def release(connection: Connection, collection: str, hands: Sequence[int]) -> None:
    """Take hands out of a game or file, and out of the library if no other has them."""
    these = collected.c.hand.in_(hands)
    gone = connection.execute(delete(collected).where(these, collected.c.collection == collection))
    recount(connection, collection, -gone.rowcount)
    unwanted = set(hands) - set(connection.scalars(select(collected.c.hand).where(these)))
    for about in (shares, hand_notes, hand_stats, graded_moves):
        connection.execute(delete(about).where(about.c.hand.in_(unwanted)))
    connection.execute(delete(kept_hands).where(kept_hands.c.id.in_(unwanted)))


def recount(connection: Connection, collection: str, change: int) -> None:
    connection.execute(_RECOUNT, {"collection": collection, "change": change})


def stored_alias(row: HandRow) -> bytes | None:
    return None if row.whole else row.alias


def stats_values(hand: int, stats: HandStats) -> dict[str, object]:
    return {"hand": hand, "recipe": RECIPE, **asdict(stats)}


def _insert(
    connection: Connection, player_id: str, fresh: dict[_Copy, HandRow]
) -> list[tuple[int, float]]:
    """Gives each copy its id, and tells their ids and times."""
    values = [_values(row) | {"player_id": player_id, "at": copy.at} for copy, row in fresh.items()]
    # Rows come back in any order, and asking for theirs would insert them one by one.
    ids = {(mark, body): hand for hand, mark, body in connection.execute(_INSERT, values)}
    stats, places = [], []
    for copy, row in fresh.items():
        copy.id = hand = ids[row.fingerprint, row.body]
        stats.append(stats_values(hand, row.stats))
        places.append((hand, copy.at))
    connection.execute(_INSERT_STATS, stats)
    return places


def _values(row: HandRow) -> dict[str, object]:
    return {
        "fingerprint": row.fingerprint,
        "alias": stored_alias(row),
        "tags": row.tags,
        "summary": row.summary,
        "body": row.body,
    }


def _marks_sought(row: HandRow) -> list[bytes | float]:
    marks = (row.fingerprint, row.alias, row.at if row.cut_short else None)
    return [mark for mark in marks if mark is not None]


def _look_up(
    connection: Connection, player_id: str, rows: Sequence[HandRow]
) -> defaultdict[bytes | float | None, list[_Copy]]:
    marks = [mark for row in rows for mark in (row.fingerprint, row.alias) if mark]
    found = list(connection.execute(_BY_MARK, {"player_id": player_id, "marks": marks}))
    for at in {row.at for row in rows if row.cut_short}:
        found += connection.execute(_BY_TIME, {"player_id": player_id, "at": at})
    known = defaultdict[bytes | float | None, list[_Copy]](list)
    for hand, at, body, fingerprint, alias in sorted({row.id: row for row in found}.values()):
        copy = _Copy(hand, at, body)
        for mark in (fingerprint, alias, at):
            known[mark].append(copy)
    return known


def _same_among(alike: Sequence[_Copy], new: _Copy) -> _Copy | None:
    """One that cannot be read is taken at its fingerprint's word, if no other fits."""
    if identical := next((kept for kept in alike if kept.body == new.body), None):
        return identical
    unread = None
    for kept in alike:
        if isinstance(kept.hand, Refused) or isinstance(new.hand, Refused):
            unread = kept
        elif are_one_hand(kept.hand, new.hand):
            return kept
    return unread


def _better(kept: _Copy, new: _Copy, row: HandRow) -> HandRow | None:
    """What should take the kept one's place. A damaged one is mended; a newer one is left."""
    if kept.body == new.body or isinstance(new.hand, Refused):
        return None
    if isinstance(kept.hand, Refused):
        return row if kept.hand.code == "stored_damaged" or kept.body == TOO_NEW else None
    both = merged(kept.hand, new.hand)
    return None if both == kept.hand else row_of(both)


def _owner(copy: _Copy) -> int | None:
    return None if isinstance(copy.hand, Refused) else copy.hand.hero
