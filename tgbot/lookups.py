"""Asking Telegram about people, for the Mini App. Any process may, so it does without aiogram."""

import asyncio

import aiohttp
import msgspec

from core.settings import CannotStart, Settings
from core.tables.people.lookups import Invitation, LookupFailed, Membership
from tgbot import invitations
from tgbot.api import plain

TIMEOUT = 5
# A page takes five seconds of silence for a lost connection.
TIMEOUT_TO_PREPARE = 3
PHOTO_WIDTH = 96
"""Enough pixels for a seat on any phone."""


class _Member(msgspec.Struct):
    status: str
    is_member: bool = True
    """Only somebody who is restricted has it."""


class _Size(msgspec.Struct):
    file_id: str
    width: int


class _ProfilePhotos(msgspec.Struct):
    photos: list[list[_Size]]


class _File(msgspec.Struct):
    file_path: str


class _Prepared(msgspec.Struct):
    id: str


class TelegramLookups:
    """Answers the questions of `core.tables.people.lookups.Lookups` from the Bot API."""

    def __init__(self, session: aiohttp.ClientSession, settings: Settings) -> None:
        self._session = session
        self._settings = settings

    async def membership(self, chat_id: int, user_id: int) -> Membership:
        try:
            async with asyncio.timeout(TIMEOUT):
                member = await plain.ask(
                    self._session, self._settings, "getChatMember", _Member, chat_id=chat_id, user_id=user_id
                )
        except (CannotStart, TimeoutError):
            return Membership.UNKNOWN
        is_in = member.is_member and member.status not in ("left", "kicked")
        return Membership.MEMBER if is_in else Membership.OUTSIDER

    async def photo(self, user_id: int, most_bytes: int) -> bytes | None:
        try:
            async with asyncio.timeout(TIMEOUT):
                path = await self._path_of_photo(user_id)
                return await self._download(path, most_bytes) if path else None
        except (CannotStart, TimeoutError, aiohttp.ClientError):
            # The error's own words may quote the address, which holds the token.
            raise LookupFailed from None

    async def prepare_invitation(self, user_id: int, invitation: Invitation) -> str | None:
        result = msgspec.json.encode(invitations.inline_result(invitation)).decode()
        chats = {f"allow_{kind}_chats": "true" for kind in ("user", "group", "channel")}
        try:
            async with asyncio.timeout(TIMEOUT_TO_PREPARE):
                prepared = await plain.ask(
                    self._session,
                    self._settings,
                    "savePreparedInlineMessage",
                    _Prepared,
                    user_id=user_id,
                    result=result,
                    **chats,
                )
        except (CannotStart, TimeoutError):
            return None
        return prepared.id

    async def _path_of_photo(self, user_id: int) -> str | None:
        session, settings = self._session, self._settings
        found = await plain.ask(
            session, settings, "getUserProfilePhotos", _ProfilePhotos, user_id=user_id, limit=1
        )
        if not found.photos or not found.photos[0]:
            return None
        sizes = sorted(found.photos[0], key=lambda size: size.width)
        size = next((each for each in sizes if each.width >= PHOTO_WIDTH), sizes[-1])
        return (await plain.ask(session, settings, "getFile", _File, file_id=size.file_id)).file_path

    async def _download(self, path: str, most_bytes: int) -> bytes | None:
        url = f"{plain.api_url(self._settings)}/file/bot{self._settings.token}/{path}"
        async with self._session.get(url, allow_redirects=False, raise_for_status=True) as response:
            content = b""
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > most_bytes:
                    return None
            return content
