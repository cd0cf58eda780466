"""The bot, as Telegram knows it."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from math import ceil
from urllib.parse import urlsplit

import aiohttp
import msgspec

from core.cli.doctor.findings import Finding, failure, ok, warning
from core.cli.doctor.server import Server
from core.cli.ownership import WrongBot, check_bot, identity
from core.cli.serve.health import Telegram
from core.settings import CannotStart, Settings
from core.storage.queries.telegram.bot import Ownership
from tgbot.api.plain import Conflict, Me, TokenRefused, ask
from tgbot.links import Links
from tgbot.updates import endpoint

# A poller that has been cut off tries again in a second or so.
SECONDS_FOR_A_RIVAL = 4

_ONE_PROGRAM = (
    "A token serves one program. Stop the other one, or get a new token with /revoke in @BotFather, "
    "or make another bot for Stolik."
)
_RIVAL = failure("Updates: another program is polling with this token.", _ONE_PROGRAM)


class _Webhook(msgspec.Struct):
    url: str
    pending_update_count: int
    last_error_message: str = ""


async def check(
    settings: Settings, session: aiohttp.ClientSession, server: Server, ownership: Ownership
) -> AsyncIterator[Finding]:
    """Check the token, the bot's settings in Telegram, and where its updates go."""
    try:
        me = await ask(session, settings, "getMe", Me)
        links = me.links(settings)
        yield ok(f"Bot: Telegram accepts the token, as https://t.me/{me.username}")
        if ownership.owner or ownership.groups:
            yield await _check_owner(settings, session, ownership, me)
        yield _check_groups(me, links)
        yield _check_launch(links)
        yield _check_inline_mode(links)
        yield await _check_updates(settings, session, server)
    except TokenRefused:
        advice = "In @BotFather: /mybots, the bot, API Token. Copy all of it into STOLIK_BOT_TOKEN."
        yield failure("Bot: Telegram does not accept the token.", advice)
    except CannotStart as error:
        where = "STOLIK_BOT_API_URL" if settings.bot_api_url else "api.telegram.org, port 443"
        yield failure(f"Bot: {error}.", f"See that this machine can reach {where}, and try again.")


async def _check_owner(
    settings: Settings, session: aiohttp.ClientSession, ownership: Ownership, me: Me
) -> Finding:
    try:
        if await check_bot(settings, session, ownership, identity(settings, me.username)):
            return ok("Owner: the database is this bot's.")
    except WrongBot as error:
        return failure(f"Owner: {error.fact}.", error.advice)
    return warning(
        "Owner: the database does not know its bot yet, and Telegram does not say whether it is this one.",
        "See that STOLIK_BOT_TOKEN is that of the bot which the groups have been playing with.",
    )


def _check_groups(me: Me, links: Links) -> Finding:
    if me.can_join_groups:
        return ok(f"Groups: the bot may join them, by {links.add_to_group}")
    return failure(
        "Groups: the bot may not join them.", "Send /setjoingroups to @BotFather, pick the bot, then Enable."
    )


def _check_launch(links: Links) -> Finding:
    route = links.to("TABLE")
    # The Bot API does not tell a Mini App's address.
    unseen = f"Its address in @BotFather must be {links.page()}, which cannot be checked from here."
    if links.app_name:
        return ok(f"Launch: tables open in one tap, by the named Mini App: {route}", unseen)
    if links.has_main_web_app:
        return ok(f"Launch: tables open in one tap, by the Main Mini App: {route}", unseen)
    return warning(
        f"Launch: the Main Mini App is off, so each player goes through the private chat: {route}",
        f"In @BotFather: /mybots, the bot, Bot Settings, Configure Mini App, Enable Mini App. Give it "
        f"{links.page()}, then restart Stolik.",
    )


def _check_inline_mode(links: Links) -> Finding:
    if links.has_inline_mode:
        return ok(
            f"Inline mode: it is on, so typing @{links.username} opens a table in any chat.",
            "/setinlinefeedback in @BotFather should be at 100%, which cannot be checked from here.",
        )
    return warning(
        "Inline mode: it is off, so a chat can have a table only if the bot is in it. All else works.",
        "Send /setinline to @BotFather, pick the bot, and give a prompt such as: Choose a game. Then send "
        "/setinlinefeedback, choose 100%, and restart Stolik.",
    )


async def _check_updates(settings: Settings, session: aiohttp.ClientSession, server: Server) -> Finding:
    assert settings.public_url
    webhook = await ask(session, settings, "getWebhookInfo", _Webhook)
    if webhook.url and webhook.url != settings.public_url + endpoint.PATH:
        # The rest of another program's webhook is often its secret.
        return failure(
            f"Updates: they go to a webhook at {urlsplit(webhook.url).hostname}, which is not this Stolik's.",
            f"Starting or restarting Stolik takes them back, and that program then gets none. {_ONE_PROGRAM}",
        )
    if server.processes:
        return _judge_running(settings, server, webhook)
    if not webhook.url and await _meets_rival(settings, session):
        return _RIVAL
    return ok("Updates: no other program was seen taking them.")


def _judge_running(settings: Settings, server: Server, webhook: _Webhook) -> Finding:
    """Check the updates by what the running Stolik reports.

    A poll would cut off Stolik's own. But a rival cuts it off too, so Stolik knows if there is one.
    """
    if settings.webhook != bool(webhook.url):
        return failure(
            f"Updates: Stolik is running, but its webhook is {'still set' if webhook.url else 'not set'}.",
            f"Restart Stolik. If this comes back, another program has the token. {_ONE_PROGRAM}",
        )
    if webhook.url and webhook.pending_update_count and webhook.last_error_message:
        return failure(
            f"Updates: Telegram cannot deliver them: {webhook.last_error_message}",
            f"Let Telegram post to {webhook.url}, or unset STOLIK_WEBHOOK to poll instead.",
        )
    match server.report.telegram if server.report else Telegram.ELSEWHERE:
        case Telegram.OK:
            return ok("Updates: the running Stolik takes them, and has met no rival.")
        case Telegram.CONFLICT:
            return _RIVAL
        case Telegram.OFF:
            return failure("Updates: the running Stolik has no token.", "Restart it with these settings.")
        case Telegram.ELSEWHERE if server.report and len(server.processes) == 1:
            return failure(
                "Updates: the only running Stolik does not talk to Telegram.",
                "Start one without STOLIK_PAGES_ONLY. One that has just started needs ten seconds to begin.",
            )
        case Telegram.ELSEWHERE:
            return warning(
                "Updates: another of this database's processes takes them, and only it can tell of a rival.",
                'Run the doctor beside the one whose /healthz does not say "elsewhere".',
            )
    return failure(
        "Updates: the running Stolik is out of touch with Telegram.",
        "Its log gives the cause. It keeps trying, so look again in a minute.",
    )


async def _meets_rival(settings: Settings, session: aiohttp.ClientSession) -> bool:
    """Poll for a few seconds, and tell whether another program polls too.

    Telegram ends a waiting poll when a newer one comes. A poll with no offset confirms no update.
    """
    poll = partial(ask, session, settings, "getUpdates", list[object], limit=1)
    now = asyncio.get_running_loop().time
    ends = now() + SECONDS_FOR_A_RIVAL
    try:
        # While updates are waiting, a poll returns at once. A rival would soon take them.
        while (left := ends - now()) > 0 and await poll(timeout=ceil(left)):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    except Conflict:
        return True
    return False
