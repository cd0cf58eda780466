"""The buttons by which a language is chosen."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData

from core.i18n import languages, texts_in
from tgbot.messages.builder import Row, button

IN_A_ROW = 3
"""More would have their names cut short on a phone."""


def language_rows(payload: Callable[..., CallbackData], chosen: str | None = None) -> list[Row]:
    """Build a button for each language, under its own name. `payload` takes the `language`."""
    buttons = [
        button(texts_in(code)("language-name"), payload(language=code), chosen=code == chosen)
        for code in languages()
    ]
    return [buttons[first : first + IN_A_ROW] for first in range(0, len(buttons), IN_A_ROW)]
