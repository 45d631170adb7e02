"""Kept hands, the games and files that they come from, and links that share them."""

from alembic.op import create_index, create_table
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    create_table(
        "collections",
        Column("id", Text, primary_key=True),
        Column("who", Text, nullable=False, index=True),
        Column("table_id", Text),
        Column("last_deal", BigInteger, nullable=False),
        Column("name", Text, nullable=False),
        Column("hands", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
        Column("report", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    create_table(
        "kept_hands",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("who", Text, nullable=False),
        Column("collection", Text, nullable=False),
        Column("fingerprint", LargeBinary, nullable=False),
        Column("at", Double, nullable=False),
        Column("tags", Integer, nullable=False),
        Column("summary", LargeBinary, nullable=False),
        Column("body", LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    create_index("kept_once", "kept_hands", ["who", "fingerprint"], unique=True)
    create_index("kept_by_visitor", "kept_hands", ["who", "at", "id", "tags"])
    create_index("kept_by_collection", "kept_hands", ["collection", "at", "id", "tags"])
    create_table(
        "shares",
        Column("token", Text, primary_key=True),
        Column("hand", BigInteger, nullable=False, index=True),
        Column("with_cards", Boolean, nullable=False),
    )
