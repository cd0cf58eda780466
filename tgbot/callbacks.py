"""What buttons send back. They stay in chats for good, so a prefix and its fields never change.

Each names the outcome that it asks for, never a toggle, so that a double tap counts once.
"""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from core.engine.game import Level
from core.tables.notifications.preferences import NotifyBy


class JoinButton(CallbackData, prefix="join"):
    table: str


class LeaveButton(CallbackData, prefix="leave"):
    table: str


class ComputerButton(CallbackData, prefix="computer"):
    table: str
    computers: int


class LevelButton(CallbackData, prefix="level"):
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


class ClaimButton(CallbackData, prefix="claim"):
    table: str


class StartButton(CallbackData, prefix="start"):
    table: str


class VoteButton(CallbackData, prefix="vote"):
    table: str
    stop: bool


class HandOverButton(CallbackData, prefix="hand-over"):
    table: str
    seat: int


class RematchButton(CallbackData, prefix="rematch"):
    table: str


class PlayButton(CallbackData, prefix="play"):
    game: str


class RulesButton(CallbackData, prefix="rules"):
    game: str


class TableAction(StrEnum):
    """Each is the name of a command."""

    SHOW = "table"
    LEAVE = "leave"
    STOP = "stop"


class WhichTableButton(CallbackData, prefix="which"):
    action: TableAction
    table: str
    asker: int | None = None
    """The only user who may answer. An anonymous message has none."""


class GroupPageButton(CallbackData, prefix="group"):
    game: str | None = None


class GroupDoneButton(CallbackData, prefix="group-done"):
    pass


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
    language: str | None = None


class NotifyByButton(CallbackData, prefix="pings"):
    way: NotifyBy


class ForgetButton(CallbackData, prefix="forget"):
    sure: bool
