"""Running one pending, and acting on Telegram's answer."""

import logging
from collections import Counter
from math import inf

from aiogram.methods import GetMe, SendMessage

from core.engine.errors import Refused
from core.storage.database import StorageUnavailable
from core.tables.people.groups import Groups
from core.tables.people.identity import telegram_user
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Chat
from tgbot.api.client import Api, back_off
from tgbot.api.errors import ApiError, ErrorKind
from tgbot.outbox.calls import Call, PendingCall, is_group
from tgbot.outbox.rate_limit import RateLimiter
from tgbot.outbox.retries import Retry
from tgbot.outbox.watchdog import Watchdog

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, api: Api, tables: Tables, groups: Groups) -> None:
        self.limiter = RateLimiter(tables.clock)
        self.watchdog = Watchdog(tables.clock)
        self.telegram_is_down = False
        self._api = api
        self._clock = tables.clock
        self._people = tables.people
        self._groups = groups
        self._failures: Counter[int] = Counter()
        self._probes = 0
        self._is_probing = False
        self._next_probe = -inf

    def is_needed(self, pending: PendingCall) -> bool:
        """Whether to run the pending. One that cannot tell is run, to fail and be put off like any other."""
        try:
            return pending.is_needed()
        except Exception:
            return True

    async def run(self, pending: PendingCall) -> None:
        """The pending has begun in `limiter`. If it is left unfinished, it comes up again."""
        # The pending may have moved to another chat by the end.
        chat_id = pending.chat.id
        try:
            await self._attempt(pending, await pending.call())
        except Exception as error:
            self.watchdog.note_failure("messages cannot be written")
            if not _is_of_storage(error):
                if not pending.retry.waited:
                    log.exception("A message could not be written, and will be tried again")
                self._back_off(pending)
        finally:
            self.limiter.end(chat_id)

    async def probe(self) -> None:
        """While Telegram is down only a harmless call is tried, so nothing stale lands when it is back."""
        if self._is_probing or self._next_probe > self._clock.monotonic():
            return
        self._is_probing = True
        try:
            await self._api.call(GetMe())
        except ApiError as failure:
            self._probes += 1
            self._next_probe = self._clock.monotonic() + (failure.retry_after or back_off(self._probes))
        else:
            self.telegram_is_down, self._probes, self._next_probe = False, 0, -inf
        finally:
            self._is_probing = False

    async def _attempt(self, pending: PendingCall, call: Call) -> None:
        chat_id = pending.chat.id
        try:
            answer = await self._api.call(call)
        except ApiError as failure:
            if failure.is_transient:
                return self._rest_chat(pending, call, failure)
            await self._put_up_with(pending, call, failure)
        else:
            self.watchdog.note_success()
            pending.finish(answer.message_id if isinstance(call, SendMessage) else None)
        del self._failures[chat_id]
        return None

    def _rest_chat(self, pending: PendingCall, call: Call, failure: ApiError) -> None:
        chat_id = pending.chat.id
        self._failures[chat_id] += 1
        self.limiter.rest(chat_id, failure.retry_after or back_off(self._failures[chat_id]))
        self.watchdog.note_failure(f"Telegram does not take messages: {failure}", failure.retry_after)
        if failure.kind is not ErrorKind.FLOOD and not self.telegram_is_down:
            log.warning("Telegram did not take %s: %s", call.__api_method__, failure)
            self.telegram_is_down = True
        if failure.kind is ErrorKind.UNSURE and isinstance(call, SendMessage):
            _put_off(pending, pending.retry.after_unsure_send(), "no try was answered")

    async def _put_up_with(self, pending: PendingCall, call: Call, failure: ApiError) -> None:
        chat, in_group = pending.chat, is_group(pending.chat.id)
        match failure.kind:
            case ErrorKind.ALREADY_SO:
                self.watchdog.note_success()
                pending.finish(None)
            case ErrorKind.OUT_OF_HAND:
                pending.fall_back()
            case ErrorKind.NO_TOPIC if _names_a_place(call):
                await pending.relocate(Chat(chat.id))
            case ErrorKind.MIGRATED:
                await self._groups.move(chat.id, failure.new_chat_id)
                await pending.relocate(Chat(failure.new_chat_id))
            case ErrorKind.SILENCED if in_group and pending.outlasts_silence:
                _put_off(pending, pending.retry.after_silence(self._clock.now()), "the bot is muted")
            case ErrorKind.SILENCED if in_group:
                pending.finish(None)
            case ErrorKind.GONE if in_group:
                await self._groups.lose(chat.id)
                pending.finish(None)
            case ErrorKind.NOT_FOUND if in_group or not pending.retry.waited:
                self._doubt(pending, call, failure)
            case ErrorKind.SILENCED | ErrorKind.GONE | ErrorKind.NOT_FOUND:
                await self._people.set_reachable(telegram_user(chat.id, "").id, False)
                pending.fall_back()
            case ErrorKind.BAD_TOKEN:
                pass  # The bot is stopping. The pending is still owed when it has a good token.
            case ErrorKind.BUG:
                log.error("Telegram refused %s: %s", call.__api_method__, failure)
                pending.finish(None)
            case _:
                self.watchdog.note_failure(f"Telegram refuses messages: {failure}")
                self._doubt(pending, call, failure)

    def _doubt(self, pending: PendingCall, call: Call, failure: ApiError) -> None:
        """The refusal may not last, so nothing follows from it but another try."""
        if not pending.retry.waited:
            log.warning("Telegram refused %s, which will be tried again: %s", call.__api_method__, failure)
        self._back_off(pending)

    def _back_off(self, pending: PendingCall) -> None:
        _put_off(pending, pending.retry.after_failure(self._clock.now()), "it has failed for a week")


def _put_off(pending: PendingCall, retry: Retry | None, why_given_up: str) -> None:
    if retry:
        pending.put_off(retry)
    else:
        log.warning("A message is given up, since %s", why_given_up)
        pending.finish(None)


def _names_a_place(call: Call) -> bool:
    return isinstance(call, SendMessage) and bool(call.message_thread_id or call.reply_parameters)


def _is_of_storage(error: Exception) -> bool:
    """Storage reports its own failures, and the whole sender waits for it."""
    return isinstance(error, StorageUnavailable) or (
        isinstance(error, Refused) and error.reason is Reason.TRY_AGAIN
    )
