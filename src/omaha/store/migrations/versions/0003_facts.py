"""Bodies that carry a version, and hold what happened rather than how to work it out."""

from alembic import op

from omaha.store.migrations.unversioned import play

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
