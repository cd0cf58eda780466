"""The two ways to sign in: Telegram's signature, or in practice mode a guest's own key."""

import hashlib
import hmac
import ipaddress
import re
import secrets
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

from aiohttp import web

from core.clock import Clock
from core.engine.errors import Refused
from core.tables.links import QUERY_PARAMETER, LinkTo
from core.tables.people import identity
from core.tables.people.identity import Person
from webapp.auth.init_data import Denial, signed_user


@dataclass(frozen=True)
class SignedInUser:
    """The person that some credentials prove, and what else the credentials say of them."""

    person: Person
    language: str | None = None
    allows_writing: bool = False
    chat_instance: str | None = None
    """Names the chat whose link opened the app."""


class Authenticator(Protocol):
    """A way to sign in. A server has only one."""

    is_telegram: bool
    secret: bytes
    """The key that signs the server's own links."""

    def admits(self, request: web.Request) -> bool:
        """Whether an HTTP request may be answered at all."""

    def sign_in(self, credentials: str) -> SignedInUser:
        """Check the credentials in a page's hello. Raises `Refused`."""

    def link_to(self, target: str) -> str:
        """The address that opens a table for a friend."""


class TelegramAuthenticator:
    """Signs Telegram's users in by the `initData` that was signed for this bot."""

    is_telegram = True

    def __init__(self, token: str, clock: Clock, link_to: LinkTo) -> None:
        self._token = token
        self._clock = clock
        self._link_to = link_to
        self.secret = hmac.digest(b"StolikLinks", token.encode(), "sha256")

    def admits(self, request: web.Request) -> bool:
        # There are no cookies, so another site's page can borrow nobody's identity.
        return True

    def sign_in(self, credentials: str) -> SignedInUser:
        user = signed_user(credentials, self._token, self._clock.now())
        person = identity.telegram_user(user.id, user.first_name, user.username)
        return SignedInUser(person, user.language_code, user.allows_write_to_pm, user.chat_instance)

    def link_to(self, target: str) -> str:
        return self._link_to(target)


class PracticeAuthenticator:
    """Signs anybody in as a guest, on a server that has no bot."""

    is_telegram = False

    def __init__(self, host: str, port: int) -> None:
        self._names = {"localhost", host.lower()}
        self.secret = secrets.token_bytes()
        shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        self.address = f"http://{shown}:{port}/"

    def admits(self, request: web.Request) -> bool:
        """Keep other sites' pages out, even under a name that they have pointed at this machine."""
        host = request.headers.get("Host", "")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._names:
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return request.headers.get("Origin", f"http://{host}") == f"http://{host}"

    def sign_in(self, credentials: str) -> SignedInUser:
        """Accept the `NUMBER:KEY` that a guest's browser makes up. Only the key's hash is stored.

        All guests have one name, which each table numbers as it does any namesakes'.
        """
        found = re.fullmatch("[0-9]{1,2}:([0-9a-f]{32})", credentials)
        if not found:
            raise Refused(Denial.NOT_SIGNED_IN)
        return SignedInUser(identity.guest(hashlib.sha256(found[1].encode()).hexdigest()[:32], "Guest"))

    def link_to(self, target: str) -> str:
        # Relative, since a phone on the same network knows this machine by another address.
        return f"?{QUERY_PARAMETER}={target}"
