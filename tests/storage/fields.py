"""Names for all that a database can hold, to tell which of it a given one does hold.

A column is `results.place`. A field inside a column's JSON goes by its stored name, as in
`snapshot.players.wait.entry`, and each value of an enum counts as a field: `snapshot.pace=slow`.
"""

from enum import Enum
from itertools import starmap

import msgspec
from msgspec import inspect
from sqlalchemy import select

from core.engine.events import Event
from core.games import GAMES
from core.storage import schema
from core.storage.queries.tables import ROWS, JournalRow, TableRow
from core.storage.totals.groups import GroupTotals
from core.storage.totals.people import PersonTotals
from core.tables import snapshot
from core.tables.table import Table
from tgbot.outbox.state import SentMessages

TOTALS = {"totals": (schema.standings, GroupTotals), "person": (schema.person_totals, PersonTotals)}


def all_fields():
    """Those of the present format."""
    roots = {"snapshot": Table, "events": Event, "notes": SentMessages}
    roots |= {name: kind for name, (_, kind) in TOTALS.items()}
    roots |= {name: game.state_type for name, game in GAMES.items()}
    columns = {str(column) for table in schema.metadata.sorted_tables for column in table.c}
    return columns.union(*(_declared(inspect.type_info(root), name) for name, root in roots.items()))


def fields_set(connection):
    """Those that are other than empty, zero or their default somewhere, as the present code reads them."""
    found = {
        str(column)
        for table in schema.metadata.sorted_tables
        for column in table.c
        if any(connection.scalars(select(column)))
    }
    for name, _, value in read_json(connection):
        found.update(_set_in(value, name))
    return found


def read_json(connection):
    """Each stored piece of JSON: its name, what is stored, and what the present code makes of it."""
    for row in starmap(TableRow, connection.execute(ROWS).all()):
        table, written = snapshot.read_table(row), msgspec.json.decode(row.snapshot)
        yield "snapshot", written, table
        if row.evening:
            yield "snapshot.evening", msgspec.json.decode(row.evening), table.evening
        yield table.game_name, written.get("state"), table.state
    for row in _rows(connection, schema.journal, JournalRow):
        yield "events", msgspec.json.decode(row.events), snapshot.read_entry(row).events
    for notes in connection.scalars(select(schema.sent_messages.c.notes)).all():
        yield "notes", msgspec.json.decode(notes), msgspec.json.decode(notes, type=SentMessages)
    for name, (table, kind) in TOTALS.items():
        for totals in filter(None, connection.scalars(select(table.c.totals)).all()):
            yield name, msgspec.json.decode(totals), msgspec.json.decode(totals, type=kind)


def _rows(connection, table, row_type):
    return [row_type(*row) for row in connection.execute(select(*table.c[row_type._fields]))]


def _declared(kind, path):
    match kind:
        case inspect.StructType():
            for field in kind.fields:
                if not isinstance(field.type, inspect.EnumType):
                    yield f"{path}.{field.encode_name}"
                yield from _declared(field.type, f"{path}.{field.encode_name}")
        case inspect.EnumType():
            yield from (f"{path}={member.value}" for member in kind.cls)
        case inspect.UnionType():
            for option in kind.types:
                yield from _declared(option, path)
        case inspect.CollectionType():
            yield from _declared(kind.item_type, path)
        case inspect.DictType():
            yield from _declared(kind.value_type, path)


def _set_in(value, path):
    match value:
        case msgspec.Struct():
            for field in msgspec.structs.fields(value):
                part = getattr(value, field.name)
                if _is_set(part, field.default):
                    yield f"{path}.{field.encode_name}"
                yield from _set_in(part, f"{path}.{field.encode_name}")
        case Enum():
            yield f"{path}={value.value}"
        case dict():
            yield from _set_in(list(value.values()), path)
        case tuple() | list() | set() | frozenset():
            for item in value:
                yield from _set_in(item, path)


def _is_set(value, default):
    return bool(value) if default is msgspec.NODEFAULT else value != default
