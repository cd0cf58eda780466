"""Each person's quiet hours, their settings of the Mini App, and whether they have been offered languages."""

from alembic import op
from sqlalchemy import Boolean, Column, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("people", Column("quiet_hours", Text))
    op.add_column("people", Column("settings", Text))
    op.add_column("people", Column("was_offered_languages", Boolean))
