"""Bodies that carry a version, and hold what happened rather than how to work it out."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, Text, text

from omaha.store.migrations.unversioned import library, play

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # A node of the last release that is still running can then write nothing: the new epochs fence
    # off its tables, and its other writes name a column that is gone.
    op.execute("UPDATE tables SET epoch = epoch + 1, owner = NULL")
    for table in ("dealt", "members", "collections", "kept_hands"):
        op.alter_column(table, "who", new_column_name="player_id")
    op.drop_index("ix_collections_who")
    op.create_index("ix_collections_player_id", "collections", ["player_id"])
    play.rewrite_tables(op.get_bind())
    play.rewrite_deals(op.get_bind())
    _let_files_share_hands()
    library.rewrite(op.get_bind())
    _add_players()


def _let_files_share_hands() -> None:
    op.create_table(
        "collected",
        Column("collection", Text, primary_key=True),
        Column("at", Double, primary_key=True),
        Column("hand", BigInteger, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO collected SELECT collection, at, id FROM kept_hands")
    for index in ("kept_once", "kept_by_visitor", "kept_by_collection"):
        op.drop_index(index)
    op.drop_column("kept_hands", "collection")
    op.add_column("kept_hands", Column("alias", LargeBinary))
    aliased = text("alias IS NOT NULL")
    op.create_index("kept_by_fingerprint", "kept_hands", ["player_id", "fingerprint"])
    op.create_index("kept_by_player", "kept_hands", ["player_id", "at", "id", "tags"])
    op.create_index(
        "kept_by_alias",
        "kept_hands",
        ["player_id", "alias"],
        sqlite_where=aliased,
        postgresql_where=aliased,
    )
    op.add_column("collections", Column("revision", BigInteger, nullable=False, server_default="0"))
    op.add_column("collections", Column("sender", Text, index=True))


def _add_players() -> None:
    op.create_table(
        "players",
        Column("player_id", Text, primary_key=True),
        Column("profile", Text, nullable=False),
        Column("deleting", Boolean, nullable=False, index=True),
    )
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, index=True),
        Column("label", Text, nullable=False),
        Column("seen_at", Double, nullable=False),
        Column("changed_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "aliases",
        Column("alias", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "recovery_codes",
        Column("digest", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "device_links",
        Column("maker", Text, primary_key=True),
        Column("digest", Text, nullable=False, index=True),
        Column("expires_at", Double, nullable=False),
        Column("opener", Text),
        Column("opener_label", Text),
        Column("digits", Text),
        Column("tries", Integer, nullable=False),
    )
