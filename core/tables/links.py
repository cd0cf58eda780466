"""What a link into the Mini App can name. Links stay in chats for good, so these forms never change."""

from collections.abc import Callable

HELP_PREFIX = "help-"
"""`help-GAME` opens a game's help page. Anything else is a table's id."""

QUERY_PARAMETER = "open"
"""Holds the target in the page's own address, where Telegram passes no start parameter."""

LinkTo = Callable[[str], str]
"""Gives the address that opens a target for anybody who is sent it."""
