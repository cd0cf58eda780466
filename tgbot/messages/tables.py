"""The messages about a table. They are built from the spectator's view, so none can hold a secret."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from aiogram.enums import ButtonStyle
from aiogram.types import InlineKeyboardButton

from core.engine.game import Level
from core.i18n import Texts
from core.narration import tell_event
from core.tables.evenings.view import EveningView
from core.tables.history.archive import Ending
from core.tables.history.ratings import RatingChange
from core.tables.notifications.alerts import Topic
from core.tables.table import Control, Pace, Stage, Table, TableId
from core.tables.view import TableView
from tgbot import callbacks
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, Row, button, shown
from tgbot.messages.evenings import deal_me_in_button, next_game_buttons

NAMES_ON_A_LABEL = 3
PLAIN_ENDINGS = ("won-going-out", "won-on-points")
"""The endings that a result does not put in words, since its places show them."""


def table_message(builder: MessageBuilder, view: TableView, evening: EveningView) -> OutgoingMessage:
    """Build the table's one message in its group."""
    if view.stage is Stage.LOBBY:
        return builder.render("lobby", _lobby_buttons(builder, view, evening), table=view, evening=evening)
    if view.stage is Stage.PLAYING:
        rows, tallies = _playing_buttons(builder, view, evening), view.game.tallies(view.play)
        return builder.render("playing", rows, table=view, tallies=tallies, evening=evening)
    winners = [view.seats[finish.seat] for finish in view.result or () if finish.place == 1]
    rows = [] if winners or evening.is_over else next_game_buttons(builder, evening)
    return builder.render("ended", rows, table=view, winners=winners, evening=evening)


def invitation(builder: MessageBuilder, view: TableView) -> OutgoingMessage:
    """Build the message that leads into a table from a private chat."""
    rows = [[builder.open_button(view.id)]]
    can_invite = view.stage is Stage.LOBBY and view.is_open_to_link
    if can_invite:
        url = builder.links.share(
            view.id, builder.texts("bot-invitation", game=builder.texts(view.game.name))
        )
        rows.append([InlineKeyboardButton(text=builder.texts("bot-invite"), url=url)])
    return builder.render("invitation", rows, table=view, can_invite=can_invite)


def alert(builder: MessageBuilder, view: TableView, topic: Topic) -> OutgoingMessage:
    """Build the private message for an alert."""
    rows = [[builder.open_button(view.id)], _vote_buttons(builder, view) if topic is Topic.VOTE else []]
    return builder.render("alert", [] if view.closing else rows, table=view, topic=topic)


def opened(builder: MessageBuilder, view: TableView, group: int, title: str | None) -> OutgoingMessage:
    """Build the private message that tells one of a group's regulars of a new table."""
    off = button(builder.texts("bot-stop-telling"), callbacks.RegularButton(group=group, is_told=False))
    return builder.render("opened", [[builder.open_button(view.id)], [off]], table=view, title=title)


def result(
    builder: MessageBuilder,
    view: TableView,
    ending: Ending,
    changes: Sequence[RatingChange],
    evening: EveningView,
) -> OutgoingMessage:
    """Build the message with a finished game's places, ratings and highlights, and the evening's score."""
    names = [shown(seat.name) for seat in view.seats]
    tell = partial(tell_event, game=view.game.name, names=names, texts=builder.texts)
    why_over = view.game.why_over(view.play)
    return builder.render(
        "result",
        next_game_buttons(builder, evening),
        table=view,
        why_over=tell(why_over) if why_over and why_over.kind not in PLAIN_ENDINGS else None,
        highlights=list(filter(None, map(tell, ending.highlights))),
        stood_in=ending.stood_in,
        changes={change.seat: change for change in changes},
        evening=evening,
    )


def vote_called(builder: MessageBuilder, view: TableView) -> OutgoingMessage:
    """Build the reply to a /stop that leaves a vote open. It is never edited, so it holds no count."""
    assert view.vote is not None
    text = builder.texts("bot-vote-called", name=shown(view.vote.yes[0].name), needed=view.vote.needed)
    return builder.plain(text, [_vote_buttons(builder, view)])


def vote_outcome(texts: Texts, view: TableView) -> str:
    """Say where things stand, to somebody who has just asked to end a table or answered a vote."""
    if view.closing:
        return view.why_closed(texts)
    if view.vote is None:
        return texts("bot-vote-lost")
    return texts("bot-vote-counted", votes=len(view.vote.yes), needed=view.vote.needed)


