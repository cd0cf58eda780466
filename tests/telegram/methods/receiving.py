"""Methods that decide how updates reach the bot."""

import re
from urllib.parse import urlsplit

from tests.telegram.errors import bug, conflict
from tests.telegram.world import World

WEBHOOK_PORTS = {None, 80, 88, 443, 8443}


async def get_updates(
    world: World,
    *,
    offset: int = 0,
    limit: int = 100,
    timeout: int = 0,  # noqa: ASYNC109 (the name is the Bot API's)
    allowed_updates: list[str] | None = None,
):
    if world.webhook.url:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    if allowed_updates is not None:
        world.updates.allowed = allowed_updates
    return [update.wire() for update in await world.updates.poll(offset, limit, timeout)]


def set_webhook(
    world: World,
    *,
    url: str = "",
    secret_token: str = "",
    allowed_updates: list[str] | None = None,
    drop_pending_updates: bool = False,
    max_connections: int = 40,
):
    if url:
        _check_webhook(url, secret_token)
        world.updates.end_poll("terminated by setWebhook request")
    if allowed_updates is not None:
        world.updates.allowed = allowed_updates
    if drop_pending_updates:
        world.updates.confirm(world.updates.pending)
    world.webhook.url, world.webhook.secret, world.webhook.last_error = url, secret_token, None
    return True


def delete_webhook(world: World, *, drop_pending_updates: bool = False):
    return set_webhook(world, drop_pending_updates=drop_pending_updates)


def get_webhook_info(world: World):
    info = {
        "url": world.webhook.url,
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.pending),
    }
    if world.updates.allowed:
        info["allowed_updates"] = world.updates.allowed
    if world.webhook.last_error:
        at, message = world.webhook.last_error
        info |= {"last_error_date": int(at), "last_error_message": message}
    return info


def _check_webhook(url: str, secret: str) -> None:
    if urlsplit(url).scheme != "https":
        raise bug("bad webhook: An HTTPS URL must be provided for webhook")
    if urlsplit(url).port not in WEBHOOK_PORTS:
        raise bug("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
    if len(secret) > 256:
        raise bug("secret token is too long")
    if not re.fullmatch(r"[A-Za-z0-9_-]*", secret):
        raise bug("secret token contains unallowed characters")
