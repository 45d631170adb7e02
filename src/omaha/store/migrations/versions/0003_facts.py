"""Bodies that carry a version, and hold what happened rather than how to work it out."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table in ("dealt", "members", "collections", "kept_hands"):
        op.alter_column(table, "who", new_column_name="player_id")
    op.drop_index("ix_collections_who")
    op.create_index("ix_collections_player_id", "collections", ["player_id"])
