"""Signing a socket in by its first message, and turning it away."""

from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType

from core.engine.errors import Refused
from core.i18n import language_for, texts_in
from core.narration import tell_refusal
from webapp import protocol
from webapp.auth.providers import Authenticator, SignedInUser
from webapp.protocol import Denied, Hello
from webapp.render import pages
from webapp.socket.limits import Limits
from webapp.socket.transport import Transport


async def sign_in(
    transport: Transport, auth: Authenticator, limits: Limits
) -> tuple[Hello, SignedInUser] | None:
    """Read a socket's hello and check its credentials. With `None`, the socket has been closed."""
    try:
        first = await transport.receive(limits.seconds_to_sign_in)
    except TimeoutError:
        # No denial, since a page on a bad connection should try again.
        await transport.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too slow to sign in")
        return None
    text = first.data if first.type is WSMsgType.TEXT else ""
    hello = protocol.read(text, Hello) or Hello(credentials="")
    try:
        return hello, auth.sign_in(hello.credentials)
    except Refused as refusal:
        await deny(transport, refusal, language_for(hello.language))
        return None


async def deny(transport: Transport, refusal: Refused, language: str) -> None:
    """Tell a page why it should not try again, and close its socket."""
    text = tell_refusal(refusal, None, texts_in(language))
    with suppress(ConnectionError):
        await transport.send(protocol.write(Denied(pages.denied_zones(text, language))))
    await transport.close()
