"""What a link into the Mini App can name. Links stay in chats for good, so these forms never change."""

from collections.abc import Callable

HELP_PREFIX = "help-"
"""`help-GAME` opens a game's help page. A target with no prefix is a table's id."""

REPLAY_PREFIX = "replay-"
"""`replay-TABLE` opens a replay for those who sat at the table, and `replay-TABLE-KEY` for anybody."""

LESSON_PREFIX = "learn-"
"""`learn-GAME` opens a game's lesson."""

STATS = "stats"
"""Opens the figures of whoever follows the link."""

QUERY_PARAMETER = "open"
"""Holds the target in the page's own address, where Telegram passes no start parameter."""

LinkTo = Callable[[str], str]
"""Gives the address that opens a target for anybody who is sent it."""


def replay_target(table_id: str, key: str = "") -> str:
    """The target of a finished table's replay. Without the replay's key, it is only for those who sat there.

    With the key it has 52 characters, of the 64 that Telegram allows a start parameter.
    """
    return f"{REPLAY_PREFIX}{table_id}-{key}" if key else REPLAY_PREFIX + table_id


def read_replay_target(target: str) -> tuple[str, str]:
    """The table's id and the key in a replay's target."""
    table_id, _, key = target.removeprefix(REPLAY_PREFIX).partition("-")
    return table_id, key
