"""A SQLite database that has seen many games: copies of a real finished one, each with ids of its own."""

import sqlite3
from contextlib import closing
from pathlib import Path

_OWN_COLUMNS = {
    "id": "copy.id",
    "table_id": "copy.id",
    "series": "copy.id",
    "person_id": "original.person_id || '-' || substr(copy.id, 1, 3)",
}


def add_finished_games(file: Path, count: int) -> None:
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA cache_size = -500000")
        finished = connection.execute(
            "SELECT id FROM tables WHERE stage = 'over' ORDER BY snapshot ->> 'lines'"
        ).fetchall()
        of_median_length = finished[len(finished) // 2]
        # Ids from the alphabet of real ones, so that new tables land among them in the indexes.
        connection.execute(
            "CREATE TEMP TABLE copies AS WITH RECURSIVE counted(n) AS"
            " (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ?)"
            " SELECT char(97 + n % 26, 97 + n / 26 % 26) || lower(hex(randomblob(11))) AS id"
            " FROM counted ORDER BY 1",
            [count],
        )
        for table, key in (
            ("tables", "id"),
            ("journal", "table_id"),
            ("seats", "table_id"),
            ("results", "table_id"),
        ):
            names = [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(_OWN_COLUMNS.get(name, f"original.{name}") for name in names)
            connection.execute(
                f"INSERT INTO {table} SELECT {columns}"
                f" FROM copies AS copy CROSS JOIN {table} AS original WHERE original.{key} = ?",
                of_median_length,
            )
