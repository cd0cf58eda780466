"""Handing each update to its handler once."""

import asyncio
import logging
from collections import OrderedDict
from typing import Any
from weakref import WeakValueDictionary

from aiogram import Dispatcher
from aiogram.methods import AnswerCallbackQuery, AnswerInlineQuery
from aiogram.types import Update
from pydantic import ValidationError

from tgbot.api.client import Api
from tgbot.api.errors import ApiError, ErrorKind

IDS_REMEMBERED = 10_000
# An update that is being handled at shutdown gets so long to finish.
SECONDS_TO_FINISH = 1

log = logging.getLogger(__name__)


class UpdateDispatcher:
    """Feeds aiogram's dispatcher, skipping unreadable and repeated updates, and answers queries."""

    def __init__(self, api: Api, dispatcher: Dispatcher) -> None:
        self.kinds = dispatcher.resolve_used_update_types()
        """The types of update that some handler takes."""
        self._api = api
        self._dispatcher = dispatcher
        # Not a high-water mark: after a quiet week, Telegram counts on from a random id.
        self._recent: OrderedDict[int, None] = OrderedDict()
        self._locks: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    async def dispatch(self, raw: Any) -> None:
        """Handle one update. Errors are only logged, since it would fail again if it were redelivered."""
        try:
            update = Update.model_validate(raw, context={"bot": self._api.bot})
        except ValidationError as error:
            places = {".".join(map(str, each["loc"][:2])) for each in error.errors()}
            log.warning("An update could not be read, and was skipped: see its %s", ", ".join(sorted(places)))
            return
        event = (
            update.message
            or update.callback_query
            or update.inline_query
            or update.chosen_inline_result
            or update.my_chat_member
            or update.chat_member
        )
        if event is None or not self._is_new(update.update_id):
            return

        try:
            # One person's updates are handled in order, and nobody waits for anybody else's.
            person = event.from_user.id if event.from_user else None
            async with self._locks.setdefault(person, asyncio.Lock()):
                answer = await self._dispatcher.feed_update(self._api.bot, update)
            if isinstance(answer, AnswerCallbackQuery | AnswerInlineQuery):
                await self._api.call(answer)
        except ApiError as error:
            if error.kind is not ErrorKind.TOO_LATE:
                log.warning("A press or an inline query could not be answered: %s", error)
        except Exception:
            log.exception("An update could not be handled")

    def _is_new(self, update_id: int) -> bool:
        if update_id in self._recent:
            return False
        self._recent[update_id] = None
        if len(self._recent) > IDS_REMEMBERED:
            self._recent.popitem(last=False)
        return True
