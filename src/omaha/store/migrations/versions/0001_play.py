"""Tables, their event log, their deals, and the nodes that own them."""

from alembic.op import create_table
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    create_table(
        "secrets",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    create_table(
        "nodes",
        Column("id", Text, primary_key=True),
        Column("host", Text, nullable=False),
        Column("port", Integer, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("opened_by", Text, nullable=False, index=True),
        Column("opened_at", Double, nullable=False),
        Column("opening", Text, nullable=False),
        Column("closed", Boolean, nullable=False),
        Column("owner", Text, index=True),
        Column("epoch", BigInteger, nullable=False),
    )
    create_table(
        "entries",
        Column("table_id", Text, primary_key=True),
        Column("seq", BigInteger, primary_key=True),
        Column("epoch", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
    )
    create_table(
        "snapshots",
        Column("table_id", Text, primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
    )
    create_table(
        "deals",
        Column("table_id", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("at", Double, nullable=False),
        Column("body", Text, nullable=False),
    )
    create_table(
        "dealt",
        Column("who", Text, primary_key=True),
        Column("table_id", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True),
        sqlite_with_rowid=False,
    )
    create_table(
        "members",
        Column("who", Text, primary_key=True),
        Column("table_id", Text, primary_key=True),
        Column("at", Double, nullable=False),
    )
