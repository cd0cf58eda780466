"""The lobby's buttons. The notice says what was done, since the message's edit may have to wait."""

from aiogram import Router
from aiogram.types import CallbackQuery

from core.tables.chat_commands import AddNextComputer, LeaveLobby
from core.tables.lobby import ClaimFirst, Join, SetLevel, SetPreset, SetRule
from core.tables.play import Start
from core.tables.service import Tables
from tgbot import buttons
from tgbot.visits import Visit


def router() -> Router:
    router = Router()
    router.callback_query.register(join, buttons.JoinButton.filter())
    router.callback_query.register(leave, buttons.LeaveButton.filter())
    router.callback_query.register(add_computer, buttons.ComputerButton.filter())
    router.callback_query.register(set_level, buttons.LevelButton.filter())
    router.callback_query.register(set_preset, buttons.PresetButton.filter())
    router.callback_query.register(set_rule, buttons.RuleButton.filter())
    router.callback_query.register(claim_first, buttons.ClaimButton.filter())
    router.callback_query.register(start, buttons.StartButton.filter())
    return router


async def join(_: CallbackQuery, callback_data: buttons.JoinButton, visit: Visit, tables: Tables) -> str:
    await tables.act(callback_data.table, visit.actor, Join())
    return visit.texts("bot-joined")


async def leave(_: CallbackQuery, callback_data: buttons.LeaveButton, visit: Visit, tables: Tables) -> str:
    await tables.act(callback_data.table, visit.actor, LeaveLobby())
    return visit.texts("bot-left-lobby")


async def add_computer(
    _: CallbackQuery, callback_data: buttons.ComputerButton, visit: Visit, tables: Tables
) -> str:
    await tables.act(callback_data.table, visit.actor, AddNextComputer(callback_data.computers))
    return visit.texts("bot-computer-added")


async def set_level(
    _: CallbackQuery, callback_data: buttons.LevelButton, visit: Visit, tables: Tables
) -> str:
    name, level = callback_data.name, callback_data.level
    await tables.act(callback_data.table, visit.actor, SetLevel(callback_data.seat, name, level))
    return f"{name}: {visit.texts(f'level-{level}')}"


async def set_preset(
    _: CallbackQuery, callback_data: buttons.PresetButton, visit: Visit, tables: Tables
) -> str:
    await tables.act(callback_data.table, visit.actor, SetPreset(callback_data.name))
    return visit.texts("bot-rules-set")


async def set_rule(_: CallbackQuery, callback_data: buttons.RuleButton, visit: Visit, tables: Tables) -> str:
    await tables.act(callback_data.table, visit.actor, SetRule(callback_data.name, callback_data.value))
    return visit.texts("bot-rules-set")


async def claim_first(
    _: CallbackQuery, callback_data: buttons.ClaimButton, visit: Visit, tables: Tables
) -> str:
    await tables.act(callback_data.table, visit.actor, ClaimFirst())
    return visit.texts("bot-you-begin")


async def start(_: CallbackQuery, callback_data: buttons.StartButton, visit: Visit, tables: Tables) -> str:
    await tables.act(callback_data.table, visit.actor, Start())
    return visit.texts("bot-dealt")
