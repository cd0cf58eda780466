"""Which bot the database belongs to, and each group's running totals for its standings."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "bot",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("telegram_id", BigInteger, nullable=False),
        Column("username", Text, nullable=False),
    )
    op.create_table(
        "standings",
        Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
        Column("version", Integer, nullable=False),
        Column("last_finished_at", Double),
        Column("last_table_id", String(32)),
        Column("totals", Text),
    )
    # A table whose journal alone has been pruned is due for the rest.
    op.execute(
        "UPDATE tables SET unpruned_since = updated_at"
        " WHERE stage IN ('over', 'closed') AND unpruned_since IS NULL"
    )
