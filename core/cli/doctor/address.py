"""The public address, tried as a player's phone would try it."""

import asyncio
import ipaddress
from collections.abc import AsyncIterator
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp
import msgspec

from core.cli.doctor.findings import Finding, Verdict, failure, ok, warning
from core.cli.doctor.server import SOCKET_PATH, Server
from core.cli.serve import health
from core.settings import Settings

TIMEOUT = 15


async def check(settings: Settings, session: aiohttp.ClientSession, server: Server) -> AsyncIterator[Finding]:
    """Check that the public address leads to this server, for pages and for WebSockets."""
    assert settings.public_url
    url, host = settings.public_url, urlsplit(settings.public_url).hostname
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, None)
    except (OSError, UnicodeError):
        yield failure(
            f"Address: the name {host} is not known.",
            "Give it an A record with this server's IP address. With a tunnel, set STOLIK_PUBLIC_URL to the "
            "address that the tunnel printed last.",
        )
        return
    if not any(ipaddress.ip_address(address[0]).is_global for *_, address in found):
        yield warning(
            f"Address: from here, {host} is a private address, which friends elsewhere cannot reach.",
            f"Open {url}{health.PATH} on a phone with Wi-Fi off. If that fails, use a tunnel.",
        )
    if not (server.placeholder or server.processes):
        return

    finding = await _check_page(url, session, server)
    yield finding
    if finding.verdict is not Verdict.FAILED:
        yield await _check_socket(url, session)


async def _check_page(url: str, session: aiohttp.ClientSession, server: Server) -> Finding:
    repoint = f"Point the proxy or the tunnel at {server.origin}, for every path."
    try:
        async with session.get(url + health.PATH, allow_redirects=False) as response:
            body = await response.read()
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", "it is not valid")
        return failure(
            f"Address: the certificate of {url} is not trusted ({cause}).",
            "Telegram needs one from a public authority. Caddy gets one by itself, once the name points at "
            "this server and ports 80 and 443 are open.",
        )
    except aiohttp.ClientSSLError:
        return failure(
            f"Address: {url} does not speak HTTPS, or has no certificate yet.",
            f"Stolik speaks plain HTTP: put Caddy or a tunnel in front of {server.origin}, and see its log.",
        )
    except (aiohttp.ClientError, TimeoutError):
        return failure(
            f"Address: nothing answers at {url}.",
            "Start the proxy or the tunnel, and open its port in the firewall. Some routers hide their own "
            f"public address from inside: try {url}{health.PATH} on a phone with Wi-Fi off.",
        )

    if 300 <= response.status < 400:
        return failure(
            f"Address: {url} redirects, and a Mini App must stay at one address.",
            "Set STOLIK_PUBLIC_URL to the final address, and take away any sign-in page in front of it.",
        )
    try:
        process = msgspec.json.decode(body, type=health.Report).process
    except msgspec.DecodeError:
        return failure(
            f"Address: {url} answers with status {response.status}, and not as Stolik.",
            f"{repoint} For Caddy, write the address with no slash at the end.",
        )
    if not server.is_own(process):
        return failure(f"Address: {url} leads to another Stolik, with another database.", repoint)
    if "X-Frame-Options" in response.headers:
        return warning(
            f"Address: {url} reaches this server, but the proxy adds X-Frame-Options.",
            "Remove that header, or tables will not open in Telegram's web client.",
        )
    return ok(f"Address: {url} reaches this server.")


async def _check_socket(url: str, session: aiohttp.ClientSession) -> Finding:
    with suppress(aiohttp.ClientError, TimeoutError, TypeError):
        async with asyncio.timeout(TIMEOUT), session.ws_connect(url + SOCKET_PATH) as socket:
            await socket.send_json({"credentials": ""})
            if "denied" in await socket.receive_str():
                return ok("Address: a WebSocket gets through, both ways.")
    return failure(
        "Address: pages get through, but a WebSocket does not, so no table will load.",
        "Have the proxy pass WebSockets. For nginx: proxy_http_version 1.1; "
        'proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";',
    )
