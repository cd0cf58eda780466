"""The lobby's buttons. Each toast says what was done, since the message's edit may have to wait."""

from aiogram import Router
from aiogram.types import CallbackQuery

from core.engine.errors import Refused
from core.narration import tell_refusal
from core.tables.commands.chat import AddNextComputer, LeaveLobby
from core.tables.commands.lobby import ClaimFirst, Join, SetLevel, SetPace, SetPreset, SetRule, UseSlowRules
from core.tables.commands.play import Start
from core.tables.evenings.commands import DealMeIn
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Pace, Stage, TableId
from core.tables.view import view_of
from tgbot import callbacks
from tgbot.handlers import evening
from tgbot.middleware import ChatContext


def router() -> Router:
    router = Router()
    router.callback_query.register(join, callbacks.JoinButton.filter())
    router.callback_query.register(leave, callbacks.LeaveButton.filter())
    router.callback_query.register(add_computer, callbacks.ComputerButton.filter())
    router.callback_query.register(set_level, callbacks.LevelButton.filter())
    router.callback_query.register(set_preset, callbacks.PresetButton.filter())
    router.callback_query.register(set_rule, callbacks.RuleButton.filter())
    router.callback_query.register(set_pace, callbacks.PaceButton.filter())
    router.callback_query.register(use_slow_rules, callbacks.SlowRulesButton.filter())
    router.callback_query.register(claim_first, callbacks.ClaimButton.filter())
    router.callback_query.register(start, callbacks.StartButton.filter())
    return router


async def join(
    _: CallbackQuery, callback_data: callbacks.JoinButton, context: ChatContext, tables: Tables
) -> str:
    return await take_seat(callback_data.table, context, tables)


async def take_seat(table_id: TableId, context: ChatContext, tables: Tables) -> str:
    """Seat the presser. Somebody who is too late for a seat, or one too many, is dealt in next."""
    try:
        table = await tables.act(table_id, context.actor, Join())
    except Refused as refusal:
        table = await tables.get(table_id)
        is_late = refusal.reason is Reason.ALREADY_STARTED and table.seat_of(context.person.id) is None
        if not is_late and refusal.reason is not Reason.TABLE_FULL:
            raise
        table = await tables.evenings.act(table.id, context.actor, DealMeIn())
        return f"{tell_refusal(refusal, None, context.texts)} {evening.outcome(table, context)}"
    return await say_seated(context, tables) if table.stage is Stage.LOBBY else context.texts("bot-dealt")


async def say_seated(context: ChatContext, tables: Tables) -> str:
    """Say that the presser has a seat. Where no mention can reach them, ask for the right to write."""
    joined = context.texts("bot-joined")
    if context.inline_message is None or (await tables.people.profile(context.person.id)).reachable:
        return joined
    return f"{joined} {context.texts('inline-allow-writing')}"


async def leave(
    _: CallbackQuery, callback_data: callbacks.LeaveButton, context: ChatContext, tables: Tables
) -> str:
    await tables.act(callback_data.table, context.actor, LeaveLobby())
    return context.texts("bot-left-lobby")


async def add_computer(
    _: CallbackQuery, callback_data: callbacks.ComputerButton, context: ChatContext, tables: Tables
) -> str:
    await tables.act(callback_data.table, context.actor, AddNextComputer(callback_data.computers))
    return context.texts("bot-computer-added")


async def set_level(
    _: CallbackQuery, callback_data: callbacks.LevelButton, context: ChatContext, tables: Tables
) -> str:
    name, level = callback_data.name, callback_data.level
    await tables.act(callback_data.table, context.actor, SetLevel(callback_data.seat, name, level))
    return f"{name}: {context.texts(f'level-{level}')}"


async def set_preset(
    _: CallbackQuery, callback_data: callbacks.PresetButton, context: ChatContext, tables: Tables
) -> str:
    await tables.act(callback_data.table, context.actor, SetPreset(callback_data.name))
    return context.texts("bot-rules-set")


async def set_rule(
    _: CallbackQuery, callback_data: callbacks.RuleButton, context: ChatContext, tables: Tables
) -> str:
    await tables.act(callback_data.table, context.actor, SetRule(callback_data.name, callback_data.value))
    return context.texts("bot-rules-set")


async def set_pace(
    _: CallbackQuery, callback_data: callbacks.PaceButton, context: ChatContext, tables: Tables
) -> str:
    table = await tables.act(callback_data.table, context.actor, SetPace(callback_data.pace))
    about = context.texts(f"pace-{table.pace}-about")
    return f"{about} {view_of(table).how_long(context.texts)}".strip() if table.pace is Pace.SLOW else about


async def use_slow_rules(
    _: CallbackQuery, callback_data: callbacks.SlowRulesButton, context: ChatContext, tables: Tables
) -> str:
    table = await tables.act(callback_data.table, context.actor, UseSlowRules())
    return f"{context.texts('bot-rules-set')} {view_of(table).how_long(context.texts)}"


async def claim_first(
    _: CallbackQuery, callback_data: callbacks.ClaimButton, context: ChatContext, tables: Tables
) -> str:
    await tables.act(callback_data.table, context.actor, ClaimFirst())
    return context.texts("bot-you-begin")


async def start(
    _: CallbackQuery, callback_data: callbacks.StartButton, context: ChatContext, tables: Tables
) -> str:
    await tables.act(callback_data.table, context.actor, Start())
    return context.texts("bot-dealt")
