"""What one page is looking at, and how much of it the page has been sent."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from core.tables import lobby
from core.tables.archive import Ending
from core.tables.command import Line
from core.tables.live import LiveTable
from core.tables.people import Person
from core.tables.service import Tables
from core.tables.table import Stage, Table
from core.tables.view import view_of
from webapp import rendering
from webapp.doors import Door
from webapp.messages import ShownLine, Update
from webapp.records import record_path
from webapp.rendering import Reader, TablePage

LOG_LINES = 40
# One missed line is on show under the pile anyway.
FEWEST_LINES_AWAY = 2


@dataclass
class TableScreen:
    live: LiveTable
    person: Person
    tables: Tables
    door: Door
    away_since: int | None = None
    """Set it to have the lines after this one retold."""
    sent_line: int | None = None
    """`None` sends the log afresh."""
    _ending: Ending | None = field(default=None, init=False)

    async def update(self, reader: Reader) -> Update:
        if self.live.table.stage is Stage.OVER and self._ending is None:
            self._ending = await self.tables.archive.ending(self.live.table)
        table = self.live.table
        page = self._page(table)
        zones = rendering.table_zones(page, reader)

        if self.sent_line is None:
            lines = self._shown(self.live.recent, reader, animated=False)[-LOG_LINES:]
        else:
            lines = self._shown(self._lines_after(self.sent_line), reader, animated=True)
        self.sent_line = table.lines

        if self.away_since is not None:
            missed = self._shown(self._lines_after(self.away_since), reader, animated=False)
            if len(missed) >= FEWEST_LINES_AWAY and table.stage is Stage.PLAYING:
                zones["away"] = rendering.away_sheet(missed, reader)
            self.away_since = None
        return Update(zones, seen=table.lines, lines=lines, offers=page.table.offers)

    def _page(self, table: Table) -> TablePage:
        seat = table.seat_of(self.person.id)
        has_record = seat is not None and table.stage is Stage.OVER
        return TablePage(
            table=view_of(table, self.person.id),
            link=self.door.link_to(table.id),
            may_join=lobby.may_join_from(table, self.person, chat=None),
            ending=self._ending,
            record_path=record_path(table, seat or 0, self.door.secret) if has_record else None,
        )

    def _lines_after(self, number: int) -> Iterable[Line]:
        return (line for line in self.live.recent if line.number > number)

    def _shown(self, lines: Iterable[Line], reader: Reader, animated: bool) -> list[ShownLine]:
        table = self.live.table
        shown = (
            rendering.shown_line(line.events, table.game_name, table.names, reader.language, animated)
            for line in lines
        )
        return [line for line in shown if line.html or line.events]
