"""Adding a row that may be there already, which each database spells in its own way."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: Connection, table: Table, key: Mapping[str, Any], values: Mapping[str, Any]) -> None:
    """Set these values in the row with this primary key, adding the row if need be."""
    statement = _insert(connection, table).values({**key, **values})
    connection.execute(statement.on_conflict_do_update(index_elements=list(key), set_=dict(values)))


def upsert_all(
    connection: Connection,
    table: Table,
    rows: Sequence[Mapping[str, Any]],
    changes: Mapping[str, Any] | None = None,
) -> None:
    """Add these rows. One whose primary key is there already gets the `changes`, or else the new values."""
    if rows:
        statement, key = _insert(connection, table), [column.name for column in table.primary_key]
        changes = changes or {name: statement.excluded[name] for name in rows[0] if name not in key}
        connection.execute(statement.on_conflict_do_update(index_elements=key, set_=dict(changes)), rows)


def insert_if_missing(connection: Connection, table: Table, values: Mapping[str, Any]) -> None:
    """Add the row, unless one has its primary key."""
    connection.execute(_insert(connection, table).values(dict(values)).on_conflict_do_nothing())


def _insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)
