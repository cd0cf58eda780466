"""What the bot's messages show of an evening: the choice of its next game, its score and its podium."""

from collections.abc import Sequence

from aiogram.enums import ButtonStyle
from aiogram.types import InlineKeyboardButton

from core.games import GAMES
from core.narration import tell_event
from core.tables.evenings.moments import Moment
from core.tables.evenings.view import EveningView
from tgbot.callbacks import DealMeInButton, NextGameButton
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, Row, button, shown


def next_game_buttons(builder: MessageBuilder, evening: EveningView) -> list[Row]:
    """Build the rows that choose the next game, with the last one first, and that lead to the table."""
    t, table, last = builder.texts, evening.table_id, evening.game.name
    again = button(
        t("bot-next-game", game=t(last)), NextGameButton(table=table, game=last), style=ButtonStyle.PRIMARY
    )
    others = [button(t(game), NextGameButton(table=table, game=game)) for game in GAMES if game != last]
    return [[again], others, [builder.open_button(table), *deal_me_in_button(builder, evening)]]


def deal_me_in_button(builder: MessageBuilder, evening: EveningView) -> list[InlineKeyboardButton]:
    """Build the button for a group's other members. A private message has none."""
    if builder.in_private:
        return []
    return [button(builder.texts("bot-deal-me-in"), DealMeInButton(table=evening.table_id))]


def podium(builder: MessageBuilder, evening: EveningView, moments: Sequence[Moment]) -> OutgoingMessage:
    """Build the message that ends an evening."""
    told = (
        tell_event(event, game.name, list(map(shown, names)), builder.texts) for game, event, names in moments
    )
    rows = [[builder.open_button(evening.table_id)]]
    return builder.render("podium", rows, evening=evening, moments=list(filter(None, told)))
