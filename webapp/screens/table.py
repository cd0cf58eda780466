"""The screen of one table."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from core.engine.errors import Refused
from core.tables.errors import StorageUnavailable
from core.tables.evenings.view import evening_view
from core.tables.history.archive import Ending
from core.tables.history.ratings import RatingChange
from core.tables.reasons import CANNOT_BE_OPENED, Reason
from core.tables.subscription import Subscription
from core.tables.table import OPEN_STAGES, Stage, Table
from core.tables.view import TableView
from webapp.protocol import LogLine, Said, Update
from webapp.records import record_path
from webapp.render import pages
from webapp.render.evening import EveningPage, ScorePage, spectator_zones, with_foot
from webapp.render.teaching.reveal import face_up_log
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones, table_zones
from webapp.screens.absence import Absence
from webapp.screens.advice import Coaching
from webapp.screens.base import Page, Screen, Unavailable
from webapp.screens.evening import LatestTable
from webapp.screens.membership import Admission
from webapp.screens.onward import Onward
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
        self._latest = LatestTable(site.tables, page, subscription)
        self._onward = Onward(site.tables, page, subscription)
        self._admission = Admission(site, page)
        self._result: tuple[pages.ResultPage, Viewer, Zones] | None = None
        self._is_newcomer: bool | None = None
        self._rating_changes: tuple[RatingChange, ...] | None = None
        self._is_visible = False
        self._last_logged = 0
        """The number of the last journal entry that the page's log has."""

    @property
    def table(self) -> Table:
        return self._subscription.table

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        if self._subscription.is_damaged:
            raise Unavailable(Reason.DAMAGED)
        if self.table.stage is Stage.LOBBY and self._is_newcomer is None:
            await self._ask_if_newcomer()
        sheet = await self._absence.sheet(viewer)
        ending = await self._shared.ending() if self.table.stage is Stage.OVER else None
        if ending and self._rating_changes is None:
            self._rating_changes = await self._site.tables.stats.rating_changes(
                self.table, self._page.person.id
            )
        evening = None if self.table.stage in OPEN_STAGES else await self._evening()

        # Nothing is awaited from here on, so that the whole update shows one version of the table.
        view, last_entry = self._shared.view_of(self._page.person.id), self.table.journal_length
        zones = self._zones(view, ending, evening, viewer) | sheet | self._photos(viewer.language)
        zones |= self._onward.zones(viewer.language)
        lines = self._log_lines(viewer.language, afresh)
        update = Update(zones, seen=last_entry, lines=lines, offers=view.offers, clocks=view.countdowns)
        update.go = self._latest.dealt_into() or ""
        if not afresh and last_entry > self._last_logged:
            update.remarks = self._hearing.from_computers(self._last_logged, viewer.language)
            update.has_won = _has_won(view)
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
        await self._latest.close()

    async def _ask_if_newcomer(self) -> None:
        # A lobby can do without the offer of a lesson.
        with suppress(StorageUnavailable):
            has_played = await self._site.tables.archive.has_played(
                self._page.person.id, self.table.game_name
            )
            self._is_newcomer = not has_played

    async def _evening(self) -> EveningPage | None:
        """What an ended table shows of its evening. One that closed before any game was played has none."""
        if self.table.stage is Stage.CLOSED and self.table.follows is None:
            return None
        await self._latest.catch_up()
        table, latest, person = self.table, self._latest.table, self._page.person.id
        holder = latest if latest.evening_id == table.evening_id else table
        moments = (
            await self._shared.best_moments(holder.evening) if holder.evening and holder.has_podium else ()
        )
        has_sat = table.has_had(person) or latest.has_had(person)
        last_game = holder.evening.last_tables[-1:] if holder.evening else ()
        own = evening_view(holder, person)
        return EveningPage(
            score=ScorePage(
                own.scoreboard, moments, None if table.id in (holder.id, *last_game) else holder.id
            ),
            latest=own if holder is latest else evening_view(latest, person),
            has_sat=has_sat,
            may_sit=has_sat or (not latest.is_evening_over and self._admission.may_sit_at(latest)),
        )

    def _zones(
        self, view: TableView, ending: Ending | None, evening: EveningPage | None, viewer: Viewer
    ) -> Zones:
        table, language = self.table, viewer.language
        match view.stage:
            case Stage.LOBBY:
                link, may_sit = self._site.auth.link_to(view.id), self._admission.may_sit_at(table)
                own = evening_view(table, self._page.person.id)
                page = pages.LobbyPage(view, own, link, may_sit, bool(self._is_newcomer))
                return pages.lobby_zones(page, viewer)
            case Stage.PLAYING:
                zones = table_zones(view, viewer) | self._hearing.tray(self._shared.names, language)
                zones |= self._coaching.zones(view, language)
                return zones if view.me else zones | self._spectators_buttons(language)
            case Stage.OVER:
                assert ending is not None
                assert evening is not None
                result = pages.ResultPage(
                    view,
                    ending,
                    evening.score,
                    self._record_path(view),
                    rating_changes=self._rating_changes or (),
                )
                zones = with_foot(self._result_zones(result, viewer), evening, language)
                return zones | self._hearing.tray(self._shared.names, language)
            case Stage.CLOSED:
                return pages.closed_zones(view, evening, viewer)

    def _result_zones(self, result: pages.ResultPage, viewer: Viewer) -> Zones:
        """The result, rendered again only if it has changed, and not whenever somebody gets ready."""
        if self._result is None or self._result[:2] != (result, viewer):
            self._result = result, viewer, pages.result_zones(result, viewer)
        return self._result[2]

    def _spectators_buttons(self, language: str) -> Zones:
        evening = self.table.evening
        is_waiting = evening is not None and evening.is_waiting(self._page.person.id)
        return spectator_zones(is_waiting, self._admission.may_sit_at(self.table), language)

    def _photos(self, language: str) -> Zones:
        if self._site.accounts is None:
            return {}
        return {"photos": self._shared.photos(self._site.auth.secret, language)}

    def _log_lines(self, language: str, afresh: bool) -> list[LogLine]:
        if afresh:
            return self._shared.past_lines(self._subscription.recent, language)[-LOG_LINES:]
        return self._shared.new_lines(self._last_logged, language)

    def _record_path(self, view: TableView) -> str | None:
        """The link to the game's record, for somebody who sat in it, until the journal is pruned."""
        if view.me is None or not self._subscription.recent:
            return None
        return record_path(self.table, view.me.seat, self._site.auth.secret)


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
