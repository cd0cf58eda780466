"""One table's whole plan."""

import dataclasses
from dataclasses import dataclass

from msgspec.structs import replace

from tgbot.outbox.planning import alerts, deletions, evening, inline, regulars, result, table_message, turns
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.state import SentMessages

_UPDATES = (
    evening.pass_to_next_table,
    turns.retire_outdated,
    deletions.drop_unreachable,
    result.close_if_told,
)
_PLANNERS = (
    turns.calls,
    deletions.calls,
    result.calls,
    table_message.calls,
    inline.calls,
    evening.calls,
    alerts.calls,
    regulars.calls,
)


@dataclass(frozen=True)
class Plan:
    """All that is to be done for a table, now or later, unless it changes first."""

    sent: SentMessages
    """The table's sent messages, brought up to date with the table."""
    calls: tuple[PlannedCall, ...]
    expires_at: float | None
    """When the passing of time alone calls for a new plan."""


def plan(context: TableContext) -> Plan:
    """Work out the calls that a table needs. Equal contexts give equal plans."""
    if context.table.evening is None:
        return Plan(context.sent, (), None)  # The table that has the evening now has its messages too.
    for update in _UPDATES:
        context = dataclasses.replace(context, sent=update(context))
    calls = tuple(call for planner in _PLANNERS for call in planner(context))
    retries = {call.key: call.retry for call in calls if call.key in context.sent.retries}
    return Plan(replace(context.sent, retries=retries), calls, turns.first_expiry(context.sent))
