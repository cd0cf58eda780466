"""The settings, as the environment and `.env` give them."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from core.commands.doctor.findings import Finding, ok, warning
from core.settings import Settings, names_given, names_known


def check_names() -> Iterator[Finding]:
    known = names_known()
    # An unreadable `.env` is reported when the settings are loaded.
    with suppress(OSError, UnicodeError):
        for name in sorted(names_given() - known):
            likely = get_close_matches(name, known, n=1, cutoff=0.8)
            advice = f"Did you mean {likely[0]}?" if likely else "Remove it."
            yield warning(f"Settings: {name} is not a setting, and is ignored.", advice)


def describe_mode(settings: Settings) -> Finding:
    if settings.token:
        return ok(f"Settings: a bot that gets its updates by {'webhook' if settings.webhook else 'polling'}.")
    return warning(
        "Settings: there is no token, so this is practice mode, and Telegram is not checked.",
        "For a bot, send /newbot to @BotFather, and set STOLIK_BOT_TOKEN and STOLIK_PUBLIC_URL.",
    )
