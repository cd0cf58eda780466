"""What an inline message shows where a group's messages would differ: its offer, and its table's end."""

from aiogram.enums import ButtonStyle
from aiogram.types import InlineKeyboardMarkup, InlineQueryResultArticle, InputTextMessageContent

from core.engine.game import AnyGame
from core.games import GAMES
from core.tables.table import TableId
from tgbot.callbacks import InlineGameButton, NextGameButton
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, button


def offer(builder: MessageBuilder, game: AnyGame) -> InlineQueryResultArticle:
    """Build the result that offers a game. It has no table yet, and so no link to one."""
    t, payload = builder.texts, InlineGameButton(game=game.name, language=builder.texts.language)
    message = builder.render(
        "offer", [[button(t("bot-join"), payload, style=ButtonStyle.SUCCESS)]], game=game
    )
    return InlineQueryResultArticle(
        id=payload.pack(),
        title=t(game.name),
        description=t(f"{game.name}-tagline"),
        input_message_content=InputTextMessageContent(message_text=message.html),
        reply_markup=message.keyboard,
    )


def with_fresh_start(builder: MessageBuilder, last: OutgoingMessage, table: TableId) -> OutgoingMessage:
    """Add to an evening's last words the buttons that begin another, since the chat has no commands."""
    games = [button(builder.texts(game), NextGameButton(table=table, game=game)) for game in GAMES]
    html = f"{last.html}\n\n{builder.plain(builder.texts('inline-again')).html}"
    return OutgoingMessage(html, InlineKeyboardMarkup(inline_keyboard=[games]))
