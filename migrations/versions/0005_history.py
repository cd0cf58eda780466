"""Each person's totals, each game's changes of rating, and a person's results in the order of time."""

from alembic import op
from sqlalchemy import Column, Double, Integer, String, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # No rows are needed: both tables are filled from the results, when somebody first asks.
    op.create_table(
        "person_totals",
        Column("person_id", String(64), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("last_finished_at", Double),
        Column("last_table_id", String(32)),
        Column("totals", Text),
    )
    op.create_table(
        "rating_changes",
        Column("table_id", String(32), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("rating", Integer, nullable=False),
        Column("gain", Integer, nullable=False),
    )
    op.drop_index("ix_results_person_id", "results")
    op.create_index("ix_results_person", "results", ["person_id", "finished_at", "table_id"])
