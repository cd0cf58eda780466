"""What the chat is told about a table. All of it is built from the spectator's view."""

from collections.abc import Iterator, Mapping
from functools import partial

from aiogram.enums import ButtonStyle
from aiogram.types import InlineKeyboardButton

from core.engine.game import Level
from core.engine.seats import Seat
from core.narration import tell_event
from core.tables.archive import Ending
from core.tables.notices import REMINDER_HOURS
from core.tables.table import Control, Stage
from core.tables.tidings import Topic
from core.tables.view import TableView
from tgbot import buttons
from tgbot.letters import Letter, Pen, Row, button, shown

WINNERS_SHOWN = 12


def board(pen: Pen, view: TableView) -> Letter:
    """The table's one message in its group."""
    if view.stage is Stage.LOBBY:
        return pen.letter("lobby", _lobby_buttons(pen, view), table=view)
    if view.stage is Stage.PLAYING:
        return pen.letter(
            "playing", [[pen.opener(view.id)]], table=view, tallies=view.game.tallies(view.play)
        )
    winners = [view.seats[finish.seat] for finish in view.result or () if finish.place == 1]
    return pen.letter("ended", table=view, winners=winners)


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


def tiding(pen: Pen, view: TableView, topic: Topic) -> Letter:
    return pen.letter("tiding", [] if view.closing else [[pen.opener(view.id)]], table=view, topic=topic)


def result(pen: Pen, view: TableView, ending: Ending) -> Letter:
    names = [shown(seat.name) for seat in view.seats]
    highlights = [tell_event(event, view.game.name, names, pen.texts) for event in ending.highlights]
    rows = [[button(pen.texts("bot-rematch"), buttons.RematchButton(table=view.id)), pen.opener(view.id)]]
    wins = [f"{shown(name)} ×{count}" for name, count in ending.wins_this_evening[:WINNERS_SHOWN] if count]
    return pen.letter(
        "result",
        rows,
        table=view,
        highlights=list(filter(None, highlights)),
        stood_in=ending.stood_in,
        games=ending.games_this_evening,
        wins=", ".join(wins),
    )


def label(pen: Pen, view: TableView) -> str:
    """Tells a table from others on a button."""
    mark = f" · {pen.texts('bot-mark-lobby')}" if view.stage is Stage.LOBBY else ""
    return f"{pen.texts(view.game.name)}{mark}: {pen.names(view.seats[:3])}"


def _lobby_buttons(pen: Pen, view: TableView) -> list[Row]:
    t, game, table = pen.texts, view.game, view.id
    switch = partial(buttons.RuleButton, table=table)
    featured = (rule for rule in game.house_rules.all.values() if rule.featured)
    claims = [t(f"{game.name}-claim-{game.first_claim}")] if game.first_claim else []
    return [
        [
            button(t("bot-join"), buttons.JoinButton(table=table), style=ButtonStyle.SUCCESS),
            button(t("bot-leave"), buttons.LeaveButton(table=table)),
        ],
        *_computer_buttons(pen, view),
        pen.presets(game, view.house_rules, partial(buttons.PresetButton, table=table)),
        [pen.switch(game, rule, view.house_rules, switch) for rule in featured],
        [button(claim, buttons.ClaimButton(table=table)) for claim in claims],
        [
            button(t("bot-start"), buttons.StartButton(table=table), style=ButtonStyle.PRIMARY),
            pen.opener(table),
        ],
    ]


def _computer_buttons(pen: Pen, view: TableView) -> Iterator[Row]:
    """Levels appear only once there is a computer, and are the newest one's."""
    computers = [seat for seat in view.seats if seat.control is Control.COMPUTER]
    if len(view.seats) < view.game.seats[-1]:
        add = buttons.ComputerButton(table=view.id, computers=len(computers))
        yield [button(pen.texts("bot-add-computer"), add)]
    if computers:
        newest = computers[-1]
        payload = partial(buttons.LevelButton, table=view.id, seat=newest.seat, name=newest.name)
        yield [
            button(f"🤖 {pen.texts(f'level-{level}')}", payload(level=level), chosen=level is newest.level)
            for level in Level
        ]
