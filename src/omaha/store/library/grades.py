"""The coach's verdicts on a player's moves, stored so that they can be added up.

A hand's `graded_by` says which edition of the coach gave them. Only today's are shown or counted.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import BigInteger, Connection, cast, delete, func, insert, select, update

from omaha.store.library import hands
from omaha.store.library.holders import lock_library
from omaha.store.library.packing import Body
from omaha.store.library.selection import Selection, is_graded, joined
from omaha.store.schema.library import graded_moves, hand_stats, kept_hands

_moves = graded_moves.c
_CAN_BE_GRADED = hand_stats.c.hole.is_not(None) & (hand_stats.c.stake > 0)


class StoredGrade(Struct, frozen=True, array_like=True):
    event: int
    street: str
    kind: str
    verdict: str
    loss: float
    accuracy: float
    slip: str | None
    look: bytes | None


class GradeTotals(NamedTuple):
    hands: int
    refused: int  # the coach has no advice for them, as on two boards
    sums: list[tuple[Any, ...]]
    """By game, street, kind, verdict and slip: those five, the moves, their loss and accuracy."""
    looks: list[bytes]


def totals(connection: Connection, selection: Selection, looks: int) -> GradeTotals:
    gone_through = joined(connection, selection, hand_stats).with_only_columns(hand_stats.c.hand)
    gone_through = gone_through.where(hand_stats.c.graded_by == selection.edition)
    # Not a join, which would take the hands in order of time, and so jump about in the moves.
    moves = select(graded_moves).where(_moves.hand.in_(gone_through))
    group = (hand_stats.c.variant, *_moves["street", "kind", "verdict", "slip"])
    added = (func.count(), func.sum(_moves.loss), func.sum(_moves.accuracy))
    with_games = moves.join_from(graded_moves, hand_stats, hand_stats.c.hand == _moves.hand)
    sums = with_games.with_only_columns(*group, *added).group_by(*group)
    graded = connection.scalar(moves.with_only_columns(func.count(_moves.hand.distinct()))) or 0
    judged = connection.scalar(gone_through.with_only_columns(func.count()))
    costliest = (
        moves.where(_moves.look.is_not(None))
        .order_by(_moves.loss.desc(), _moves.hand)
        .with_only_columns(_moves.look)
    )
    return GradeTotals(
        graded,
        max(0, judged - graded),
        [tuple(row) for row in connection.execute(sums)],
        list(connection.scalars(costliest.limit(looks))),
    )


def count_waiting(connection: Connection, selection: Selection) -> int:
    query = joined(connection, selection, hand_stats).where(_is_waiting(selection.edition))
    known: int = connection.scalar(query.with_only_columns(func.count()))
    return known


def waiting(connection: Connection, selection: Selection, most: int) -> list[int]:
    """The largest pots first."""
    query = joined(connection, selection, hand_stats).where(_is_waiting(selection.edition))
    ordered = query.order_by(hand_stats.c.stake.desc(), hand_stats.c.hand)
    return [hand for _, hand in connection.execute(ordered.limit(most))]


def outdated(connection: Connection, edition: int, after: int, most: int) -> list[tuple[str, int]]:
    """Hands of any library that another edition graded, with their players, in order of id."""
    hand = hand_stats.c.hand
    query = select(kept_hands.c.player_id, hand).join(hand_stats, hand == kept_hands.c.id)
    due = query.where(hand > after, hand_stats.c.graded_by != edition).order_by(hand)
    return [(player_id, hand) for player_id, hand in connection.execute(due.limit(most))]


def put(
    connection: Connection,
    player_id: str,
    edition: int,
    found: Sequence[tuple[Body, Sequence[StoredGrade]]],
) -> None:
    """A hand that has changed since it was read stays ungraded."""
    lock_library(connection, player_id)
    same = hands.unchanged(connection, [body for body, _ in found])
    connection.execute(delete(graded_moves).where(_moves.hand.in_(same)))
    rows = [
        {"hand": body.id, **asdict(grade)}
        for body, grades in found
        for grade in grades
        if body.id in same
    ]
    if rows:
        connection.execute(insert(graded_moves), rows)
    done = update(hand_stats).where(hand_stats.c.hand.in_(same))
    connection.execute(done.values(graded_by=edition))


def _is_waiting(edition: int) -> Any:
    return _CAN_BE_GRADED & hand_stats.c.graded_by.is_distinct_from(edition)


def by_day(
    connection: Connection, selection: Selection, most: int
) -> list[tuple[float, int, float]]:
    """For the latest days with graded moves: a time on that day, the moves and their accuracy."""
    moves = joined(connection, selection, graded_moves)
    moves = moves.where(is_graded(moves.selected_columns[1], selection.edition))
    at = moves.selected_columns[0]
    days = moves.with_only_columns(func.max(at), func.count(), func.avg(_moves.accuracy))
    # Divided as whole numbers, since PostgreSQL's cast rounds where SQLite's truncates.
    days = days.group_by(cast(at, BigInteger) // 86400).order_by(func.max(at).desc())
    return [tuple(row) for row in connection.execute(days.limit(most))][::-1]
