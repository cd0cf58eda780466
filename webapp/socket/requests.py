"""Doing what a page asks."""

import logging
from typing import assert_never

from core.engine.errors import Refused
from core.tables.commands import lobby
from core.tables.commands.base import Actor, Command
from core.tables.errors import StorageUnavailable
from core.tables.games import game_named
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, Pace, Stage, Table, TableId
from core.tables.view import TableView, view_of
from webapp import protocol
from webapp.protocol import Answer, Request
from webapp.render import pages
from webapp.render.zones import Zones
from webapp.socket.session import Session

COMPUTERS_TO_START_WITH = 2

log = logging.getLogger(__name__)


class RequestHandler:
    """Turns one page's requests into calls on the tables, and answers each."""

    def __init__(self, tables: Tables, session: Session) -> None:
        self._tables = tables
        self._session = session
        self._person = session.page.person

    async def handle(self, request: Request, round_trip: float) -> None:
        """Answer a request, whatever goes wrong. `round_trip` is the delay that a race allows for."""
        try:
            answer = await self._apply(request, Actor(self._person, round_trip=round_trip))
        except Refused as refusal:
            self._session.refuse(request.id, refusal)
        except StorageUnavailable:
            self._session.refuse(request.id, Refused(Reason.TRY_AGAIN))
        except Exception:
            table = self._session.screen.table
            log.exception(
                "A page's %s failed at table %s", type(request.command).__name__, table and table.id
            )
            self._session.refuse(request.id, Refused(Reason.TRY_AGAIN))
        else:
            self._session.answer(answer)

    async def _apply(self, request: Request, actor: Actor) -> Answer:
        session, people, answer = self._session, self._tables.people, Answer(request.id)
        match request.command:
            case Command() as command:
                await self._tables.act(self._require_table().id, actor, command, request.id)
            case protocol.Rematch():
                answer.go = (await self._tables.rematch(self._require_table().id, actor)).id
            case protocol.OpenTable() as command:
                answer.go = await self._open_table(command, actor, request.id)
            case protocol.SetVisible(visible):
                await session.screen.set_visible(visible)
            case protocol.Say(saying):
                self._tables.talk.say(self._require_table(), self._person, saying)
            case protocol.FindWaitingTable():
                answer.zones = pages.elsewhere_banner(await self._waiting_table(), session.viewer)
            case protocol.ShowHelp(game):
                answer.zones = self._help_sheet(game)
            case protocol.ChooseLanguage(language):
                await people.choose_language(self._person.id, language)
                session.use_profile(await people.profile(self._person.id))
            case protocol.AllowWriting():
                session.use_profile(await people.meet(self._person.id, None, reachable=True))
            case unknown:
                assert_never(unknown)
        return answer

    def _require_table(self) -> Table:
        table = self._session.screen.table
        if table is None:
            raise Refused(Reason.NO_SUCH_TABLE)
        return table

    async def _open_table(self, command: protocol.OpenTable, actor: Actor, request_id: str) -> TableId:
        game = game_named(command.game)
        if not command.with_computers:
            return (await self._tables.invite(game, self._person, request_id)).id
        # Computers do not mind waiting.
        table = await self._tables.open(game, self._person, pace=Pace.NO_CLOCK, command_id=request_id)
        for number in range(COMPUTERS_TO_START_WITH):
            await self._tables.act(table.id, actor, lobby.AddComputer(), f"{request_id}/{number}")
        return table.id

    def _help_sheet(self, game: str) -> Zones:
        table = self._session.screen.table
        house_rules = table.house_rules if table and table.game_name == game else None
        return pages.help_sheet(game_named(game), house_rules, self._session.viewer)

    async def _waiting_table(self) -> TableView | None:
        """The table that somebody whose page was raised may have meant to open instead."""
        if self._session.screen.lists_tables:
            return None
        here = self._session.screen.table
        is_busy_here = here is not None and here.stage in OPEN_STAGES
        for table in await self._tables.directory.tables_of(self._person.id):
            view = view_of(table, self._person.id)
            if table.id == self._session.page.target or view.me is None:
                continue
            is_new = here is not None and table.stage is Stage.LOBBY and table.opened_at > here.opened_at
            if view.me.awaited or is_new or not is_busy_here:
                return view
        return None
