"""Deciding which changes mark their table in the outbox.

The bot plans calls only for marked tables, so every change that alters a table's plan has to mark it.
Most moves are made among people who are looking, and alter nothing but a chat's message.
"""

from core.storage.queries.telegram.outbox import OutboxQueue
from core.tables.notifications.alerts import alerts_for
from core.tables.notifications.turns import unwatched_wait
from core.tables.people.identity import telegram_id
from core.tables.table import Stage, Table


def mark_for(before: Table | None, table: Table) -> OutboxQueue | None:
    """Return the queue in which a change marks its table, or `None` if the bot need not look at it."""
    if table.evening is None:
        return None  # The table that has the evening now has its messages too.
    is_in_chat = table.chat is not None or bool(table.sharing.inline_messages)
    if before is None and table.invited and _is_in_telegram(table):
        return OutboxQueue.URGENT  # It may be dealt already, and takes over what the last table left undone.
    if before is None or table.stage is Stage.LOBBY:
        has_alerts = alerts_for(table) or (before and alerts_for(before))
        return OutboxQueue.URGENT if is_in_chat or has_alerts else None
    if _urgent_facts(before) == _urgent_facts(table):
        return OutboxQueue.EDITS if is_in_chat else None
    return OutboxQueue.URGENT if is_in_chat or _is_in_telegram(before) or _is_in_telegram(table) else None


def _is_in_telegram(table: Table) -> bool:
    return any(telegram_id(person) for person in (*table.invited, *(player.id for player in table.players)))


def _urgent_facts(table: Table) -> object:
    """Return all that a plan depends on, apart from what a running game's message shows."""
    waits = [
        (seat, wait, player.quiet_hours)
        for seat, player in enumerate(table.players)
        if (wait := unwatched_wait(table, seat))
    ]
    clocks_from = table.clocks_from if waits else None
    seated = [player.id for player in table.players]
    phase = table.stage, table.pause, table.is_evening_over
    inline = table.sharing.inline_messages and (table.sharing.inline_messages, table.next_table)
    return phase, table.chat, inline, seated, alerts_for(table), waits, clocks_from
