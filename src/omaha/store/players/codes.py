"""Recovery codes: 120 random bits that a person can copy by hand. Only a digest is stored."""

import secrets
import textwrap
import unicodedata
from hashlib import sha256

from sqlalchemy import Connection, delete, func, insert, select

from omaha.cards import plain
from omaha.errors import Refused
from omaha.store.players import devices
from omaha.store.players.devices import Visit
from omaha.store.schema.players import recovery_codes

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, of which no two look alike
_LENGTH = 24
_LOOK_ALIKES = str.maketrans("OIL", "011")


def renew(connection: Connection, visit: Visit) -> str:
    """A new code, which ends the old."""
    player_id = devices.enter(connection, visit).player_id
    code = "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))
    connection.execute(delete(recovery_codes).where(recovery_codes.c.player_id == player_id))
    connection.execute(insert(recovery_codes).values((_digest(code), player_id, visit.at)))
    return "-".join(textwrap.wrap(code, 4))


def made_at(connection: Connection, player_id: str) -> float | None:
    theirs = recovery_codes.c.player_id == player_id
    return connection.scalars(select(func.max(recovery_codes.c.at)).where(theirs)).first()


def owner(connection: Connection, typed: str) -> str:
    query = select(recovery_codes.c.player_id).where(recovery_codes.c.digest == _digest(typed))
    player_id: str | None = connection.scalar(query)
    if player_id is None:
        raise Refused("wrong_code")
    return player_id


def _digest(typed: str) -> str:
    signs = plain(unicodedata.normalize("NFKC", typed)).upper().translate(_LOOK_ALIKES)
    return sha256("".join(filter(str.isalnum, signs)).encode()).hexdigest()
