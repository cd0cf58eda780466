"""Giving an open table that an earlier release stored the deadlines that it lacks."""

from msgspec.structs import replace

from core.tables import deadlines, votes
from core.tables.table import OPEN_STAGES, Player, Table

MARK = '"idle_since":'
"""A text that is in every snapshot that needs no upgrade."""


def upgraded(table: Table, now: float) -> Table:
    """The table with its idle time and any vote counted from now, so that the upgrade ends nothing."""
    if table.idle_since is not None or table.stage not in OPEN_STAGES:
        return table
    table = replace(_within_reach(table, table.pause.since if table.pause else now), idle_since=now)
    if any(player.wants_to_stop for player in table.players):
        return votes.drop_if_decided(votes.call(table, now))
    return table


def _within_reach(table: Table, now: float) -> Table:
    """Pull in deadlines that lie further off than any rule sets them.

    After the system's clock was set back, the first release put them off again at every change.
    """

    def at_most(moment: float | None, seconds: float = 0) -> float | None:
        return None if moment is None else min(moment, now + seconds)

    def healed(player: Player) -> Player:
        wait = player.wait and replace(player.wait, since=min(player.wait.since, now))
        return replace(player, wait=wait, think_at=at_most(player.think_at, max(deadlines.REACTING)))

    timer = table.game.timer(table.state) if table.timer_ends else None
    return replace(
        table,
        players=tuple(map(healed, table.players)),
        opened_at=min(table.opened_at, now),
        host_awaited_since=at_most(table.host_awaited_since),
        clocks_from=min(table.clocks_from, now + deadlines.TIME_TO_OPEN),
        timer_ends=at_most(table.timer_ends, timer.seconds if timer else 0),
    )
