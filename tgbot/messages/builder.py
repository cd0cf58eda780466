"""Building a message from its template, its language and its buttons."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from aiogram.enums import ButtonStyle
from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from core.engine.game import AnyGame
from core.engine.house_rules import Choices, HouseRule, write_value
from core.i18n import Texts, isolated
from core.paths import TEMPLATES
from core.tables.view import SeatView
from tgbot.links import Links

LONGEST_NAME = 24
# Telegram makes a link of `@user`, `/stop`, `#tag` and `a.com`, unless a word joiner follows the sign.
_LINKING_SIGN = re.compile(r"[@/#$.](?=\w)")

Row = Sequence[InlineKeyboardButton]


@dataclass(frozen=True)
class OutgoingMessage:
    """A message's text and buttons, ready to be sent."""

    html: str
    keyboard: InlineKeyboardMarkup | None

    def as_text(self) -> str:
        """Write out all that the message shows, for comparing it with another."""
        return f"{self.html} {self.keyboard and self.keyboard.model_dump_json(exclude_none=True)}"


def shown(name: str) -> str:
    """Return a name as messages show it: short, linking to nothing, and unable to reorder its line."""
    if len(name) > LONGEST_NAME:
        # The end is kept, since namesakes are numbered there.
        name = f"{name[: LONGEST_NAME - 4]}…{name[-3:]}"
    return isolated(_LINKING_SIGN.sub("\\g<0>\u2060", name))


def button(
    label: str, payload: CallbackData, *, chosen: bool = False, style: ButtonStyle | None = None
) -> InlineKeyboardButton:
    """Build a button that sends a payload back. One that is chosen has a tick."""
    text = f"✓ {label}" if chosen else label
    return InlineKeyboardButton(text=text, callback_data=payload.pack(), style=style)


@dataclass(frozen=True)
class MessageBuilder:
    """Builds messages and buttons in one language, for a group or for a private chat."""

    texts: Texts
    links: Links
    in_private: bool

    def render(self, template: str, rows: Iterable[Row] = (), /, **facts: Any) -> OutgoingMessage:
        """Build a message from a template in `templates/bot`, with the rows of buttons that are not empty."""
        html = _templates().get_template(f"{template}.html").render(facts, t=self.texts, builder=self)
        keyboard = [list(row) for row in rows if row]
        return OutgoingMessage(
            html.strip(), InlineKeyboardMarkup(inline_keyboard=keyboard) if keyboard else None
        )

    def plain(self, text: str, rows: Iterable[Row] = ()) -> OutgoingMessage:
        """Build a message from unformatted text."""
        return self.render("plain", rows, text=text)

    def command(self, name: str) -> str:
        """Write a command. In a group it names the bot, or it might not arrive under privacy mode."""
        return f"/{name}" if self.in_private else f"/{name}@{self.links.username}"

    def open_button(self, target: str, label: str | None = None) -> InlineKeyboardButton:
        """Build a button that opens a target in the Mini App.

        A link is better wherever it opens the app directly. Some clients tell `web_app` buttons apart only by
        their bot, and would raise the page of another table.
        """
        label = label or self.texts("bot-open-table")
        if self.in_private and not self.links.open_directly:
            return InlineKeyboardButton(text=label, web_app=WebAppInfo(url=self.links.page(target)))
        return InlineKeyboardButton(text=label, url=self.links.to(target))

    def names(self, seats: Iterable[SeatView]) -> str:
        """List the seats' names."""
        return ", ".join(shown(seat.name) for seat in seats)

    def rule(self, game: AnyGame, name: str, choices: Choices) -> str:
        """Write a house rule with its value, like `Jokers: on`."""
        value = write_value(choices.get(name, game.house_rules.all[name].default))
        return f"{self.texts(f'{game.name}-rule-{name}')}: {self.texts('rule-value', value=value)}"

    def differences(self, game: AnyGame, choices: Choices) -> str:
        """List house rules, like `Fours add up · Jokers: off`. One with no value shown is on."""
        return " · ".join(
            self.texts(f"{game.name}-rule-{name}") if value is True else self.rule(game, name, choices)
            for name, value in choices.items()
        )

    def switch(
        self, game: AnyGame, rule: HouseRule, choices: Choices, payload: Callable[..., CallbackData]
    ) -> InlineKeyboardButton:
        """Build a button that shows a rule's value, and asks for the next one."""
        at = rule.values.index(choices.get(rule.name, rule.default))
        following = write_value(rule.values[(at + 1) % len(rule.values)])
        return button(self.rule(game, rule.name, choices), payload(name=rule.name, value=following))

    def presets(self, game: AnyGame, choices: Choices, payload: Callable[..., CallbackData]) -> Row:
        """Build the row of a game's presets, which is empty if there is nothing to choose between."""
        row = []
        for name in game.house_rules.presets:
            own_key = f"{game.name}-preset-{name}"
            label = self.texts(own_key if own_key in self.texts else f"preset-{name}")
            row.append(button(label, payload(name=name), chosen=name == game.house_rules.preset_of(choices)))
        return row if len(row) > 1 else []


def load_templates() -> None:
    """Read every template now, so that building a message needs no file."""
    for name in _templates().list_templates():
        _templates().get_template(name)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES / "bot"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters["shown"] = shown
    return templates
