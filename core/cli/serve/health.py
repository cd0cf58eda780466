"""`/healthz`. Anybody can read it, so it answers in fixed words and leaves the causes to the log."""

from enum import StrEnum
from typing import TYPE_CHECKING, Literal

import msgspec
from aiohttp import web

from core.storage.database import Database
from core.tables.runtime.sweeper import Sweeper

if TYPE_CHECKING:
    from tgbot.bot import StolikBot

PATH = "/healthz"


class Storage(StrEnum):
    """The state of the database."""

    OK = "ok"
    SLOW = "slow"
    NOT_LISTENING = "not-listening"
    UNAVAILABLE = "unavailable"


class Telegram(StrEnum):
    """The state of this process's dealings with Telegram."""

    OK = "ok"
    OFF = "off"
    ELSEWHERE = "elsewhere"
    CONFLICT = "conflict"
    NOT_RECEIVING = "not-receiving"
    NOT_SENDING = "not-sending"

    @property
    def is_fault(self) -> bool:
        return self not in (Telegram.OK, Telegram.OFF, Telegram.ELSEWHERE)


class Play(StrEnum):
    """Whether tables' deadlines are being met."""

    OK = "ok"
    STALLED = "stalled"


class Report(msgspec.Struct, omit_defaults=True):
    """The body of `/healthz`."""

    status: Literal["ok", "degraded", "failing"]
    database: Storage
    telegram: Telegram
    process: str
    """Tells whoever asks through a proxy which server has answered."""
    play: Play = Play.OK


class Health:
    """The answer to `/healthz`. It asks nobody: the heartbeat tries the database every second, and the
    sweeper and the bot note their own failures."""

    def __init__(
        self, process: str, database: Database, sweeper: Sweeper, bot: "StolikBot | None", has_token: bool
    ) -> None:
        self.route = web.get(PATH, self._answer)
        self._process = process
        self._database = database
        self._sweeper = sweeper
        self._bot = bot
        self._has_token = has_token

    def report(self) -> Report:
        storage, telegram = self._storage(), self._telegram()
        if storage is Storage.UNAVAILABLE:
            return Report("failing", storage, telegram, self._process)
        play = Play.STALLED if self._sweeper.is_stalled else Play.OK
        is_well = storage is Storage.OK and play is Play.OK and not telegram.is_fault
        return Report("ok" if is_well else "degraded", storage, telegram, self._process, play)

    async def _answer(self, request: web.Request) -> web.Response:
        report = self.report()
        return web.Response(
            body=msgspec.json.encode(report),
            # Games go on without Telegram, and no restart would bring it back.
            status=503 if report.status == "failing" else 200,
            content_type="application/json",
            headers={"Cache-Control": "no-store"},
        )

    def _storage(self) -> Storage:
        if self._database.failure:
            return Storage.UNAVAILABLE
        if not self._database.is_listening:
            return Storage.NOT_LISTENING
        return Storage.SLOW if self._database.is_slow else Storage.OK

    def _telegram(self) -> Telegram:
        if not self._has_token:
            return Telegram.OFF
        if self._bot is None or not self._database.is_leader:
            return Telegram.ELSEWHERE
        if self._bot.is_contested:
            return Telegram.CONFLICT
        if self._bot.receive_error:
            return Telegram.NOT_RECEIVING
        return Telegram.NOT_SENDING if self._bot.cannot_send else Telegram.OK
