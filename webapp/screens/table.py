"""What one page is looking at, and how much of it the page has been sent."""

from dataclasses import dataclass

from core.tables.commands import lobby
from core.tables.history.archive import Ending
from core.tables.people.identity import Person
from core.tables.service import Tables
from core.tables.table import Control, Stage, Table
from core.tables.view import TableView
from webapp.auth.providers import Authenticator
from webapp.protocol import Update
from webapp.records import record_path
from webapp.render import away, pages
from webapp.render.pages import TablePage
from webapp.render.shared import SharedTable
from webapp.render.viewer import Viewer
from webapp.render.zones import SentZones, Zones, table_zones

LOG_LINES = 40


@dataclass
class TableScreen:
    shared: SharedTable
    person: Person
    tables: Tables
    auth: Authenticator
    away_since: int | None = None
    """Set it to have the lines after this one retold."""
    sent_line: int | None = None
    """`None` sends the log afresh."""
    stood_in_since: int | None = None
    """While a computer plays the viewer's seat, the last line of which they have been told everything."""

    async def update(self, viewer: Viewer, shown: SentZones) -> Update:
        is_over = self.shared.subscription.table.stage is Stage.OVER
        ending = await self.shared.ending(self.tables.archive) if is_over else None
        missed = await self._missed(viewer)
        table, view = self.shared.subscription.table, self.shared.views().of(self.person.id)
        if table.stage is Stage.PLAYING:
            zones = table_zones(view, viewer)
        elif table.stage is Stage.OVER:
            zones = table_zones(view, viewer)
            zones["screen"] = pages.result(self._page(table, view, ending), viewer)
        else:
            zones = pages.undealt_zones(self._page(table, view), viewer)

        language = viewer.language
        if self.sent_line is None:
            lines = self.shared.retold(0, language)[-LOG_LINES:]
        else:
            lines = self.shared.news(self.sent_line, language)
        if self.stood_in_since is None and view.me and view.me.control is not Control.PERSON:
            self.stood_in_since = self.sent_line or table.journal_length
        self.sent_line = table.journal_length

        zones = shown.changes(zones) | missed
        return Update(
            zones, seen=table.journal_length, lines=lines, offers=view.offers, clocks=view.countdowns
        )

    async def _missed(self, viewer: Viewer) -> Zones:
        """The sheet for somebody who is back at the page, or back in a seat whose stand-in saw cards."""
        table = self.shared.subscription.table
        seat, since = table.seat_of(self.person.id), self.away_since
        has_seat_back = seat is not None and table.players[seat].control is Control.PERSON
        was_away = since is not None
        if self.stood_in_since is not None and (was_away or has_seat_back):
            since = self.stood_in_since if since is None else min(since, self.stood_in_since)
            self.stood_in_since = None
        self.away_since = None
        if since is None or table.stage is not Stage.PLAYING:
            return {}

        lines = await self.shared.lines_after(since, self.tables.archive)
        glimpses = away.glimpses_of(table.game, seat, lines)
        missed = away.worth_telling(self.shared.told(lines, viewer.language), glimpses)
        if missed is None or not (was_away or glimpses):
            return {}
        return {"away": pages.away_sheet(missed, seat, table.names, viewer)}

    def _page(self, table: Table, view: TableView, ending: Ending | None = None) -> TablePage:
        seat = table.seat_of(self.person.id)
        has_record = seat is not None and table.stage is Stage.OVER and bool(self.shared.subscription.recent)
        return TablePage(
            table=view,
            link=self.auth.link_to(table.id),
            may_join=lobby.may_join_from(table, self.person, chat=None),
            ending=ending,
            record_path=record_path(table, seat or 0, self.auth.secret) if has_record else None,
        )
