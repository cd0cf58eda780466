"""Evenings, what is known of a group beside its language, its regulars, and profile photos."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, String, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # No rows are needed: a table that has none is the first of its own evening.
    op.create_table(
        "evenings",
        Column("id", String(32), primary_key=True),
        Column("table_id", String(32), nullable=False, index=True),
        Column("snapshot", Text, nullable=False),
    )
    op.create_table(
        "group_details",
        Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
        Column("title", Text),
        Column("chat_instance", Text),
        Column("pace", String(16)),
    )
    op.create_table(
        "regulars",
        Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("chat_id", BigInteger, nullable=False),
        Column("person_id", String(64), nullable=False, index=True),
        Column("is_on", Boolean, nullable=False),
        Column("table_id", String(32), index=True),
        Column("called_at", Double),
    )
    op.create_index("ix_regulars_chat", "regulars", ["chat_id", "person_id"], unique=True)
    op.create_table(
        "photos",
        Column("person_id", String(64), primary_key=True),
        Column("picture", LargeBinary),
        Column("expires_at", Double, nullable=False, index=True),
    )
    op.add_column("people", Column("hides_photo", Boolean))
