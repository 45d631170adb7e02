"""Some of one player's hands. Lists, downloads and figures all choose theirs in this one way."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import (
    ARRAY,
    BigInteger,
    ColumnElement,
    Connection,
    Select,
    Table,
    any_,
    exists,
    func,
    literal,
    select,
)

from omaha.store.library import collections
from omaha.store.schema.library import collected, graded_moves, hand_notes, hand_stats, kept_hands

ERRORS = ("mistake", "blunder")


class MoveChoice(Struct, frozen=True):
    """Graded moves with one of these verdicts, on a street and in a kind of spot if given."""

    verdicts: tuple[str, ...] = ERRORS
    street: str | None = None
    kind: str | None = None

    def conditions(self, moves: Any) -> Iterator[ColumnElement[bool]]:
        yield moves.c.verdict.in_(self.verdicts)
        if self.street:
            yield moves.c.street == self.street
        if self.kind:
            yield moves.c.kind == self.kind


class Choice(Struct, frozen=True):
    """A hand must fit all that is given."""

    player_id: str
    collection: str = ""
    tags: int = 0
    without_tags: int = 0
    since: float | None = None
    before: float | None = None
    starred: bool = False
    noted: bool = False
    # The rest passes over hands whose stats or grades are still to be worked out.
    seats: tuple[int, int] | None = None  # the fewest and the most players
    position: int | None = None
    move: MoveChoice | None = None
    sound: bool = False  # graded, and without an error
    ids: tuple[int, ...] | None = None

    def whatever_the_verdict(self) -> "Choice":
        return replace(self, move=None, sound=False)

    def widened(self) -> "Choice":
        """The hands that may turn out to fit."""
        known = (self.tags, self.without_tags, self.since, self.before, self.starred, self.noted)
        return Choice(self.player_id, self.collection, *known)


def chosen(connection: Connection, choice: Choice) -> Select[float, int]:
    """The time and id of each, which an index gives in order without reading a hand."""
    if choice.collection:
        within = collections.one(connection, choice.player_id, choice.collection).id
        query = select(collected.c.at, collected.c.hand).where(collected.c.collection == within)
        if choice.tags or choice.without_tags:
            query = query.join(kept_hands, kept_hands.c.id == collected.c.hand)
    else:
        query = select(*kept_hands.c["at", "id"]).where(kept_hands.c.player_id == choice.player_id)
    at, hand = query.selected_columns
    if choice.since is not None:
        query = query.where(at >= choice.since)
    if choice.before is not None:
        query = query.where(at < choice.before)
    if choice.ids is not None:
        query = query.where(_is_among(connection, hand, choice.ids))
    if tested := choice.tags | choice.without_tags:
        query = query.where(kept_hands.c.tags.bitwise_and(tested) == choice.tags)
    return query.where(*_other_conditions(choice, hand))


def joined(connection: Connection, choice: Choice, table: Table, outer: bool = False) -> Any:
    """The chosen hands with their rows in `table`. `with_only_columns` says what to read."""
    query = chosen(connection, choice)
    at, hand = query.selected_columns
    return query.join_from(at.table, table, table.c.hand == hand, isouter=outer)


def _other_conditions(choice: Choice, hand: ColumnElement[int]) -> Iterator[ColumnElement[bool]]:
    # Under other names, since the query may join these tables too.
    notes, stats, moves = hand_notes.alias(), hand_stats.alias(), graded_moves.alias()
    if choice.starred:
        yield exists().where(notes.c.hand == hand, notes.c.starred)
    if choice.noted:
        yield exists().where(notes.c.hand == hand, notes.c.note != "")
    if choice.seats:
        yield exists().where(stats.c.hand == hand, stats.c.seats.between(*choice.seats))
    if choice.position is not None:
        yield exists().where(stats.c.hand == hand, stats.c.position == choice.position)
    if choice.move:
        yield exists().where(moves.c.hand == hand, *choice.move.conditions(moves))
    if choice.sound:
        yield exists().where(moves.c.hand == hand)
        yield ~exists().where(moves.c.hand == hand, moves.c.verdict.in_(ERRORS))


def _is_among(
    connection: Connection, hand: ColumnElement[int], ids: tuple[int, ...]
) -> ColumnElement[bool]:
    """As one parameter: neither database takes 100,000 of them."""
    if connection.dialect.name == "postgresql":
        return hand == any_(literal(list(ids), ARRAY(BigInteger)))
    return hand.in_(select(func.json_each(json.dumps(ids)).table_valued("value").c.value))
