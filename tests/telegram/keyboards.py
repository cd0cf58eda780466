"""Inline keyboards, and what Telegram demands of a button."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from tests.telegram.errors import bug, not_modelled

MAX_DATA_BYTES = 64
ACTIONS = {"callback_data", "url", "web_app", "disabled"}
STYLES = {None, "primary", "success", "danger"}


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    web_app_url: str | None = None
    style: str | None = None
    disabled: bool = False

    def wire(self) -> dict:
        fields = {
            "text": self.label,
            "callback_data": self.data,
            "url": self.url,
            "web_app": self.web_app_url and {"url": self.web_app_url},
            "style": self.style,
            "disabled": {} if self.disabled else None,
        }
        return {name: value for name, value in fields.items() if value is not None}


Keyboard = tuple[tuple[Button, ...], ...]


def parse_keyboard(markup: dict | None, *, in_private: bool) -> Keyboard:
    if markup is None:
        return ()
    if "inline_keyboard" not in markup:
        raise not_modelled("keyboards that are not inline")
    rows = markup["inline_keyboard"]
    return tuple(tuple(_button(fields, in_private) for fields in row) for row in rows if row)


def check_web_app_url(url: str, owner: str) -> None:
    if not url.startswith("https://"):
        raise bug(f"{owner} Web App URL '{url}' is invalid: Only HTTPS links are allowed")
    if not _is_public(url):
        raise bug(f"{owner} Web App URL '{url}' is invalid: Wrong HTTP URL")


def _button(fields: dict, in_private: bool) -> Button:
    if unknown := fields.keys() - ACTIONS - {"text", "style"}:
        raise not_modelled(f"buttons with {', '.join(sorted(unknown))}")
    actions = [name for name in ACTIONS if fields.get(name, "") != ""]
    if not actions:
        raise bug("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
    if len(actions) > 1 or not fields.get("text") or fields.get("style") not in STYLES:
        raise not_modelled("a button without a label, one action and a known style")

    button = Button(
        label=fields["text"],
        data=fields.get("callback_data"),
        url=fields.get("url"),
        web_app_url=fields.get("web_app", {}).get("url"),
        style=fields.get("style"),
        disabled="disabled" in fields,
    )
    if button.data and len(button.data.encode()) > MAX_DATA_BYTES:
        raise bug("BUTTON_DATA_INVALID")
    if button.url and not button.url.startswith("tg://") and not _is_public(button.url):
        raise bug(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")
    if button.web_app_url is not None:
        check_web_app_url(button.web_app_url, "inline keyboard button")
        if not in_private:
            raise bug("BUTTON_TYPE_INVALID")
    return button


def _is_public(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme in {"http", "https"} and "." in (parts.hostname or "")
