"""Kept hands. Each row is one visitor's own view of a hand, so no query has to hide anything."""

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
)

from omaha.store.schema import metadata

# One visitor's hands from one game here, or from one imported file.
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
    Column("report", Text, nullable=False),  # JSON
    Column("at", Double, nullable=False),
)

kept_hands = Table(
    "kept_hands",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("collection", Text, nullable=False),
    Column("fingerprint", LargeBinary, nullable=False),
    Column("at", Double, nullable=False),
    Column("tags", Integer, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("kept_once", "player_id", "fingerprint", unique=True),
    # With `tags` in them, lists are filtered, counted and paged without reading a row.
    Index("kept_by_visitor", "player_id", "at", "id", "tags"),
    Index("kept_by_collection", "collection", "at", "id", "tags"),
    sqlite_autoincrement=True,  # the address of a deleted hand never leads to another
)

shares = Table(
    "shares",
    metadata,
    Column("token", Text, primary_key=True),
    Column("hand", BigInteger, nullable=False, index=True),
    Column("with_cards", Boolean, nullable=False),
)
