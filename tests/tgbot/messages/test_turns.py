"""What a private turn notification says, and that no hidden card has a part in it."""

from random import Random

import pytest
from msgspec.structs import replace

from core.engine.events import Secret
from core.games import GAMES
from core.i18n import Texts, languages, texts_in
from core.tables.commands.base import JournalEntry
from core.tables.commands.lobby import new_table
from core.tables.notifications.briefing import ENTRIES_READ
from core.tables.people.identity import telegram_user
from core.tables.table import Pace, Player, Stage
from core.tables.view import view_of
from tests.games.harness import redeal
from tests.games.playthrough import Deal, Playthrough
from tests.games.scenario import Scenario
from tests.telegram.text import parse_html
from tests.tgbot.scene import bare, every_game, plain
from tgbot.links import Links
from tgbot.messages.builder import MessageBuilder
from tgbot.messages.turns import Deadline, Turn, in_private

LINKS = Links("stolik_bot", "https://cards.example", app_name=None, has_main_web_app=False)
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
MAKAO = "game makao; pile 5h; deck 8s 9d 9s 7c 6d 6s; hand B 2c 9c 8d; hand C 6c 7d; turn A"
OSZUST = "game oszust; hand A 2c 3c 4h; hand B 5s 6s 7s; pile 5h; turn A"
KABU = "game kabu; hand A 5h Ks X 9c; hand B 5c Kh 2d Ad; deck Jd 6c 4h; turn A"
CASES = [
    (f"{MAKAO}; hand A 7h 9h 3c", "A play 7h", "Ann lays 7♥.\nLay a card on 7♥, or draw."),
    (f"{MAKAO}; hand A 2h 9h 3c", "A play 2h; B play 2c", "Bob lays 2♣.\nDraw 4, or lay a 2."),
    (f"{MAKAO}; hand A 2h 9h 3c; rules mix=on", "A play 2h", "Ann lays 2♥.\nDraw 2, or lay a 2 or 3♥."),
    (f"{MAKAO}; hand A Kh 9h 3c", "A play Kh", "Ann lays K♥.\nDraw 5, or lay K♠."),
    (f"{MAKAO}; hand A 4h 9h 3c", "A play 4h", "Ann lays 4♥.\nLose a turn, or lay a 4."),
    (
        f"{MAKAO}; hand A Jh 9h 3c",
        "A play Jh ask T",
        "Ann lays J♥.\nThe jack asks for 10s: lay one, or draw.",
    ),
    (
        f"{MAKAO}; hand A Ah 9h 3c",
        "A play Ah ask s",
        "Ann lays A♥.\nThe ace asks for spades: lay one, or draw.",
    ),
    (f"{MAKAO}; hand A X 9h 3c", "A play X as 8h", "Ann lays a joker as 8♥.\nLay a card on 8♥, or draw."),
    (
        f"{MAKAO}; hand A 9h 3c",
        "A draw",
        "Ann draws a card.\nLay the card that you drew if it fits, or pass.",
    ),
    (f"{MAKAO}; hand A 9h 3c", "A draw; A pass", "Ann draws a card. Ann passes.\nLay a card on 5♥, or draw."),
    (OSZUST, "", "Lay a card to match 5♥."),
    (OSZUST, "A play 2c 3c", "Ann lays a card.\nCheck the last card, or lay one to match 5♥."),
    (
        KABU,
        "A draw; A discard; A swap A1 B2",
        "Ann draws a card. Ann discards J♦. Ann swaps Ann’s card 1 with Bob’s card 2.\n"
        "Draw, take J♦, or call Kabu.",
    ),
    (KABU, "A kabu", "Ann says “Kabu!”\nYour last turn: draw a card."),
    (KABU, "A draw", "Ann draws a card.\nKeep or discard the card that you drew."),
]


