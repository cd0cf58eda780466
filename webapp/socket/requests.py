"""Doing what a page asks."""

import logging
from dataclasses import replace
from typing import assert_never

from core.engine.errors import Refused
from core.tables.commands import lobby, play
from core.tables.commands.base import Actor, Command
from core.tables.errors import StorageUnavailable
from core.tables.evenings.commands import EveningCommand
from core.tables.games import game_named
from core.tables.lessons import deal_short_game
from core.tables.notifications.quiet_hours import choose_quiet_hours
from core.tables.people.quiet_hours import QuietHours
from core.tables.people.settings import with_changes
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, Pace, Stage, Table, TableId
from core.tables.view import TableView, view_of
from webapp import protocol
from webapp.protocol import Answer, SessionCommand, TableCommand
from webapp.render import pages
from webapp.render.language import NO_OFFER, offer_zones
from webapp.render.zones import Zones
from webapp.screens.lesson import LessonScreen
from webapp.screens.membership import is_member
from webapp.socket.session import Session

COMPUTERS_TO_START_WITH = 2

log = logging.getLogger(__name__)


class RequestHandler:
    """Turns one page's requests into calls on the tables, and answers each."""

    def __init__(self, tables: Tables, session: Session) -> None:
        self._tables = tables
        self._session = session
        self._person = session.page.person

    async def handle(
        self, request_id: str, command: TableCommand | SessionCommand, round_trip: float
    ) -> None:
        """Answer a request, whatever goes wrong. `round_trip` is the delay that a race allows for."""
        actor = Actor(self._person, round_trip=round_trip, opened_from=self._session.page.chat_instance)
        try:
            answer = await self._apply(request_id, command, actor)
        except Refused as refusal:
            self._session.refuse(request_id, refusal)
        except StorageUnavailable:
            self._session.refuse(request_id, Refused(Reason.TRY_AGAIN))
        except Exception:
            table = self._session.screen.table
            log.exception("A page's %s failed at table %s", type(command).__name__, table and table.id)
            self._session.refuse(request_id, Refused(Reason.TRY_AGAIN))
        else:
            self._session.answer(answer)

    async def _apply(self, request_id: str, command: TableCommand | SessionCommand, actor: Actor) -> Answer:
        session, answer = self._session, Answer(request_id)
        match command:
            case Command():
                await self._act(command, actor, request_id)
            case protocol.ChooseNext():
                answer.go = await self._choose_next(command, actor)
            case protocol.PrepareInvitation():
                answer.prepared = await self._prepare_invitation() or ""
            case protocol.OpenTable():
                answer.go = await self._open_table(command, actor, request_id)
            case protocol.ReadOn() | protocol.PlayShortGame():
                answer.go = await self._go_on_learning(command, request_id)
            case _ if isinstance(command, protocol.ScreenCommand):
                answer.zones = await self._ask_screen(command)
            case protocol.Say(saying):
                self._tables.talk.say(self._require_table(), self._person, saying)
            case protocol.FindWaitingTable():
                answer.zones = pages.elsewhere_banner(await self._waiting_table(), session.viewer)
            case protocol.TakeLanguageOffer():
                answer.zones = await self._language_offer()
            case protocol.ShowHelp(game):
                answer.zones = self._help_sheet(game)
            case _ if isinstance(command, protocol.MenuCommand):
                await self._choose(command)
                if isinstance(command, protocol.ChooseLanguage):
                    answer.zones = NO_OFFER
            case unknown:
                assert_never(unknown)
        return answer

    async def _choose(self, command: protocol.MenuCommand) -> None:
        """Store one of the person's preferences, and have the page show it."""
        session, people = self._session, self._tables.people
        match command:
            case protocol.ChooseLanguage(language):
                await people.choose_language(self._person.id, language)
                session.use_profile(await people.profile(self._person.id))
            case protocol.ChangeSettings(changes):
                await people.change_settings(self._person.id, changes)
                session.settings = with_changes(session.settings, changes)
            case protocol.SetQuietHours(start, hours):
                chosen = None if start is None else QuietHours(start, hours, session.page.hello.zone)
                session.use_profile(await choose_quiet_hours(self._tables, self._person, chosen))
            case protocol.AllowWriting():
                session.use_profile(await people.meet(self._person.id, None, reachable=True))
            case protocol.ShowPhoto(shown):
                await self._show_photo(shown)
            case protocol.TellOfTables(wanted):
                await self._tell_of_tables(wanted)
            case unknown:
                assert_never(unknown)

    async def _ask_screen(self, command: protocol.ScreenCommand) -> Zones:
        """Hand a command to the screen, and give the zones of any sheet that it answers with."""
        screen = self._session.screen
        match command:
            case protocol.SetVisible(visible):
                await screen.set_visible(visible)
            case protocol.AskAdvice():
                await screen.ask_advice()
            case protocol.DismissAdvice():
                screen.dismiss_advice()
            case protocol.Seek(step, eyes):
                screen.seek(step, eyes)
            case protocol.ShowLog():
                return await screen.log(self._session.viewer)
            case unknown:
                assert_never(unknown)
        return {}

    def _require_table(self) -> Table:
        table = self._session.screen.table
        if table is None:
            raise Refused(Reason.NO_SUCH_TABLE)
        return table

    async def _act(self, command: Command, actor: Actor, request_id: str) -> None:
        if isinstance(screen := self._session.screen, LessonScreen) and isinstance(command, play.Move):
            screen.play(command.move)
            return
        table = self._require_table()
        if isinstance(command, lobby.Seating) and table.chat and await self._is_new_member(table):
            actor = replace(actor, chat=table.chat.id)
        if isinstance(command, EveningCommand):
            await self._tables.evenings.act(table.id, actor, command)
        else:
            await self._tables.act(table.id, actor, command, request_id)

    async def _is_new_member(self, table: Table) -> bool:
        """Whether the person is in the table's group, though its evening does not know them."""
        return not table.has_had(self._person.id) and await is_member(
            self._session.site, self._session.page, table
        )

    async def _choose_next(self, command: protocol.ChooseNext, actor: Actor) -> str:
        """Choose the next game, and give its table if the page should go there now."""
        table = await self._tables.evenings.choose_next(
            self._require_table().id, actor, game_named(command.game), host_deals=command.set_up_first
        )
        has_to_look = command.set_up_first or table.stage is Stage.PLAYING
        return table.id if has_to_look and table.seat_of(self._person.id) is not None else ""

    async def _prepare_invitation(self) -> str | None:
        table, accounts = self._require_table(), self._session.site.accounts
        if accounts is None:
            return None
        return await accounts.invitations.prepare(table.id, self._person, self._session.viewer.language)

    async def _show_photo(self, shown: bool) -> None:
        accounts, here = self._session.site.accounts, self._session.screen.table
        if accounts is None:
            raise Refused(Reason.NOT_UNDERSTOOD)
        await accounts.photos.show(self._person, shown, here.id if here else None)
        self._session.use_profile(await self._tables.people.profile(self._person.id))

    async def _tell_of_tables(self, wanted: bool) -> None:
        table = self._require_table()
        if table.chat is None or (
            wanted and not (table.has_had(self._person.id) or await self._is_new_member(table))
        ):
            raise Refused(Reason.MEMBERS_ONLY)
        await self._tables.regulars.choose(table.chat.id, self._person.id, wanted)
        self._session.note_regular(wanted)

    async def _open_table(self, command: protocol.OpenTable, actor: Actor, request_id: str) -> TableId:
        game = game_named(command.game)
        if not command.with_computers:
            return (await self._tables.invite(game, self._person, request_id)).id
        # Computers do not mind waiting.
        table = await self._tables.open(game, self._person, pace=Pace.NO_CLOCK, command_id=request_id)
        for number in range(COMPUTERS_TO_START_WITH):
            await self._tables.act(table.id, actor, lobby.AddComputer(), f"{request_id}/{number}")
        return table.id

    async def _go_on_learning(
        self, command: protocol.ReadOn | protocol.PlayShortGame, request_id: str
    ) -> str:
        """Go on in a lesson or from it, and give the table that this leads to, if any."""
        screen = self._session.screen
        if not isinstance(screen, LessonScreen):
            raise Refused(Reason.NOT_UNDERSTOOD)
        if isinstance(command, protocol.PlayShortGame):
            return await deal_short_game(self._tables, game_named(screen.game_name), self._person, request_id)
        screen.read_on(command.at)
        return ""

    async def _language_offer(self) -> Zones:
        is_first = await self._tables.people.take_language_offer(self._person.id)
        return offer_zones(self._session.viewer.language) if is_first else {}

    def _help_sheet(self, game: str) -> Zones:
        table = self._session.screen.table
        house_rules = table.house_rules if table and table.game_name == game else None
        return pages.help_sheet(game_named(game), house_rules, self._session.viewer)

    async def _waiting_table(self) -> TableView | None:
        """The table that somebody whose page was raised may have meant to open instead."""
        screen = self._session.screen
        # A lesson tells of the table that its learner came from by itself.
        if screen.lists_tables or (isinstance(screen, LessonScreen) and screen.origin_id):
            return None
        here = self._session.screen.table
        is_busy_here = here is not None and here.stage in OPEN_STAGES
        for table in await self._tables.directory.tables_of(self._person.id):
            view = view_of(table, self._person.id)
            is_on_show = here is not None and table.evening_id == here.evening_id
            if is_on_show or view.me is None:
                continue
            is_new = here is not None and table.stage is Stage.LOBBY and table.opened_at > here.opened_at
            if view.awaits_me or is_new or not is_busy_here:
                return view
        return None
