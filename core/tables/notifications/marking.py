"""Deciding which changes mark their table in the outbox.

The bot plans calls only for marked tables, so every change that alters a table's plan has to mark it.
Most moves are made among people who are looking, and alter nothing but a group's message.
"""

from core.storage.queries.outbox import OutboxQueue
from core.tables.notifications.alerts import alerts_for
from core.tables.notifications.turns import unwatched_wait
from core.tables.people.identity import telegram_id
from core.tables.table import Stage, Table


def mark_for(before: Table | None, table: Table) -> OutboxQueue | None:
    """Return the queue in which a change marks its table, or `None` if the bot need not look at it."""
    in_group = table.chat is not None
    if before is None or table.stage is Stage.LOBBY:
        has_alerts = alerts_for(table) or (before and alerts_for(before))
        return OutboxQueue.URGENT if in_group or has_alerts else None
    if _urgent_facts(before) == _urgent_facts(table):
        return OutboxQueue.EDITS if in_group else None
    is_in_telegram = in_group or any(telegram_id(player.id) for player in before.players)
    return OutboxQueue.URGENT if is_in_telegram else None


def _urgent_facts(table: Table) -> object:
    """Return all that a plan depends on, apart from what a running game's message shows."""
    waits = [(seat, wait) for seat in range(len(table.players)) if (wait := unwatched_wait(table, seat))]
    clocks_from = table.clocks_from if waits else None
    seated = [player.id for player in table.players]
    return table.stage, table.chat, table.pause, seated, alerts_for(table), waits, clocks_from
