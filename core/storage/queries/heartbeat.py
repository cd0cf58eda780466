"""Which processes are running, and when none could reach the database."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from core.storage import schema
from core.storage.queries import tables
from core.storage.queries.inserting import upsert

_heartbeat, _processes, _outages = schema.heartbeat.c, schema.processes.c, schema.outages.c


class Outage(NamedTuple):
    """A span in which no process reached the database."""

    began: float
    ended: float


class Beat(NamedTuple):
    """What a process learns from its heartbeat."""

    at: float
    ends_outage: bool
    outages: list[Outage]
    """The outages that the process did not know of yet, the earliest first."""


def beat(
    connection: Connection, process: str, now: Callable[[], float], longest_gap: float, known_until: float
) -> Beat:
    """Note that the process is running. A longer gap since anybody's last beat is noted as an outage.

    A beat is never earlier than the last, so a process whose clock is behind learns the time from it.
    """
    last = connection.scalar(select(_heartbeat.at).with_for_update())
    # Read only now, since the wait for the database may itself have been an outage.
    at = now()
    ends_outage = last is not None and at - last > longest_gap
    if last is not None and ends_outage:
        connection.execute(insert(schema.outages), {"began": last, "ended": at})
        # Nobody could beat meanwhile, so that silence says nothing about who has died.
        connection.execute(update(schema.processes).values(beat_at=_processes.beat_at + (at - last)))
        tables.put_off_waking(connection, last, at)
    at = max(at, last or at)
    upsert(connection, schema.heartbeat, {"id": 1}, {"at": at})
    upsert(connection, schema.processes, {"id": process}, {"beat_at": at})
    unknown = (
        select(_outages.began, _outages.ended).where(_outages.ended > known_until).order_by(_outages.ended)
    )
    return Beat(at, ends_outage, [Outage(*row) for row in connection.execute(unknown)])


def mark_stopped(connection: Connection, process: str) -> None:
    """Note that a process has stopped, which spares the others the wait to find that out."""
    connection.execute(update(schema.processes).where(_processes.id == process).values(beat_at=0))


def silent_since(connection: Connection, moment: float) -> list[str]:
    """The processes whose last beat was before this moment."""
    return list(connection.scalars(select(_processes.id).where(_processes.beat_at < moment)))


def remove_process(connection: Connection, process: str, silent_since: float) -> None:
    """Forget a process, unless it has beaten since."""
    connection.execute(
        delete(schema.processes).where(_processes.id == process, _processes.beat_at < silent_since)
    )


def drop_outages(connection: Connection, ended_before: float) -> None:
    connection.execute(delete(schema.outages).where(_outages.ended < ended_before))
