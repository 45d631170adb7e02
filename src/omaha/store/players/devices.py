"""A player's devices. Each is known to its player by the start of its id."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update
from sqlalchemy.dialects.postgresql import insert

from omaha.errors import Refused
from omaha.store.players.identity import Identity, identify, lock
from omaha.store.schema.players import device_links, devices

MOST_DEVICES = 20
HANDLE_LENGTH = 16

_LONGEST_BROWSER = 300
_HANDLE = re.compile(f"[0-9a-f]{{{HANDLE_LENGTH}}}")


class Visit(NamedTuple):
    device: str
    browser: str
    at: float


class StoredDevice(NamedTuple):
    id: str
    browser: str
    seen_at: float


def enter(connection: Connection, visit: Visit) -> Identity:
    """List the device, and lock its player. Whatever changes a player begins with this."""
    seen = {"browser": visit.browser[:_LONGEST_BROWSER], "seen_at": visit.at}
    new = insert(devices).values(id=visit.device, player_id=visit.device, changed_at=0, **seen)
    locked = None
    # They may be joined to another, or signed out, while the lock is waited for.
    while (found := identify(connection, visit.device)) and found.player_id != locked:
        lock(connection, locked := found.player_id)
    if found is None:
        raise Refused("signed_out")
    connection.execute(new.on_conflict_do_update(index_elements=["id"], set_=seen))
    return found


def of(connection: Connection, player_id: str) -> list[StoredDevice]:
    query = select(*devices.c["id", "browser", "seen_at"]).where(devices.c.player_id == player_id)
    return [StoredDevice(*row) for row in connection.execute(query.order_by(devices.c.seen_at))]


def last_seen(connection: Connection, device: str) -> float | None:
    return connection.scalars(select(devices.c.seen_at).where(devices.c.id == device)).first()


def is_signed_out(connection: Connection, handle: str) -> bool:
    gone = exists().where(_goes_by(handle), devices.c.player_id.is_(None))
    return bool(connection.scalar(select(gone)))


def sign_out(connection: Connection, visit: Visit, handle: str) -> None:
    """Its cookie then leads to nobody, even if the player's id was first its own."""
    theirs = devices.c.player_id == enter(connection, visit).player_id
    found = connection.scalars(select(devices.c.id).where(theirs, _goes_by(handle))).all()
    if not found:
        raise Refused("device_not_found")
    disown(connection, found, visit.at)


def disown(connection: Connection, ids: Sequence[str], now: float) -> None:
    gone = {"player_id": None, "browser": "", "seen_at": 0, "changed_at": now}
    connection.execute(update(devices).where(devices.c.id.in_(ids)).values(gone))
    connection.execute(delete(device_links).where(device_links.c.maker.in_(ids)))


def restamp(connection: Connection, player_ids: Iterable[str], now: float) -> None:
    """Have these players' sockets opened again, on every node."""
    theirs = devices.c.player_id.in_(player_ids)
    connection.execute(update(devices).where(theirs).values(changed_at=now))


def stamped_since(connection: Connection, at: float) -> dict[str, float | None]:
    """Each such device's stamp, or None if it is signed out."""
    query = select(*devices.c["id", "player_id", "changed_at"]).where(devices.c.changed_at > at)
    return {device: owner and stamp for device, owner, stamp in connection.execute(query)}


def _goes_by(handle: str) -> ColumnElement[bool]:
    start = handle if _HANDLE.fullmatch(handle) else "-"
    return devices.c.id.between(start, start + "f" * 64)
