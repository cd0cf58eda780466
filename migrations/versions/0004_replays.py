"""Replays. One is due for every finished game that still has its journal."""

from alembic import op
from sqlalchemy import Column, Double, LargeBinary, String

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "replays",
        Column("table_id", String(32), primary_key=True),
        Column("due_since", Double, index=True),
        Column("link_key", String(32)),
        Column("content", LargeBinary),
    )
    op.execute(
        "INSERT INTO replays (table_id, due_since)"
        " SELECT id, unpruned_since FROM tables WHERE stage = 'over' AND unpruned_since IS NOT NULL"
    )