def notification(game, state, seat, moves, language="en"):
    """`moves` has the events of each, the oldest first."""
    seats = len(game.tallies(game.view(state, None)))
    table = new_table(game, telegram_user(1, "Ann"), None, {}, Pace.SLOW, 0, Random(0))
    players = tuple(Player(f"tg:{number}", name) for number, name in enumerate(NAMES[:seats]))
    table = replace(table, stage=Stage.PLAYING, state=state, players=players)
    recent = [JournalEntry(number, 0, "", events) for number, events in enumerate(moves[-ENTRIES_READ:])]
    builder = MessageBuilder(texts_in(language), LINKS, in_private=True)
    return in_private(builder, view_of(table), Turn(seat, recent, None, None, is_reminder=False))


@pytest.mark.parametrize(("position", "moves", "words"), CASES)
def test_it_says_what_was_last_done_and_what_the_player_faces(position, moves, words):
    scenario = Scenario(position)
    game, state, events = scenario.game, scenario.state, []
    for who, *move in (line.split() for line in moves.split(";") if line):
        state, happened = game.apply(state, "ABC".index(who), game.read_move(move), None)
        events.append(happened)

    html = notification(game, state, game.waiting_on(state)[0], events).html

    assert bare(html).replace("\ufe0e", "").split("\n", 2)[2] == words


def with_other_secrets(events, random):
    return tuple(
        replace(event, secret=Secret(event.secret.seat, tuple(random.choices(("2c", "Kh"), k=3))))
        if event.secret
        else event
        for event in events
    )


@every_game
def test_over_random_play_nothing_in_it_depends_on_a_hidden_card_not_even_the_players_own(game, caplog):
    game, random, faced, redealt = GAMES[game], Random(0), set(), 0
    for seed in range(14):
        played = Playthrough(Deal(game, game.seats[seed % len(game.seats)], seed))
        moves = [step.events for step in played.steps]
        for at, state in enumerate(played.states):
            for seat in game.waiting_on(state):
                kind = game.briefing.faces(game.view(state, None), seat).kind
                if kind in faced and random.random() > 60 / len(moves):
                    continue
                recent = moves[max(0, at - ENTRIES_READ) : at]
                other = redeal(game, state, None, random)
                other_moves = [with_other_secrets(events, random) for events in recent]
                redealt += game.view(other, seat) != game.view(state, seat)
                for language in [random.choice(languages())] if kind in faced else languages():
                    message = notification(game, state, seat, recent, language)
                    assert message == notification(game, other, seat, other_moves, language)
                    assert len(parse_html(message.html).plain) < 450
                faced.add(kind)

    assert faced == {f"faces-{key}" for key in Texts("en").keys_under(f"{game.name}-event-faces-")}
    assert redealt > 100, "the player's own cards were hardly ever dealt anew"
    assert caplog.records == []


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(-3, "1 second"), (82.5, "82 seconds"), (270, "4 minutes"), (7199, "2 hours"), (86392, "24 hours")],
)
def test_the_time_left_is_put_in_words(seconds, words):
    assert Deadline(0, seconds).in_words(texts_in("en")) == f"in {words}"


async def test_it_names_the_group_and_gives_telegram_the_deadline(scene, telegram, ann, bob):
    await scene.befriend(bob)
    dealt = await scene.duel(telegram.group(ann, bob, title="<Cards> & co"), ann, bob, pace=Pace.SLOW)
    await scene.look_away(dealt.id, bob)
    await scene.pass_turn(dealt.id)
    ends = int(scene.clock.now()) + 24 * 3600

    await scene.wait(8)

    (message,) = bob.private.bot_messages
    headline, group, last, _, deadline = plain(message).split("\n")
    assert (headline, group) == ("Oszust: it is your turn.", "In “<Cards> & co”.")
    assert (last, deadline) == ("Ann lays a card.", "Deadline: in 24 hours")
    assert f'<tg-time unix="{ends}" format="wt">' in bob.private.writes[-1].fields["text"]


async def test_with_no_group_it_names_the_company_and_with_no_clock_no_deadline(scene, ann, bob):
    await scene.befriend(bob)

    await scene.deal_directly(ann, bob)
    await scene.wait()

    (message,) = bob.private.bot_messages
    assert plain(message) == "Kabu: it is your turn.\nAt the table: Ann, Bob\nPeek at two of your cards."
