"""Advice at a running table, for a person who plays against computers alone."""

import asyncio
from itertools import chain

from core.engine.errors import Refused
from core.engine.seats import Seat
from core.engine.teaching.advice import Advice, advise
from core.tables.commands.base import require_stage
from core.tables.history.archive import Archive
from core.tables.people.identity import PersonId
from core.tables.reasons import Reason
from core.tables.runtime.computers import thinking_threads
from core.tables.subscription import Subscription
from core.tables.table import Stage, Table


def has_coach(table: Table, person: PersonId) -> bool:
    """Whether the person has a seat, and every other is a computer's own. A stand-in plays for somebody."""
    for player in table.players:
        if player.id != person and not player.is_computer:
            return False
    return table.game.coach is not None and table.seat_of(person) is not None


def seat_to_advise(table: Table, person: PersonId) -> Seat:
    """The person's seat, if they may have advice for it now. Raises `Refused`."""
    require_stage(table, Stage.PLAYING)
    seat = table.seat_of(person)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    if not has_coach(table, person):
        raise Refused(Reason.NO_ADVICE_HERE)
    if table.players[seat].is_expelled:
        raise Refused(Reason.NOT_IN_GROUP)
    if not table.players[seat].is_playing:
        raise Refused(Reason.COME_BACK_FIRST)
    if table.pause:
        raise Refused(Reason.PAUSED)
    return seat


async def advice_for(person: PersonId, subscription: Subscription, archive: Archive) -> Advice:
    """Advise a person at the table as it is now, which may have moved on by the end. Raises `Refused`."""
    if subscription.is_damaged:
        raise Refused(Reason.DAMAGED)
    table, journal = subscription.table, list(subscription.recent)
    seat = seat_to_advise(table, person)
    if len(journal) != table.journal_length:
        journal = await archive.journal(table)
    events = chain.from_iterable(entry.events for entry in journal)
    advice = await asyncio.get_running_loop().run_in_executor(
        thinking_threads(), advise, table.game, table.state, seat, events
    )
    if advice is None:
        raise Refused(Reason.NOTHING_TO_ADVISE)
    return advice
