"""The addresses that buttons lead to. They stay in chats for good, so their forms never change."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

from core.tables.links import QUERY_PARAMETER

JUST_ADDED = "added"
"""The argument of the /start that Telegram sends when the bot joins a group by `Links.add_to_group`."""


@dataclass(frozen=True)
class Links:
    """Builds the bot's links. A target is a table's id or a help page, as `core.tables.links` says."""

    username: str
    public_url: str
    app_name: str | None
    has_main_web_app: bool
    has_inline_mode: bool = False

    @property
    def open_directly(self) -> bool:
        """Whether a link leads straight into the app, and not by way of the bot's chat."""
        return bool(self.app_name) or self.has_main_web_app

    def to(self, target: str) -> str:
        """Return a link that opens the target, in as few taps as the bot's set-up in BotFather allows."""
        if self.app_name:
            return f"https://t.me/{self.username}/{self.app_name}?startapp={target}"
        return f"https://t.me/{self.username}?{'startapp' if self.has_main_web_app else 'start'}={target}"

    def page(self, target: str | None = None) -> str:
        """Return the page's own address, for a `web_app` button, which only a private chat can have."""
        return f"{self.public_url}/?{QUERY_PARAMETER}={target}" if target else f"{self.public_url}/"

    def share(self, target: str, text: str) -> str:
        """Return a link that offers to send the target's link to a friend."""
        return "https://t.me/share/url?" + urlencode({"url": self.to(target), "text": text}, quote_via=quote)

    @property
    def add_to_group(self) -> str:
        """The link that adds the bot to a group."""
        return f"https://t.me/{self.username}?startgroup={JUST_ADDED}"
