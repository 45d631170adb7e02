"""From a device to its player, and from any id that a player has had to the one they have now.

Tables, their deals and their logs name a player by the id with which they sat down, for good.
Joining two players makes one id an alias of the other, and rewrites none of that.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from omaha.store.schema.players import aliases, devices


class Identity(NamedTuple):
    device: str
    player_id: str
    aliases: tuple[str, ...] = ()
    stamp: float = 0  # changes when the device's sockets must be opened again

    @property
    def ids(self) -> tuple[str, ...]:
        """Every id by which a table may know the player, today's first."""
        return self.player_id, *self.aliases


_DEVICE = (
    select(devices.c.player_id, devices.c.changed_at, aliases.c.alias)
    .outerjoin(aliases, aliases.c.player_id == devices.c.player_id)
    .where(devices.c.id == bindparam("device"))
    .order_by(aliases.c.alias)
)


def identify(connection: Connection, device: str) -> Identity | None:
    """None if the device is signed out."""
    rows = connection.execute(_DEVICE, {"device": device}).all()
    if not rows:
        return Identity(device, device)
    player_id, stamp, _ = rows[0]
    if player_id is None:
        return None
    return Identity(device, player_id, tuple(row.alias for row in rows if row.alias), stamp)


def ids_of(connection: Connection, player_id: str) -> tuple[str, ...]:
    """The player's id, then their aliases."""
    theirs = select(aliases.c.alias).where(aliases.c.player_id == player_id)
    return player_id, *connection.scalars(theirs.order_by(aliases.c.alias))


def resolve(connection: Connection, ids: Iterable[str]) -> dict[str, str]:
    """Whose each of these ids is today."""
    found = {one: one for one in ids}
    joined = connection.execute(select(aliases).where(aliases.c.alias.in_(found)))
    return found | {row.alias: row.player_id for row in joined}


def lock(connection: Connection, player_id: str) -> None:
    """Hold the player until the transaction ends. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(1, func.hashtext(player_id))))
