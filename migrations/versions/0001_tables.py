"""Tables with their journals, seats and results; what Telegram is owed; groups; people; heartbeats."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("format", Integer, nullable=False),
        Column("snapshot", Text, nullable=False),
        Column("stage", String(16), nullable=False, index=True),
        Column("chat_id", BigInteger),
        Column("wake_at", Double, index=True),
        Column("updated_at", Double, nullable=False),
        Column("unpruned_since", Double, index=True),
    )
    op.create_table(
        "journal",
        Column("table_id", String(32), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("record", Text, nullable=False),
        Column("events", Text, nullable=False),
    )
    op.create_table(
        "seats",
        Column("table_id", String(32), primary_key=True),
        Column("person_id", String(64), primary_key=True),
        Column("is_taken", Boolean, nullable=False),
    )
    op.create_table(
        "results",
        Column("table_id", String(32), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("game", String(32), nullable=False),
        Column("chat_id", BigInteger),
        Column("series", String(32), nullable=False, index=True),
        Column("finished_at", Double, nullable=False),
        Column("person_id", String(64), nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("place", Integer, nullable=False),
        Column("own_moves", Integer, nullable=False),
        Column("stand_in_moves", Integer, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("table_id", String(32), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("due_at", Double, index=True),
        Column("edit_at", Double, index=True),
    )
    op.create_table(
        "postings",
        Column("table_id", String(32), primary_key=True),
        Column("notes", Text, nullable=False),
    )
    op.create_table(
        "groups",
        Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
        Column("language", String(16), nullable=False),
    )
    op.create_table(
        "house_rules",
        Column("chat_id", BigInteger, primary_key=True),
        Column("game", String(32), primary_key=True),
        Column("choices", Text, nullable=False),
    )
    op.create_table(
        "people",
        Column("id", String(64), primary_key=True),
        Column("client_language", String(16)),
        Column("chosen_language", String(16)),
        Column("reachable", Boolean),
        Column("pings", String(16)),
    )
    op.create_table(
        "heartbeat",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "processes",
        Column("id", String(32), primary_key=True),
        Column("beat_at", Double, nullable=False),
    )
    op.create_table(
        "outages",
        Column("ended", Double, primary_key=True),
        Column("began", Double, nullable=False),
    )
    op.create_table(
        "updates",
        Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_index("ix_tables_chat", "tables", ["chat_id", "stage"])
    op.create_index("ix_seats_person", "seats", ["person_id", "is_taken"])
    op.create_index("ix_results_chat", "results", ["chat_id", "finished_at"])
