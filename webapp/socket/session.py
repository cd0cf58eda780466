"""One signed-in page: carrying out what it asks, and keeping it up to date."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.games import GAMES
from core.i18n import texts_in
from core.narration import tell_refusal
from core.storage.database import StorageUnavailable
from core.storage.queries.people import Profile
from core.tables.commands import lobby
from core.tables.commands.base import Actor, Command
from core.tables.links import HELP_PREFIX
from core.tables.people.identity import Person
from core.tables.people.profiles import language_of
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES, Pace, Stage, Table
from core.tables.view import TableView, view_of
from webapp import protocol
from webapp.acks import Acks
from webapp.protocol import Answer, Hello, Outgoing, Request, Update, Welcome
from webapp.render import pages
from webapp.render.shared import SharedTable
from webapp.render.viewer import Viewer
from webapp.render.zones import SentZones, Zones
from webapp.screens.table import TableScreen
from webapp.site import Site

HOME = "home"
COMPUTERS_TO_START_WITH = 2
REDRAW_AFTER = 3

log = logging.getLogger(__name__)


class Session:
    def __init__(self, site: Site, person: Person, profile: Profile) -> None:
        self.acks = Acks()
        self._site = site
        self._tables = site.tables
        self._person = person
        self._viewer = self._viewer_with(profile)
        self._target = HOME
        self._screen: TableScreen | None = None
        self._notice = Reason.NO_SUCH_TABLE.value
        self._visible = False
        self._hidden_at: int | None = None
        self._known_rematch: str | None = None
        self._shown: SentZones | None = None
        self._is_outdated = True
        self._redraw: asyncio.TimerHandle | None = None
        self._answers: list[Answer] = []
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def looking_at(self, target: str, hello: Hello) -> AsyncIterator[None]:
        """`target` is a table's id, a help page or `HOME`."""
        self._target = target
        async with AsyncExitStack() as stack:
            if target == HOME:
                await self._watch_own_tables(stack)
            elif self._help_game() is None:
                await self._watch(stack, hello)
            self._changed.set()
            yield

    async def news(self) -> list[Outgoing]:
        """Wait until there is something to send. Changes that a slow page missed come as one."""
        await self._changed.wait()
        self._changed.clear()
        answers, self._answers = self._answers, []
        if not self._is_outdated:
            return [*answers]
        self._is_outdated = False
        if self._shown:
            return [await self._update(self._shown, answers), *self._follow_rematch()]

        viewer, shown = self._viewer, SentZones()
        self._shown = shown
        if self._screen:
            self._screen.sent_line = None
        frame = shown.changes(pages.frame(viewer))
        update = await self._update(shown, answers)
        update.zones = frame | update.zones
        return [Welcome(self._site.build, viewer.language), update, *self._follow_rematch()]

    async def answer(self, request: Request, round_trip: float) -> None:
        try:
            answer = await self._carry_out(request, Actor(self._person, round_trip=round_trip))
        except Refused as refusal:
            return self.refuse(request.id, refusal)
        except StorageUnavailable:
            return self.refuse(request.id, Refused(Reason.TRY_AGAIN))
        except Exception:
            log.exception("Table %s failed to carry out a command", self._target)
            return self.refuse(request.id, Refused(Reason.TRY_AGAIN))
        return self._send(answer)

    def refuse(self, request_id: str, refusal: Refused) -> None:
        game = self._screen.shared.subscription.table.game_name if self._screen else None
        self._send(Answer(request_id, refusal=tell_refusal(refusal, game, texts_in(self._viewer.language))))

    def _viewer_with(self, profile: Profile) -> Viewer:
        in_telegram = self._site.auth.is_telegram
        can_be_notified = bool(profile.reachable) or not in_telegram
        return Viewer(language_of(profile), profile.chosen_language, in_telegram, can_be_notified)

    def _outdate(self) -> None:
        self._is_outdated = True
        self._changed.set()

    @property
    def _table(self) -> Table:
        if self._screen is None:
            raise Refused(Reason.NO_SUCH_TABLE)
        return self._screen.shared.subscription.table

    def _send(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._changed.set()

    def _help_game(self) -> AnyGame | None:
        return (
            GAMES.get(self._target.removeprefix(HELP_PREFIX))
            if self._target.startswith(HELP_PREFIX)
            else None
        )

    async def _watch_own_tables(self, stack: AsyncExitStack) -> None:
        try:
            await stack.enter_async_context(self._tables.watch_person(self._person.id, self._outdate))
        except Refused:
            raise StorageUnavailable from None

    async def _watch(self, stack: AsyncExitStack, hello: Hello) -> None:
        try:
            subscription = await stack.enter_async_context(self._tables.watch(self._target, self._outdate))
        except Refused as refusal:
            if refusal.reason in (Reason.NO_SUCH_TABLE, Reason.DAMAGED):
                self._notice = refusal.reason.value
                return
            raise StorageUnavailable from None
        self._screen = TableScreen(
            self._site.shared_tables.of(subscription), self._person, self._tables, self._site.auth
        )
        self._known_rematch = subscription.table.rematch
        self._hidden_at = self._last_seen(self._screen.shared, hello)
        self._screen.shared.acks_by_person[self._person.id] = self.acks
        stack.push_async_callback(self._set_visible, False)
        await self._set_visible(hello.visible)

    def _last_seen(self, shared: SharedTable, hello: Hello) -> int | None:
        """The last journal line that this person has had in view, as far as anybody knows."""
        seat = shared.subscription.table.seat_of(self._person.id)
        if hello.seen is not None or seat is None:
            return hello.seen
        player = shared.subscription.table.players[seat]
        if not player.watching:
            # Whoever opens a game for the first time has missed nothing, unless it was played for them.
            return player.seen or (1 if player.stand_in_moves else None)
        # Their earlier page may have lost its signal too lately for the server to have noticed.
        earlier = shared.acks_by_person.get(self._person.id)
        return earlier.confirmed if earlier else None

    async def _set_visible(self, visible: bool) -> None:
        if self._screen is None or visible == self._visible:
            return
        self._visible = visible
        if visible:
            self._screen.away_since = self._hidden_at
            self._outdate()
        else:
            self._hidden_at = self._table.journal_length
        await self._tables.count_in_view(
            self._table.id, self._person, 1 if visible else -1, self.acks.last_before_silence
        )

    async def _update(self, shown: SentZones, answers: list[Answer]) -> Update:
        if self._screen is None:
            update = Update(shown.changes(await self._zones_without_table(self._viewer)))
        else:
            update = await self._table_update(self._screen, shown)
        update.now, update.answers = self._tables.clock.now(), answers
        return update

    async def _table_update(self, screen: TableScreen, shown: SentZones) -> Update:
        """A fault in drawing stays on this page, which says so and tries again. The table plays on."""
        subscription, viewer, notice = screen.shared.subscription, self._viewer, f"refused-{Reason.DAMAGED}"
        if not subscription.is_damaged:
            try:
                update = await screen.update(viewer, shown)
            except StorageUnavailable:
                raise
            except Exception:
                if self._redraw is None:
                    log.exception("A page at table %s could not be drawn", subscription.table.id)
                else:
                    self._redraw.cancel()
                self._redraw = asyncio.get_running_loop().call_later(REDRAW_AFTER, self._outdate)
                notice = "page-fault"
            else:
                self._redraw = None
                return update
        # Once it can be drawn, the page begins afresh.
        self._shown = None
        return Update(pages.unavailable_zones(texts_in(viewer.language)(notice), viewer))

    async def _zones_without_table(self, viewer: Viewer) -> Zones:
        if self._target == HOME:
            own = await self._tables.directory.tables_of(self._person.id)
            return pages.home_zones([view_of(table, self._person.id) for table in own], viewer)
        if game := self._help_game():
            return pages.help_zones(game, viewer)
        return pages.unavailable_zones(texts_in(viewer.language)(f"refused-{self._notice}"), viewer)

    def _follow_rematch(self) -> list[Outgoing]:
        if self._screen is None or self._table.rematch == self._known_rematch:
            return []
        self._known_rematch = self._table.rematch
        return [Answer("", go=self._known_rematch or "")]

    async def _carry_out(self, request: Request, actor: Actor) -> Answer:
        people = self._tables.people
        match request.command:
            case Command() as command:
                await self._tables.act(self._table.id, actor, command, request.id)
            case protocol.SetVisible(visible):
                await self._set_visible(visible)
            case protocol.FindWaitingTable():
                waiting = await self._waiting_table()
                return Answer(request.id, zones={"elsewhere": pages.elsewhere(waiting, self._viewer)})
            case protocol.Rematch():
                return Answer(request.id, go=(await self._tables.rematch(self._table.id, actor)).id)
            case protocol.OpenTable(game, with_computers):
                table_id = await self._open_table(_named(game), with_computers, actor, request.id)
                return Answer(request.id, go=table_id)
            case protocol.ShowHelp(game):
                house_rules = (
                    self._table.house_rules if self._screen and self._table.game_name == game else None
                )
                sheet = pages.help_sheet(_named(game), house_rules, self._viewer)
                return Answer(request.id, zones={"help": sheet})
            case protocol.ChooseLanguage(language):
                await people.choose_language(self._person.id, language)
                self._viewer, self._shown = self._viewer_with(await people.profile(self._person.id)), None
                self._outdate()
            case protocol.AllowWriting():
                self._viewer = self._viewer_with(await people.meet(self._person.id, None, reachable=True))
                self._outdate()
        return Answer(request.id)

    async def _waiting_table(self) -> TableView | None:
        """The table that somebody whose page was raised may have meant to open instead."""
        if self._target == HOME:
            return None
        here = self._screen.shared.subscription.table if self._screen else None
        is_busy_here = here is not None and here.stage in OPEN_STAGES
        for table in await self._tables.directory.tables_of(self._person.id):
            view = view_of(table, self._person.id)
            is_new = here is not None and table.stage is Stage.LOBBY and table.opened_at > here.opened_at
            if table.id != self._target and view.me and (view.me.awaited or is_new or not is_busy_here):
                return view
        return None

    async def _open_table(self, game: AnyGame, with_computers: bool, actor: Actor, request_id: str) -> str:
        if not with_computers:
            return (await self._tables.invite(game, self._person, request_id)).id
        # Computers do not mind waiting.
        table = await self._tables.open(game, self._person, pace=Pace.NO_CLOCK, command_id=request_id)
        for number in range(COMPUTERS_TO_START_WITH):
            await self._tables.act(table.id, actor, lobby.AddComputer(), f"{request_id}/{number}")
        return table.id


def _named(game: str) -> AnyGame:
    if game not in GAMES:
        raise Refused(Reason.NOT_UNDERSTOOD)
    return GAMES[game]
