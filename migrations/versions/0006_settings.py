"""Each person's quiet hours, and their settings of the Mini App."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("people", Column("quiet_hours", Text))
    op.add_column("people", Column("settings", Text))
