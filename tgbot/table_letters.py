"""What the chat is told about a table. All of it is built from the spectator's view."""

from collections.abc import Mapping
from functools import partial

from aiogram.types import InlineKeyboardButton

from core.engine.seats import Seat
from core.narration import tell_event
from core.tables.archive import Ending
from core.tables.notices import REMINDER_HOURS
from core.tables.table import Control, Stage
from core.tables.view import TableView
from tgbot import buttons
from tgbot.letters import Letter, Pen, Row, button, shown


def board(pen: Pen, view: TableView) -> Letter:
    """The table's one message in its group."""
    if view.stage is Stage.LOBBY:
        return pen.letter("lobby", _lobby_buttons(pen, view), table=view)
    if view.stage is Stage.PLAYING:
        return pen.letter(
            "playing", [[pen.opener(view.id)]], table=view, tallies=view.game.tallies(view.play)
        )
    return pen.letter("ended", table=view)


def invitation(pen: Pen, view: TableView) -> Letter:
    """The way into a table from a private chat."""
    rows = [[pen.opener(view.id)]]
    can_invite = view.stage is Stage.LOBBY and not view.in_group
    if can_invite:
        url = pen.links.share(view.id, pen.texts("bot-invitation", game=pen.texts(view.game.name)))
        rows.append([InlineKeyboardButton(text=pen.texts("bot-invite"), url=url)])
    return pen.letter("invitation", rows, table=view, can_invite=can_invite)


def ping(pen: Pen, view: TableView, users: Mapping[Seat, int], *, is_reminder: bool) -> Letter:
    hours = REMINDER_HOURS if is_reminder else None
    return pen.letter("ping", [[pen.opener(view.id)]], table=view, users=users, hours=hours)


def result(pen: Pen, view: TableView, ending: Ending) -> Letter:
    names = [shown(seat.name) for seat in view.seats]
    highlights = [tell_event(event, view.game.name, names, pen.texts) for event in ending.highlights]
    rows = [[button(pen.texts("bot-rematch"), buttons.RematchButton(table=view.id)), pen.opener(view.id)]]
    return pen.letter("result", rows, table=view, highlights=list(filter(None, highlights)), ending=ending)


def label(pen: Pen, view: TableView) -> str:
    """Tells a table from others on a button."""
    return f"{pen.texts(view.game.name)}: {', '.join(shown(seat.name) for seat in view.seats[:3])}"


def _lobby_buttons(pen: Pen, view: TableView) -> list[Row]:
    t, game, table = pen.texts, view.game, view.id
    computers = sum(seat.control is Control.COMPUTER for seat in view.seats)
    featured = (rule for rule in game.house_rules.all.values() if rule.featured)
    claims = [t(f"{game.name}-claim-{game.first_claim}")] if game.first_claim else []
    return [
        [
            button(t("bot-join"), buttons.JoinButton(table=table)),
            button(t("bot-leave"), buttons.LeaveButton(table=table)),
        ],
        [button(t("bot-add-computer"), buttons.ComputerButton(table=table, computers=computers))],
        pen.presets(game, view.house_rules, partial(buttons.PresetButton, table=table)),
        [
            pen.switch(game, rule, view.house_rules, partial(buttons.RuleButton, table=table))
            for rule in featured
        ],
        [button(claim, buttons.ClaimButton(table=table)) for claim in claims],
        [button(t("bot-start"), buttons.StartButton(table=table)), pen.opener(table)],
    ]
