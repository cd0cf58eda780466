"""Keeping track of what a player missed at a table, so as to show it when they come back."""

from core.tables.table import Control, Stage
from core.tables.view import TableView
from webapp.render import away, pages
from webapp.render.shared import SharedTable
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones
from webapp.screens.base import Page


class Absence:
    """The part of the journal that one page's person has not had in view, or that a stand-in played.

    Each moment is kept as the number of the last journal entry before it.
    """

    def __init__(self, shared: SharedTable, page: Page) -> None:
        self._shared = shared
        self._person = page.person.id
        self._hidden_since = _last_seen(shared, page)
        self._missed_since: int | None = None
        """The start of an absence that has ended, until its sheet is made."""
        self._stood_in_since: int | None = None
        shared.acks[page.person.id] = page.acks

    def begin(self) -> None:
        """Note that the page has gone out of view."""
        self._hidden_since = self._shared.table.journal_length

    def end(self) -> None:
        """Note that the page is in view, so that the next sheet covers the time that it was not."""
        self._missed_since = self._hidden_since

    def note_stand_in(self, view: TableView, since: int) -> None:
        """Note when a computer took the viewer's seat, if one has it and that is not known yet."""
        if self._stood_in_since is None and view.me and view.me.control is not Control.PERSON:
            self._stood_in_since = since

    @property
    def has_ended(self) -> bool:
        """Whether the person is back at the page, or back in their seat, and has yet to get the sheet."""
        return self._missed_since is not None or (self._stood_in_since is not None and self._has_seat_back())

    async def sheet(self, viewer: Viewer) -> Zones:
        """The sheet for an absence that has ended. It is empty unless there were moves or cards to miss."""
        was_away, table = self._missed_since is not None, self._shared.table
        since = min(start for start in (self._missed_since, self._stood_in_since) if start is not None)
        self._missed_since = self._stood_in_since = None
        if table.stage is not Stage.PLAYING:
            return {}

        seat = table.seat_of(self._person)
        entries = await self._shared.entries_after(since)
        glimpses = away.glimpses_of(table.game, seat, entries)
        if not (was_away or glimpses):
            return {}
        missed = away.summarise(self._shared.past_lines(entries, viewer.language), glimpses)
        return pages.away_sheet(missed, seat, table.names, viewer) if missed else {}

    def _has_seat_back(self) -> bool:
        table = self._shared.table
        seat = table.seat_of(self._person)
        return seat is not None and table.players[seat].control is Control.PERSON


def _last_seen(shared: SharedTable, page: Page) -> int | None:
    """The last journal entry that a new page's person has had in view, as far as anybody knows."""
    seat = shared.table.seat_of(page.person.id)
    if page.hello.seen is not None or seat is None:
        return page.hello.seen
    player = shared.table.players[seat]
    if not player.watching:
        # Whoever opens a game for the first time has missed nothing, unless it was played for them.
        return player.seen or (1 if player.stand_in_moves else None)
    # Their earlier page may have lost its signal too lately for the server to know.
    earlier = shared.acks.get(page.person.id)
    return earlier.confirmed if earlier else None
