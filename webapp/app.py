"""The Mini App's routes, and the headers that every answer carries."""

import hashlib
from base64 import b64encode
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from core.clock import Clock
from core.i18n import language_for
from core.tables.commands.lobby import TABLE_ID_PATTERN
from core.tables.service import Tables
from webapp.assets import Assets, compressed_response
from webapp.auth.providers import Authenticator
from webapp.photos import serve_photo
from webapp.records import serve_record
from webapp.render import environment, pages
from webapp.render.shared import SharedTables
from webapp.site import Accounts, Site
from webapp.socket.limits import Limits
from webapp.socket.registry import SocketRegistry


def _headers(inline_script: str) -> dict[str, str]:
    script_hash = b64encode(hashlib.sha256(inline_script.encode()).digest()).decode()
    policy = (
        "default-src 'none'",
        f"script-src 'self' https://telegram.org/js/telegram-web-app.js 'sha256-{script_hash}'",
        # Inside Telegram's web client, its script adds a style element of its own.
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data:",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors https://*.telegram.org",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def build_app(
    tables: Tables,
    auth: Authenticator,
    limits: Limits,
    compress: bool = False,
    clock: Clock | None = None,
    accounts: Accounts | None = None,
) -> web.Application:
    """Build the web application. `clock` times only the sockets: their pings, round trips and rates."""
    environment.preload()
    assets = Assets()
    headers = _headers(assets.head_script)
    site = Site(tables, auth, assets.build, SharedTables(tables.archive, auth.secret), accounts)
    sockets = SocketRegistry(site, limits, compress, clock or Clock())

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not auth.admits(request):
            raise web.HTTPForbidden(
                text="Practice mode answers only its own pages, at the address that it printed."
            )
        return await handler(request)

    async def shell(request: web.Request) -> web.Response:
        """Serve the empty page. It is the same for everybody, since no server sees initData's fragment."""
        language = language_for(request.headers.get("Accept-Language"))
        html = pages.shell(language, auth.is_telegram, assets.build, assets.head_script, assets.names)
        return compressed_response(request, html.encode(), "text/html", "no-cache")

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(headers)

    app = web.Application(middlewares=[guard])
    app.router.add_get("/", shell)
    app.router.add_get("/static/{build}/{name:.+}", assets.serve)
    app.router.add_get("/ws/{target:.+}", sockets.serve)
    app.router.add_get(
        f"/records/{{table:{TABLE_ID_PATTERN}}}/{{seat:[0-9]}}/{{signature:[0-9a-f]+}}/{{file}}",
        partial(serve_record, tables, auth.secret),
    )
    if accounts:
        app.router.add_get(
            f"/photos/{{table:{TABLE_ID_PATTERN}}}/{{key}}",
            partial(serve_photo, tables, accounts.photos, auth.secret),
        )
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(sockets.close)
    return app
