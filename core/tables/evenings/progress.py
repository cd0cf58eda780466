"""What any change to a table means for its evening: a deal once all are ready, and a score at the end."""

from msgspec.structs import replace

from core.tables import deadlines
from core.tables.commands import lobby, play
from core.tables.commands.base import Change, Context
from core.tables.evenings import score
from core.tables.table import OPEN_STAGES, Closing, Player, Stage, Table


def follow_up(before: Table, change: Change, context: Context) -> Change:
    """Add to a command's change whatever it brings about for the evening."""
    table = change.table
    if table.stage is Stage.LOBBY:
        return deal_if_ready(table, context) if before.expected else Change(_seat_waiting(table, context.now))
    if before.stage in OPEN_STAGES and table.stage not in OPEN_STAGES:
        return replace(change, table=_between_games(table, context.now))
    return change


def deal_if_ready(table: Table, context: Context) -> Change:
    """Seat those who are waiting, as far as there is room, and deal if nobody is left to wait for."""
    table, seats = _seat_waiting(table, context.now), table.game.seats
    is_ready = len(table.people) == seats[-1] or (not table.expected and len(table.players) in seats)
    return play.deal(table, context) if is_ready and not table.host_deals else Change(table)


def _seat_waiting(table: Table, now: float) -> Table:
    for person in table.evening.waiting if table.evening else ():
        if lobby.has_room_for(table, person.id):
            table = lobby.with_player_seated(table, Player(person.id, person.name, joined_at=now))
    return table


def _between_games(table: Table, now: float) -> Table:
    """Count a table that has just ended, and give its evening a while to choose the next game."""
    assert table.evening
    evening = score.with_game(table.evening, table) if table.stage is Stage.OVER else table.evening
    if not evening.games or table.closing is Closing.CHAT_GONE:
        return replace(table, evening=evening)
    idle_since = table.opened_at if table.closing is Closing.NEVER_STARTED else now
    return replace(table, evening=replace(evening, ends_at=idle_since + deadlines.evening_life(table)))
