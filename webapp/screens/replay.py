"""The screen of a finished game's replay."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from core.engine.errors import Refused
from core.engine.seats import Seat
from core.engine.teaching.advice import Advice
from core.tables.links import read_replay_target, replay_target
from core.tables.reasons import Reason
from core.tables.replays.advice import advice_at
from core.tables.replays.replay import Replay
from core.tables.runtime.computers import thinking_threads
from core.tables.subscription import Subscription
from core.tables.table import Stage, TableId
from webapp.protocol import Update
from webapp.render.evening import next_game_banner
from webapp.render.teaching.replay import ReplayPage, replay_log, replay_zones, step_animation
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones
from webapp.screens.base import Page, Screen
from webapp.screens.evening import LatestTable
from webapp.screens.unavailable import UnavailableScreen
from webapp.site import Site


class ReplayScreen(Screen):
    """One step of a replay at a time. It has no `table`, so no command reaches the game's."""

    def __init__(self, site: Site, page: Page, subscription: Subscription, replay: Replay) -> None:
        self._site = site
        self._page = page
        self._shared = site.shared_tables.of(subscription)
        self._latest = LatestTable(site.tables, page, subscription)
        self._replay = replay
        # A page that has lost its socket goes on from where it was.
        self._number = min(max(page.hello.seen or 0, 0), replay.last)
        self._eyes: Seat | None = None
        self._shown = self._number
        self._expected_at: TableId | None = None
        """The last lobby that has waited for the person while this page was open."""

    def seek(self, step: int, eyes: Seat | None) -> None:
        if not 0 <= step <= self._replay.last or eyes not in (None, *range(len(self._shared.names))):
            raise Refused(Reason.NOT_UNDERSTOOD)
        self._number, self._eyes = step, eyes
        self._page.refresh()

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        if self._shared.table.seat_of(self._page.person.id) is not None:
            await self._latest.catch_up()
        page = self._current()
        zones = replay_zones(page, await self._advice(page), viewer)
        zones |= self._banner(viewer.language)
        if self._site.accounts:
            zones["photos"] = self._shared.public.roster.photos
        is_next = not afresh and page.number == self._shown + 1
        self._shown = page.number
        lines = [step_animation(page, viewer.language)] if is_next else []
        return Update(zones, seen=page.number, lines=lines, go=self._latest.dealt_into() or "")

    async def close(self) -> None:
        """Stop following the evening."""
        await self._latest.close()

    async def log(self, viewer: Viewer) -> Zones:
        return replay_log(self._current(), viewer.language)

    def _banner(self, language: str) -> Zones:
        latest, person = self._latest.table, self._page.person.id
        if is_expected := person in latest.expected:
            self._expected_at = latest.id
        is_dealt = latest.id == self._expected_at and latest.stage is Stage.PLAYING
        if is_expected or (is_dealt and latest.seat_of(person) is None):
            return next_game_banner(latest.game, is_dealt, self._shared.table.id, language)
        return {}

    def _current(self) -> ReplayPage:
        table = self._shared.public.views.of(self._page.person.id)
        link = self._site.auth.link_to(replay_target(table.id, self._replay.key))
        return ReplayPage(self._replay, table, self._number, self._eyes, link)

    async def _advice(self, page: ReplayPage) -> Advice | None:
        """The advice at a move that the viewer made, while they look from their own seat."""
        if not page.is_own_side or page.step.seat != page.near_seat:
            return None
        return await asyncio.get_running_loop().run_in_executor(
            thinking_threads(), advice_at, self._replay, page.number, page.near_seat
        )


@asynccontextmanager
async def open_replay(site: Site, page: Page) -> AsyncIterator[Screen]:
    """Open the replay that the page's target names, or else say why it cannot be had."""
    table_id, key = read_replay_target(page.target)
    async with AsyncExitStack() as stack:
        try:
            replay = await site.tables.replays.open(await site.tables.get(table_id), page.person.id, key)
            # The names are the table's, and change when somebody is forgotten.
            subscription = await stack.enter_async_context(site.tables.watch(table_id, page.refresh))
        except Refused as refusal:
            if refusal.reason is Reason.TRY_AGAIN:
                raise
            screen: Screen = UnavailableScreen(Reason(refusal.reason))
        else:
            screen = ReplayScreen(site, page, subscription, replay)
            stack.push_async_callback(screen.close)
        yield screen
