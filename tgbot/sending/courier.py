"""Running one errand, and acting on Telegram's answer."""

import logging
from collections import Counter
from contextlib import suppress

from aiogram.methods import GetMe, SendMessage

from core.engine.errors import Refused
from core.storage.database import StorageUnavailable
from core.tables.groups import Groups
from core.tables.people import telegram_user
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Chat
from tgbot.api import Api, back_off
from tgbot.failures import Failure, Trouble
from tgbot.sending.budgets import Budgets
from tgbot.sending.errands import Call, Errand, is_group

UNSURE_SENDS = 3
"""So many copies of a message can land while their answers are lost."""

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, api: Api, tables: Tables, groups: Groups) -> None:
        self.budgets = Budgets()
        self.telegram_is_down = False
        self._api = api
        self._clock = tables.clock
        self._people = tables.people
        self._groups = groups
        self._failures: Counter[int] = Counter()
        self._unsure_sends: Counter[int] = Counter()
        self._probes = 0
        self._is_probing = False
        self._next_probe = 0.0

    async def run(self, errand: Errand) -> None:
        """The errand has begun in `budgets`. If it is left unfinished, it comes up again."""
        # The errand may have moved to another chat by the end.
        chat_id = errand.chat.id
        try:
            with suppress(StorageUnavailable):
                await self._attempt(errand, await errand.call())
        except Exception as error:
            if not (isinstance(error, Refused) and error.reason is Reason.TRY_AGAIN):
                log.exception("A message could not be written")
                errand.finish(None)
        finally:
            self.budgets.end(chat_id, errand.urgency, self._clock.now())

    async def probe(self) -> None:
        """While Telegram is down only a harmless call is tried, so nothing stale lands when it is back."""
        if self._is_probing or self._next_probe > self._clock.now():
            return
        self._is_probing = True
        try:
            await self._api.call(GetMe())
        except Failure as failure:
            self._probes += 1
            self._next_probe = self._clock.now() + (failure.retry_after or back_off(self._probes))
        else:
            self.telegram_is_down, self._probes, self._next_probe = False, 0, 0
        finally:
            self._is_probing = False

    async def _attempt(self, errand: Errand, call: Call) -> None:
        chat_id = errand.chat.id
        try:
            answer = await self._api.call(call)
        except Failure as failure:
            if failure.may_pass:
                return self._try_later(errand, call, failure)
            await self._put_up_with(errand, call, failure)
        else:
            errand.finish(answer.message_id if isinstance(call, SendMessage) else None)
        del self._failures[chat_id], self._unsure_sends[chat_id]
        return None

    def _try_later(self, errand: Errand, call: Call, failure: Failure) -> None:
        chat_id = errand.chat.id
        self._failures[chat_id] += 1
        self.budgets.rest(
            chat_id, self._clock.now() + (failure.retry_after or back_off(self._failures[chat_id]))
        )
        if failure.trouble is not Trouble.FLOOD and not self.telegram_is_down:
            log.warning("Telegram did not take %s: %s", call.__api_method__, failure)
            self.telegram_is_down = True
        if failure.trouble is Trouble.UNSURE and isinstance(call, SendMessage):
            self._unsure_sends[chat_id] += 1
            if self._unsure_sends[chat_id] == UNSURE_SENDS:
                del self._unsure_sends[chat_id]
                errand.finish(None)

    async def _put_up_with(self, errand: Errand, call: Call, failure: Failure) -> None:
        chat = errand.chat
        match failure.trouble:
            case Trouble.ALREADY_SO:
                errand.finish(None)
            case Trouble.SILENCED:
                errand.skip()
            case Trouble.OUT_OF_HAND:
                errand.fall_back()
            case Trouble.NO_TOPIC if chat.thread is not None:
                await errand.relocate(Chat(chat.id))
            case Trouble.MIGRATED:
                await self._groups.move(chat.id, failure.new_chat_id)
                await errand.relocate(Chat(failure.new_chat_id))
            case Trouble.GONE if is_group(chat.id):
                await self._groups.lose(chat.id)
                errand.finish(None)
            case Trouble.GONE:
                await self._people.set_reachable(telegram_user(chat.id, "").id, False)
                errand.fall_back()
            case Trouble.BAD_TOKEN:
                pass  # The bot is stopping. The errand is still owed when it has a good token.
            case _:
                log.error("Telegram refused %s: %s", call.__api_method__, failure)
                errand.finish(None)
