"""The screen of one table."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from core.engine.errors import Refused
from core.tables.errors import StorageUnavailable
from core.tables.evenings.view import evening_view
from core.tables.reasons import CANNOT_BE_OPENED, Reason
from core.tables.subscription import Subscription
from core.tables.table import OPEN_STAGES, Stage, Table
from core.tables.view import TableView
from webapp.protocol import Said, Update
from webapp.render import pages
from webapp.render.evening import spectator_zones
from webapp.render.teaching.reveal import face_up_log
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones, table_zones
from webapp.screens.absence import Absence
from webapp.screens.advice import Coaching
from webapp.screens.base import Page, Screen, Unavailable
from webapp.screens.membership import Admission
from webapp.screens.onward import Onward
from webapp.screens.result import Result
from webapp.screens.talk import Hearing
from webapp.screens.unavailable import UnavailableScreen
from webapp.site import Site

LOG_LINES = 40
"""How many lines of the log a fresh page is given."""


class TableScreen(Screen):
    """A table from its lobby to its result, as one player or spectator sees it."""

    def __init__(self, site: Site, page: Page, subscription: Subscription, hearing: Hearing) -> None:
        self._site = site
        self._page = page
        self._subscription = subscription
        self._shared = site.shared_tables.of(subscription)
        self._absence = Absence(self._shared, page)
        self._hearing = hearing
        self._coaching = Coaching(site.tables.archive, subscription, page)
        self._onward = Onward(site.tables, page, subscription)
        self._admission = Admission(site, page)
        self._result = Result(site, page, subscription, self._admission)
        self._is_newcomer: bool | None = None
        self._is_visible = False
        self._last_logged = 0
        """The number of the last journal entry that the page's log has."""

    @property
    def table(self) -> Table:
        return self._subscription.table

    @property
    def may_wait(self) -> bool:
        return self.table.stage is not Stage.PLAYING or self._absence.has_ended

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        if self._subscription.is_damaged:
            raise Unavailable(Reason.DAMAGED)
        sheet = await self._read(viewer) if self.may_wait else {}

        # Nothing is awaited from here on, so that the whole update shows one version of the table.
        public, language = self._shared.public, viewer.language
        view, last_entry = public.views.of(self._page.person.id), public.table.journal_length
        go = "" if view.stage in OPEN_STAGES else self._result.latest.dealt_into() or ""
        if go and not afresh and last_entry == self._last_logged:
            return Update({}, seen=last_entry, go=go)
        update = Update(
            self._zones(view, viewer), seen=last_entry, offers=view.offers, clocks=view.countdowns, go=go
        )
        update.zones.update(sheet, onward=self._onward.offer(language))
        if self._site.accounts:
            update.zones["photos"] = public.roster.photos
        if afresh:
            update.lines = self._shared.past_lines(self._subscription.recent, language)[-LOG_LINES:]
        elif last_entry > self._last_logged:
            update.lines, update.remarks = public.story(self._last_logged, language)
            update.has_won = view.result is not None and _has_won(view)
        self._absence.note_stand_in(view, since=last_entry if afresh else self._last_logged)
        self._last_logged = last_entry
        return update

    async def set_visible(self, visible: bool) -> None:
        if visible == self._is_visible:
            return
        self._is_visible = visible
        if visible:
            self._absence.end()
            self._onward.look_up()
            self._page.refresh()
        else:
            self._absence.begin()
        await self._site.tables.count_in_view(
            self.table.id, self._page.person, 1 if visible else -1, self._page.acks.last_before_silence
        )

    async def ask_advice(self) -> None:
        await self._coaching.ask()

    def dismiss_advice(self) -> None:
        self._coaching.dismiss()

    async def log(self, viewer: Viewer) -> Zones:
        steps = await self._site.tables.replays.steps(self.table)
        return face_up_log(self.table.game, steps, self._shared.names, viewer.language)

    def take_remarks(self, viewer: Viewer) -> list[Said]:
        return self._hearing.take_remarks(viewer.language)

    async def close(self) -> None:
        """Stop whatever the screen has started."""
        self._admission.close()
        await self._onward.close()
        await self._result.latest.close()

    async def _read(self, viewer: Viewer) -> Zones:
        """Read what the table's stage needs from the database, and give any sheet on an absence."""
        if self.table.stage is Stage.LOBBY and self._is_newcomer is None:
            await self._ask_if_newcomer()
        sheet = await self._absence.sheet(viewer) if self._absence.has_ended else {}
        if self.table.stage not in OPEN_STAGES:
            await self._result.read()
        return sheet

    async def _ask_if_newcomer(self) -> None:
        # A lobby can do without the offer of a lesson.
        with suppress(StorageUnavailable):
            has_played = await self._site.tables.archive.has_played(
                self._page.person.id, self.table.game_name
            )
            self._is_newcomer = not has_played

    def _zones(self, view: TableView, viewer: Viewer) -> Zones:
        language = viewer.language
        match view.stage:
            case Stage.PLAYING:
                zones = table_zones(view, viewer)
                zones.update(self._coaching.zones(view, language))
                if view.me is None:
                    zones.update(self._spectators_buttons(language))
            case Stage.OVER:
                zones = self._result.zones(view, viewer)
            case Stage.CLOSED:
                return self._result.zones(view, viewer)
            case Stage.LOBBY:
                link, may_sit = self._site.auth.link_to(view.id), self._admission.may_sit_at(self.table)
                own = evening_view(self.table, self._page.person.id)
                return pages.lobby_zones(
                    pages.LobbyPage(view, own, link, may_sit, bool(self._is_newcomer)), viewer
                )
        zones["talk"] = self._hearing.tray(self._shared.public.roster.speakers, language)
        return zones

    def _spectators_buttons(self, language: str) -> Zones:
        evening = self.table.evening
        is_waiting = evening is not None and evening.is_waiting(self._page.person.id)
        return spectator_zones(is_waiting, self._admission.may_sit_at(self.table), language)


def _has_won(view: TableView) -> bool:
    winners = [finish.seat for finish in view.result or () if finish.place == 1]
    return view.me is not None and view.me.seat in winners


@asynccontextmanager
async def open_table(site: Site, page: Page) -> AsyncIterator[Screen]:
    """Open the screen of the table that the page's target names, and count the person as present."""
    async with AsyncExitStack() as stack:
        try:
            subscription = await stack.enter_async_context(site.tables.watch(page.target, page.refresh))
        except Refused as refusal:
            if refusal.reason not in CANNOT_BE_OPENED:
                raise
            screen: Screen = UnavailableScreen(Reason(refusal.reason))
        else:
            hearing = Hearing(subscription, page, site.auth.secret)
            stack.enter_context(site.tables.talk.listen(subscription.table.id, hearing.hear))
            screen = TableScreen(site, page, subscription, hearing)
            stack.push_async_callback(screen.close)
        stack.push_async_callback(screen.set_visible, False)
        await screen.set_visible(page.hello.visible)
        yield screen
