"""Making one call, and acting on Telegram's answer."""

import logging
from collections import Counter
from math import inf

from aiogram.methods import GetMe, SendMessage

from core.engine.errors import Refused
from core.tables.errors import StorageUnavailable
from core.tables.people.groups import Groups
from core.tables.people.identity import telegram_user
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Chat
from tgbot.api.client import Api, back_off
from tgbot.api.errors import ApiError, ErrorKind
from tgbot.outbox.calls import PendingCall
from tgbot.outbox.rate_limit import RateLimiter
from tgbot.outbox.requests import Request, is_group, is_inline
from tgbot.outbox.retries import Retry
from tgbot.outbox.watchdog import Watchdog

log = logging.getLogger(__name__)


class Delivery:
    """Makes the sender's calls, and decides what follows from each failure."""

    def __init__(self, api: Api, tables: Tables, groups: Groups) -> None:
        self.limiter = RateLimiter(tables.clock)
        self.watchdog = Watchdog(tables.clock)
        self.telegram_is_down = False
        self._api = api
        self._clock = tables.clock
        self._people = tables.people
        self._groups = groups
        self._failures_by_chat: Counter[int] = Counter()
        self._failed_probes = 0
        self._is_probing = False
        self._next_probe = -inf

    async def deliver(self, call: PendingCall) -> None:
        """Make a call that has begun in the limiter. If it is left unfinished, it comes up again."""
        # The call may have been relocated by the end.
        chat_id = call.chat.id
        try:
            await self._attempt(call, await call.request())
        except Exception as error:
            self.watchdog.note_failure("messages cannot be written")
            # Storage reports its own failures, and the whole sender waits for it.
            if not _is_storage_failure(error):
                if not call.retry.waited:
                    log.exception("A message could not be written, and will be tried again")
                self._retry_later(call)
        finally:
            self.limiter.end(chat_id)

    async def probe(self) -> None:
        """Find out whether Telegram is back, by a harmless call, so that nothing stale lands when it is."""
        if self._is_probing or self._next_probe > self._clock.monotonic():
            return
        self._is_probing = True
        try:
            await self._api.call(GetMe())
        except ApiError as error:
            self._failed_probes += 1
            self._next_probe = self._clock.monotonic() + back_off(error, self._failed_probes)
        else:
            self.telegram_is_down, self._failed_probes, self._next_probe = False, 0, -inf
        finally:
            self._is_probing = False

    async def _attempt(self, call: PendingCall, request: Request) -> None:
        chat_id = call.chat.id
        try:
            answer = await self._api.call(request)
        except ApiError as error:
            if error.is_transient:
                self._on_transient_error(call, request, error)
                return
            await self._on_refusal(call, request, error)
        else:
            self.watchdog.note_success()
            call.finish(answer.message_id if isinstance(request, SendMessage) else None)
        del self._failures_by_chat[chat_id]

    def _on_transient_error(self, call: PendingCall, request: Request, error: ApiError) -> None:
        """Pause the chat, and all sending unless the error is only that chat's rate limit."""
        chat_id = call.chat.id
        self._failures_by_chat[chat_id] += 1
        self.limiter.pause(chat_id, back_off(error, self._failures_by_chat[chat_id]))
        self.watchdog.note_failure(f"Telegram does not take messages: {error}", error.retry_after)
        if error.kind is not ErrorKind.FLOOD and not self.telegram_is_down:
            log.warning("Telegram did not take %s: %s", request.__api_method__, error)
            self.telegram_is_down = True
        if error.kind is ErrorKind.UNSURE and isinstance(request, SendMessage):
            _postpone_or_give_up(call, call.retry.after_unsure_send(), "no try was answered")

    async def _on_refusal(self, call: PendingCall, request: Request, error: ApiError) -> None:
        """Act on a refusal, as the table of failures in docs/chat.md says."""
        chat, in_group = call.chat, is_group(call.chat.id)
        match error.kind:
            case ErrorKind.ALREADY_SO:
                self.watchdog.note_success()
                call.finish(None)
            case ErrorKind.OUT_OF_HAND:
                call.fall_back()
            case ErrorKind.GONE | ErrorKind.MIGRATED if is_inline(request):
                call.fall_back()  # It says nothing of the bot's own place in any chat.
            case ErrorKind.NO_TOPIC if _is_sent_to_thread(request):
                await call.relocate(Chat(chat.id))
            case ErrorKind.MIGRATED:
                await self._groups.move(chat.id, error.new_chat_id)
                await call.relocate(Chat(error.new_chat_id))
            case ErrorKind.SILENCED if in_group and call.waits_out_mute:
                _postpone_or_give_up(call, call.retry.after_mute(self._clock.now()), "the bot is muted")
            case ErrorKind.SILENCED if in_group:
                call.finish(None)
            case ErrorKind.GONE if in_group:
                await self._groups.lose(chat.id)
                call.finish(None)
            case ErrorKind.NOT_FOUND if in_group or not call.retry.waited:
                self._on_ambiguous_refusal(call, request, error)
            case ErrorKind.SILENCED | ErrorKind.GONE | ErrorKind.NOT_FOUND:
                await self._people.set_reachable(telegram_user(chat.id, "").id, False)
                call.fall_back()
            case ErrorKind.BAD_TOKEN:
                pass  # The bot is stopping. The call is planned again when it has a good token.
            case ErrorKind.BUG:
                log.error("Telegram refused %s: %s", request.__api_method__, error)
                call.finish(None)
            case _:
                self.watchdog.note_failure(f"Telegram refuses messages: {error}")
                self._on_ambiguous_refusal(call, request, error)

    def _on_ambiguous_refusal(self, call: PendingCall, request: Request, error: ApiError) -> None:
        """Try again later and conclude nothing, since the refusal may not last."""
        if not call.retry.waited:
            log.warning("Telegram refused %s, which will be tried again: %s", request.__api_method__, error)
        self._retry_later(call)

    def _retry_later(self, call: PendingCall) -> None:
        _postpone_or_give_up(call, call.retry.after_failure(self._clock.now()), "it has failed for a week")


def _postpone_or_give_up(call: PendingCall, retry: Retry | None, why_given_up: str) -> None:
    if retry:
        call.postpone(retry)
    else:
        log.warning("A message is given up, since %s", why_given_up)
        call.finish(None)


def _is_sent_to_thread(request: Request) -> bool:
    return isinstance(request, SendMessage) and bool(request.message_thread_id or request.reply_parameters)


def _is_storage_failure(error: Exception) -> bool:
    return isinstance(error, StorageUnavailable) or (
        isinstance(error, Refused) and error.reason is Reason.TRY_AGAIN
    )
