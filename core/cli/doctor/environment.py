"""The settings, as the environment and `.env` give them."""

from collections.abc import Iterator
from contextlib import suppress

from core.cli.doctor.findings import Finding, ok, warning
from core.settings import Settings, ignored_names


def check_names() -> Iterator[Finding]:
    """Warn of each misspelt setting."""
    # An unreadable `.env` is reported when the settings are loaded.
    with suppress(OSError, UnicodeError):
        for fact, advice in ignored_names():
            yield warning(f"Settings: {fact}", advice)


def describe_mode(settings: Settings) -> Finding:
    """Say whether these settings run a bot or practice mode."""
    if settings.token:
        return ok(f"Settings: a bot that gets its updates by {'webhook' if settings.webhook else 'polling'}.")
    return warning(
        "Settings: there is no token, so this is practice mode, and Telegram is not checked.",
        "For a bot, send /newbot to @BotFather, and set STOLIK_BOT_TOKEN and STOLIK_PUBLIC_URL.",
    )
