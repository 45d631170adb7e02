"""Players' libraries. A hand is kept once for each player, however many of their files have it."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    text,
)

from omaha.store.schema import metadata

_ALIASED = text("alias IS NOT NULL")

# One player's hands from one game here, or from one imported file.
collections = Table(
    "collections",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("table_id", Text),  # null for a file
    Column("last_deal", BigInteger, nullable=False),  # how far the table's deals have been copied
    Column("name", Text, nullable=False),
    Column("hands", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    Column("report", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("revision", BigInteger, nullable=False, server_default="0"),  # goes up with any change
    Column("sender", Text, index=True),  # a keyed hash of the address that a file came from
)

kept_hands = Table(
    "kept_hands",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("fingerprint", LargeBinary, nullable=False),  # not unique: see `history.identity`
    Column("at", Double, nullable=False),
    Column("tags", Integer, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("alias", LargeBinary),
    Index("kept_by_fingerprint", "player_id", "fingerprint"),
    Index("kept_by_alias", "player_id", "alias", sqlite_where=_ALIASED, postgresql_where=_ALIASED),
    # With `tags` in it, lists are filtered, counted and paged without reading a row.
    Index("kept_by_player", "player_id", "at", "id", "tags"),
    sqlite_autoincrement=True,  # the address of a deleted hand never leads to another
)

# Which games and files have which hands, in their order. A hand goes with the last of its rows.
collected = Table(
    "collected",
    metadata,
    Column("collection", Text, primary_key=True),
    Column("at", Double, primary_key=True),
    Column("hand", BigInteger, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

shares = Table(
    "shares",
    metadata,
    Column("token", Text, primary_key=True),
    Column("hand", BigInteger, nullable=False, index=True),
    Column("with_cards", Boolean, nullable=False),
)