def labels(builder: MessageBuilder, tables: Sequence[Table], now: float) -> dict[TableId, str]:
    """Return a button's label for each table. Those that would look alike get a number and their age."""
    alike: dict[tuple[str, str], list[Table]] = defaultdict(list)
    for table in sorted(tables, key=lambda table: (table.opened_at, table.id)):
        mark = f" · {builder.texts('bot-mark-lobby')}" if table.stage is Stage.LOBBY else ""
        alike[table.game_name, f"{mark}: {', '.join(map(shown, table.names[:NAMES_ON_A_LABEL]))}"].append(
            table
        )

    found = {}
    for (game, rest), twins in alike.items():
        for number, table in enumerate(twins, 1):
            which = f" {number} · {_age(builder.texts, now - table.opened_at)}" if len(twins) > 1 else ""
            found[table.id] = f"{builder.texts(game)}{which}{rest}"
    return found


def _age(texts: Texts, seconds: float) -> str:
    minutes = max(1, int(seconds // 60))
    if minutes < 60:
        return texts("bot-minutes-ago", count=minutes)
    hours = minutes // 60
    return texts("bot-hours-ago", count=hours) if hours < 48 else texts("bot-days-ago", count=hours // 24)


def _playing_buttons(builder: MessageBuilder, view: TableView, evening: EveningView) -> list[Row]:
    hand_overs = (
        button(
            builder.texts("bot-hand-over", name=shown(seat.name)),
            callbacks.HandOverButton(table=view.id, seat=seat.seat),
        )
        for seat in view.replaceable
    )
    first = [builder.open_button(view.id), *deal_me_in_button(builder, evening)]
    return [first, _vote_buttons(builder, view), *([each] for each in hand_overs)]


def _vote_buttons(builder: MessageBuilder, view: TableView) -> Row:
    if view.vote is None:
        return []
    answer = partial(callbacks.VoteButton, table=view.id)
    return [
        button(builder.texts("bot-end-game"), answer(stop=True), style=ButtonStyle.DANGER),
        button(builder.texts("bot-play-on"), answer(stop=False)),
    ]


def _lobby_buttons(builder: MessageBuilder, view: TableView, evening: EveningView) -> list[Row]:
    t, game, table = builder.texts, view.game, view.id
    switch = partial(callbacks.RuleButton, table=table)
    featured = (rule for rule in game.house_rules.all.values() if rule.featured)
    claims = [t(f"{game.name}-claim-{game.first_claim}")] if game.first_claim else []
    return [
        [
            button(t("bot-join"), callbacks.JoinButton(table=table), style=ButtonStyle.SUCCESS),
            button(t("bot-leave"), callbacks.LeaveButton(table=table)),
        ],
        *_computer_buttons(builder, view),
        builder.presets(game, view.house_rules, partial(callbacks.PresetButton, table=table)),
        [builder.switch(game, rule, view.house_rules, switch) for rule in featured],
        [
            _pace_button(builder, view),
            *(button(claim, callbacks.ClaimButton(table=table)) for claim in claims),
        ],
        [button(t(f"{game.name}-slow-rules"), callbacks.SlowRulesButton(table=table))]
        if view.slow_offer(t)
        else [],
        *_start_buttons(builder, view, evening),
    ]


def _pace_button(builder: MessageBuilder, view: TableView) -> InlineKeyboardButton:
    """Build a button that shows the pace, and asks for the next one."""
    paces = list(Pace)
    following = paces[(paces.index(view.pace) + 1) % len(paces)]
    label = builder.texts("bot-pace", pace=builder.texts(f"pace-{view.pace}"))
    return button(label, callbacks.PaceButton(table=view.id, pace=following))


def _start_buttons(builder: MessageBuilder, view: TableView, evening: EveningView) -> list[Row]:
    """Build Start and Open table. A chat cannot ask a question quietly, so Start names whom it leaves out."""
    start, open_table = callbacks.StartButton(table=view.id), builder.open_button(view.id)
    if not evening.expected:
        return [[button(builder.texts("bot-start"), start, style=ButtonStyle.PRIMARY), open_table]]
    label = builder.texts("bot-start-without", names=", ".join(map(shown, evening.expected)))
    return [[open_table], [button(label, start)]]


def _computer_buttons(builder: MessageBuilder, view: TableView) -> Iterator[Row]:
    """Yield the row that adds a computer, and the row that sets the newest one's level."""
    computers = [seat for seat in view.seats if seat.control is Control.COMPUTER]
    if view.has_free_seat:
        add = callbacks.ComputerButton(table=view.id, computers=len(computers))
        yield [button(builder.texts("bot-add-computer"), add)]
    if computers:
        newest = computers[-1]
        payload = partial(callbacks.LevelButton, table=view.id, seat=newest.seat, name=newest.name)
        yield [
            button(
                f"🤖 {builder.texts(f'level-{level}')}", payload(level=level), chosen=level is newest.level
            )
            for level in Level
        ]
