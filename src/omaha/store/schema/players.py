"""Who a player is: their profile, their devices, and the ids that they have had.

A visitor has no row here until they choose or learn something. Ids and codes are hashes.
"""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from omaha.store.schema import metadata

players = Table(
    "players",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("profile", Text, nullable=False),
    Column("name", Text, nullable=False),  # these two as in `profile`, so that a list opens none
    Column("picture", Text),
    Column("deleting", Boolean, nullable=False, index=True),  # until the last of their rows goes
)

# A device with no row is the player that has its id. So the row of one that is signed out stays.
devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, index=True),  # null once it is signed out
    Column("browser", Text, nullable=False),  # its User-Agent
    Column("seen_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False, index=True),  # see `Identity.stamp`
)

# The ids of players who were joined to another. An alias never leads to another alias.
aliases = Table(
    "aliases",
    metadata,
    Column("alias", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("at", Double, nullable=False),
)

# A link by which `maker` invites another of the player's devices.
device_links = Table(
    "device_links",
    metadata,
    Column("maker", Text, primary_key=True),
    Column("digest", Text, nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
    Column("opener", Text),  # the device that answered it
    Column("opener_browser", Text),
    Column("digits", Text),  # which the opener shows, to be typed on the maker
    Column("tries", Integer, nullable=False),
)
