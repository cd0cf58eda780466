"""The payload of each kind of button.

Buttons stay in chats for good, so a prefix, the order of its fields and their values never change. Each
payload names the outcome that it asks for, never a toggle, so that a double tap counts once.
"""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from core.engine.game import Level
from core.tables.notifications.preferences import NotifyBy
from core.tables.table import Pace
from tgbot import invitations


class JoinButton(CallbackData, prefix="join"):
    table: str


class LeaveButton(CallbackData, prefix="leave"):
    table: str


class ComputerButton(CallbackData, prefix="computer"):
    """Adds a computer to a lobby that showed so many."""

    table: str
    computers: int


class LevelButton(CallbackData, prefix="level"):
    """Sets the level of the computer that has this seat and name."""

    table: str
    seat: int
    name: str
    level: Level


class PresetButton(CallbackData, prefix="preset"):
    table: str
    name: str


class RuleButton(CallbackData, prefix="rule"):
    table: str
    name: str
    value: str


class SlowRulesButton(CallbackData, prefix="slow"):
    """Takes the house rules that the game offers to a slow table."""

    table: str


class ClaimButton(CallbackData, prefix="claim"):
    """Claims the first move."""

    table: str


class StartButton(CallbackData, prefix="start"):
    table: str


class VoteButton(CallbackData, prefix="vote"):
    """Answers a vote to end the game."""

    table: str
    stop: bool


class HandOverButton(CallbackData, prefix="hand-over"):
    """Hands an absent player's seat to a computer."""

    table: str
    seat: int


class RematchButton(CallbackData, prefix="rematch"):
    """Chooses the same game as the next. Only older results have it."""

    table: str


class NextGameButton(CallbackData, prefix="next"):
    """Chooses the game that follows a table."""

    table: str
    game: str


class DealMeInButton(CallbackData, prefix="deal-me-in"):
    """Asks for a seat in the next game of a table's evening."""

    table: str


class PaceButton(CallbackData, prefix="pace"):
    table: str
    pace: Pace


class InlineGameButton(CallbackData, prefix="inline"):
    """Takes a seat by an inline message that has no table yet. It is also the id of that message's result."""

    game: str
    language: str


class InvitationButton(CallbackData, prefix=invitations.PREFIX):
    """Takes a seat by an invitation from the Mini App. It is also the id of that message's result."""

    table: str
    key: str
    language: str


TableButton = (
    JoinButton
    | LeaveButton
    | ComputerButton
    | LevelButton
    | PresetButton
    | RuleButton
    | PaceButton
    | SlowRulesButton
    | ClaimButton
    | StartButton
    | VoteButton
    | HandOverButton
    | NextGameButton
    | DealMeInButton
)
"""The buttons of a table's own message."""


class RegularButton(CallbackData, prefix="regular"):
    """Sets whether the presser is told when a table opens in a group."""

    group: int
    is_told: bool


class PlayButton(CallbackData, prefix="play"):
    """Opens a table for a game."""

    game: str


class RulesButton(CallbackData, prefix="rules"):
    """Shows a game's short rules."""

    game: str


class TableAction(StrEnum):
    """What can be done to a table by a command. Each value is its command's name."""

    SHOW = "table"
    LEAVE = "leave"
    STOP = "stop"


class WhichTableButton(CallbackData, prefix="which"):
    """Answers the question of which table a command meant."""

    action: TableAction
    table: str
    asker: int | None = None
    """The only user who may answer. An anonymous message has none."""


class CancelButton(CallbackData, prefix="cancel"):
    """Withdraws the question of which table a command meant."""

    asker: int | None = None


class GroupPageButton(CallbackData, prefix="group"):
    """Turns a group's settings to a game's house rules, or with no game to the first page."""

    game: str | None = None


class GroupDoneButton(CallbackData, prefix="group-done"):
    """Closes a group's settings."""


class GroupLanguageButton(CallbackData, prefix="group-language"):
    language: str


class GroupPresetButton(CallbackData, prefix="group-preset"):
    game: str
    name: str


class GroupRuleButton(CallbackData, prefix="group-rule"):
    game: str
    name: str
    value: str


class LanguageButton(CallbackData, prefix="language"):
    """Sets a person's language. With none, it follows that of their Telegram."""

    language: str | None = None


class OfferedLanguageButton(CallbackData, prefix="speak"):
    """Sets the language of somebody whose own is lacking, from under the welcome."""

    language: str


class NotifyByButton(CallbackData, prefix="pings"):
    """Sets where a person is notified."""

    way: NotifyBy


class ForgetButton(CallbackData, prefix="forget"):
    """Confirms or cancels /forget."""

    sure: bool
