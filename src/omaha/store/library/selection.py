"""Some of one player's hands. Lists, downloads and stats all select theirs in this one way."""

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

from omaha.coach.move_verdicts import ERRORS
from omaha.history.owners import PLAYED_HERE
from omaha.store.library import collections
from omaha.store.library.holders import holders
from omaha.store.schema.library import collected, graded_moves, hand_notes, hand_stats, kept_hands


class MoveSelection(Struct, frozen=True):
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


class Selection(Struct, frozen=True):
    """A hand must fit all that is given."""

    player_id: str
    collection: str = ""
    tags: int = 0
    without_tags: int = 0
    since: float | None = None
    before: float | None = None
    starred: bool = False
    noted: bool = False
    owners: tuple[str, ...] | None = None  # whose hands, by name
    or_nobodys: bool = False  # with `owners`: also the hands that have none
    edition: int = 0  # of today's coach: no other's grades are shown or counted
    # The rest passes over hands whose stats or grades are still to be worked out.
    seats: tuple[int, int] | None = None  # the fewest and the most players
    position: int | None = None
    move: MoveSelection | None = None
    sound: bool = False  # graded, and without an error
    ids: tuple[int, ...] | None = None

    def whatever_the_verdict(self) -> "Selection":
        return replace(self, move=None, sound=False)

    def widened(self) -> "Selection":
        """The hands that may turn out to fit."""
        known = (self.tags, self.without_tags, self.since, self.before, self.starred, self.noted)
        return Selection(self.player_id, self.collection, *known, self.owners, self.or_nobodys)


def selected(connection: Connection, selection: Selection) -> Select[float, int]:
    """The time and id of each, which an index gives in order without reading a hand."""
    if selection.collection:
        within = collections.one(connection, selection.player_id, selection.collection).id
        query = select(collected.c.at, collected.c.hand).where(collected.c.collection == within)
        if selection.tags or selection.without_tags or selection.owners is not None:
            query = with_kept_hands(query)
    else:
        query = _whole_library(connection, selection.player_id)
    at, hand = query.selected_columns
    if selection.since is not None:
        query = query.where(at >= selection.since)
    if selection.before is not None:
        query = query.where(at < selection.before)
    if selection.ids is not None:
        query = query.where(_is_among(connection, hand, selection.ids))
    if selection.owners is not None:
        name = kept_hands.c.owner_name
        theirs = name.in_(selection.owners)
        query = query.where(theirs | name.is_(None) if selection.or_nobodys else theirs)
    if tested := selection.tags | selection.without_tags:
        query = query.where(kept_hands.c.tags.bitwise_and(tested) == selection.tags)
    return query.where(*_other_conditions(selection, hand))


def joined(connection: Connection, selection: Selection, table: Table, outer: bool = False) -> Any:
    """The selected hands with their rows in `table`. `with_only_columns` says what to read."""
    query = selected(connection, selection)
    at, hand = query.selected_columns
    return query.join_from(at.table, table, table.c.hand == hand, isouter=outer)


def with_kept_hands(query: Select[float, int]) -> Select[float, int]:
    """What `selected` gives, so that the columns of `kept_hands` can be read too."""
    (source,) = query.get_final_froms()
    if source is collected:
        return query.join(kept_hands, kept_hands.c.id == collected.c.hand)
    return query


def is_graded(hand: ColumnElement[int], edition: int) -> ColumnElement[bool]:
    stats = hand_stats.alias()
    return exists().where(stats.c.hand == hand, stats.c.graded_by == edition)


def _whole_library(connection: Connection, player_id: str) -> Select[float, int]:
    query, ids = select(*kept_hands.c["at", "id"]), holders(connection, player_id)
    if len(ids) == 1:
        return query.where(kept_hands.c.player_id == player_id)
    return query.where(kept_hands.c.player_id.in_(ids), ~_has_earlier_twin(ids))


def _has_earlier_twin(ids: list[str]) -> ColumnElement[bool]:
    """While a joined library is on its way, a hand that both had is listed only once."""
    twin = kept_hands.alias()
    both_here = [it.c.owner_name.is_not_distinct_from(PLAYED_HERE) for it in (twin, kept_hands)]
    two_seats = both_here[0] & both_here[1] & (twin.c.owner != kept_hands.c.owner)
    return exists().where(
        twin.c.player_id.in_(ids),
        twin.c.fingerprint == kept_hands.c.fingerprint,
        twin.c.player_id != kept_hands.c.player_id,
        twin.c.id < kept_hands.c.id,
        ~two_seats,
    )


def _other_conditions(
    selection: Selection, hand: ColumnElement[int]
) -> Iterator[ColumnElement[bool]]:
    # Under other names, since the query may join these tables too.
    notes, stats, moves = hand_notes.alias(), hand_stats.alias(), graded_moves.alias()
    if selection.starred:
        yield exists().where(notes.c.hand == hand, notes.c.starred)
    if selection.noted:
        yield exists().where(notes.c.hand == hand, notes.c.note != "")
    if selection.seats:
        yield exists().where(stats.c.hand == hand, stats.c.seats.between(*selection.seats))
    if selection.position is not None:
        yield exists().where(stats.c.hand == hand, stats.c.position == selection.position)
    if selection.move or selection.sound:
        yield is_graded(hand, selection.edition)
    if selection.move:
        yield exists().where(moves.c.hand == hand, *selection.move.conditions(moves))
    if selection.sound:
        yield exists().where(moves.c.hand == hand)
        yield ~exists().where(moves.c.hand == hand, moves.c.verdict.in_(ERRORS))


def _is_among(
    connection: Connection, hand: ColumnElement[int], ids: tuple[int, ...]
) -> ColumnElement[bool]:
    """As one parameter: neither database takes 100,000 of them."""
    if connection.dialect.name == "postgresql":
        return hand == any_(literal(list(ids), ARRAY(BigInteger)))
    return hand.in_(select(func.json_each(json.dumps(ids)).table_valued("value").c.value))
