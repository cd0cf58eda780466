"""Adding a row that may be there already, which each database spells in its own way."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def insert_if_missing(connection: Connection, table: Table, values: Mapping[str, Any]) -> None:
    """Add the row, unless one has its primary key."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    connection.execute(dialect.insert(table).values(dict(values)).on_conflict_do_nothing())
