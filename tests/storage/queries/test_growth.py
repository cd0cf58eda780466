"""The queries that run often do no more work when many finished games are stored.

Work is counted, not timed: in steps of SQLite's machine, and in the rows that PostgreSQL has read.
"""

import pytest
from sqlalchemy import BigInteger, LargeBinary, Text, cast, insert, literal, select, text

from core.storage import schema
from core.storage.queries import evenings, people, photos, replays, results
from core.storage.queries import tables as rows
from core.storage.queries.telegram import sent_messages
from core.storage.totals.store import START, Cursor
from core.tables.table import OPEN_STAGES
from tests.postgres import on_both_databases
from tests.tables.sitting import GROUP, dealt, person

FINISHED = 100_000
VETERAN, NEWCOMER = person("A").id, person("B").id
NOW = 2_000_000_000

QUERIES = {
    "the sweep": (rows.deadlines, NOW),
    "the outbox": (sent_messages.due, NOW, 20),
    "a person's tables": (rows.of_person, VETERAN),
    "a person's limit": (rows.count_of_person, VETERAN),
    "a group's tables": (rows.in_chat, GROUP.id, OPEN_STAGES),
    "a group's limit": (rows.count_in_chat, GROUP.id, OPEN_STAGES),
    "a dead process's tables": (rows.ids_mentioning, "0123456789ab", OPEN_STAGES),
    "an evening's latest table": (evenings.holder_of, "1"),
    "whether a photo is shown": (photos.is_shown, VETERAN),
    "a group's latest games": (results.games_after, GROUP.id, Cursor(FINISHED - 5, ""), 200),
    "the replays that are due": (replays.due, 5),
    "the first of a group's backlog": (results.games_after, GROUP.id, START, 5),
    "a person's latest games": (results.games_after, VETERAN, Cursor(FINISHED - 5, ""), 200),
    "the first of a person's backlog": (results.games_after, VETERAN, START, 5),
    "the check of a group's count": (results.count_between, GROUP.id, Cursor(50, ""), Cursor(55, "")),
    "the check of a person's count": (results.count_between, VETERAN, Cursor(50, ""), Cursor(55, "")),
    "recent games": (results.latest_games, VETERAN, 3, None),
    "earlier games": (results.latest_games, VETERAN, 3, "50000"),
    "pruning": (rows.unpruned, 0, 50),
    "a start's tables": (rows.ids_to_refresh, OPEN_STAGES, NOW, NOW, "mark"),
    "an outage": (rows.put_off_waking, NOW, NOW + 1),
    "the tables on home pages": (rows.ids_by_person, [VETERAN]),
    "finding somebody to forget": (people.tables_naming, NEWCOMER),
    "forgetting them": (people.erase, NEWCOMER, "forgotten:1", "?"),
}


def fill(connection):
    """All in one group and with one player, which is the worst case."""
    numbers = select(literal(1).label("n")).cte(recursive=True, nesting=True)
    numbers = numbers.union_all(select(numbers.c.n + 1).where(numbers.c.n < FINISHED))
    key, chat = cast(numbers.c.n, Text), literal(GROUP.id, BigInteger)
    for table, values in (
        (schema.tables, (key, 1, 1, "{}", "over", chat, cast(None, BigInteger), 1, 1)),
        (schema.evenings, (key, key, "{}")),
        (schema.replays, (key, cast(None, BigInteger), "key", cast(None, LargeBinary))),
        (schema.seats, (key, VETERAN, False)),
        (schema.results, (key, 0, "kabu", chat, key, numbers.c.n, VETERAN, "A", 1, 1, 1)),
    ):
        columns = (literal(value) if isinstance(value, str | int) else value for value in values)
        connection.execute(insert(table).from_select(table.c, select(*columns)))
    if connection.dialect.name == "postgresql":
        connection.execute(text("ANALYZE tables, evenings, replays, seats, results"))


def work_of(connection, query, *arguments):
    if connection.dialect.name == "postgresql":
        read = text(
            "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class"
            " WHERE relnamespace = current_schema()::regnamespace"
        )
        before = connection.scalar(read)
        query(connection, *arguments)
        return connection.scalar(read) - before
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    query(connection, *arguments)
    connection.connection.set_progress_handler(None, 0)
    return len(steps)


@on_both_databases
@pytest.mark.slow
async def test_frequent_queries_do_not_read_through_finished_games(tables, database, monkeypatch):
    monkeypatch.setattr("core.storage.database.TIMEOUT", 300)
    monkeypatch.setattr("core.storage.writer.TIMEOUT", 300)
    await dealt(tables)
    await database.write(fill)

    work = {name: await database.write(work_of, *query) for name, query in QUERIES.items()}

    assert {name: amount for name, amount in work.items() if amount > 1000} == {}
    assert await database.write(work_of, results.in_chat, GROUP.id) >= FINISHED
