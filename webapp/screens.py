"""What one page is looking at, and how much of it the page has been sent."""

from dataclasses import dataclass

from core.tables import lobby
from core.tables.archive import Ending
from core.tables.people import Person
from core.tables.service import Tables
from core.tables.table import Stage, Table
from core.tables.view import TableView
from webapp import rendering
from webapp.doors import Door
from webapp.messages import Update
from webapp.reader import Reader
from webapp.records import record_path
from webapp.rendering import TablePage
from webapp.rooms import Room
from webapp.zones import Shown, scene_of

LOG_LINES = 40
# One missed line is on show under the pile anyway.
FEWEST_LINES_AWAY = 2


@dataclass
class TableScreen:
    room: Room
    person: Person
    tables: Tables
    door: Door
    away_since: int | None = None
    """Set it to have the lines after this one retold."""
    sent_line: int | None = None
    """`None` sends the log afresh."""

    async def update(self, reader: Reader, shown: Shown) -> Update:
        is_over = self.room.live.table.stage is Stage.OVER
        ending = await self.room.ending(self.tables.archive) if is_over else None
        table, view = self.room.live.table, self.room.views().of(self.person.id)
        if table.stage is Stage.PLAYING:
            zones = shown.outdated(scene_of(view, reader))
        elif table.stage is Stage.OVER:
            zones = shown.outdated(scene_of(view, reader))
            zones["screen"] = rendering.result(self._page(table, view, ending), reader)
        else:
            zones = rendering.undealt_zones(self._page(table, view), reader)

        language = reader.language
        if self.sent_line is None:
            lines = self.room.retold(0, language)[-LOG_LINES:]
        else:
            lines = self.room.news(self.sent_line, language)
        self.sent_line = table.lines

        zones = shown.changes(zones)
        if self.away_since is not None:
            missed = self.room.retold(self.away_since, language)
            if len(missed) >= FEWEST_LINES_AWAY and table.stage is Stage.PLAYING:
                zones["away"] = rendering.away_sheet(missed, reader)
            self.away_since = None
        return Update(zones, seen=table.lines, lines=lines, offers=view.offers, clocks=view.countdowns)

    def _page(self, table: Table, view: TableView, ending: Ending | None = None) -> TablePage:
        seat = table.seat_of(self.person.id)
        has_record = seat is not None and table.stage is Stage.OVER and bool(self.room.live.recent)
        return TablePage(
            table=view,
            link=self.door.link_to(table.id),
            may_join=lobby.may_join_from(table, self.person, chat=None),
            ending=ending,
            record_path=record_path(table, seat or 0, self.door.secret) if has_record else None,
        )
