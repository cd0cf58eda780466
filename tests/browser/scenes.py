"""The hard states of the Mini App, each as the record that leads to it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from core.engine.cards import JOKER
from core.games import GAMES
from core.tables.commands.attendance import Leave
from core.tables.commands.base import SYSTEM
from core.tables.evenings import commands as evening
from core.tables.evenings.commands import DealMeIn
from core.tables.links import replay_target
from core.tables.people.groups import Groups
from core.tables.table import Pace
from core.tables.talk.limits import WINDOW
from tests.tables.history.games import BASIC, RandomGames
from tests.tables.sitting import FinishInOrder
from tests.webapp.site import NAMES, User, friends

HARD_NAMES = (
    "Ania",
    "Wolfeschlegelsteinhausenbergerdorff Brzęczyszczykiewicz-Żółtowsk",
    "عبد الرحمن بن محمد الهاشمي",
    "<b>A & {0} <3",
    "Александра-Константина Преображенская",
    "שושנה",
    "W" * 64,
    "🐈 Kot",
)


@dataclass(frozen=True)
class Scene:
    name: str
    record: str = ""
    """Without one, `game` gives a lobby of `seats`. `target` opens something other than the table."""
    game: str = ""
    seats: int = 0
    computers: int = 0
    is_against_computers: bool = False
    """Whether computers have all of the record's seats but the first."""
    target: str = ""
    viewer: int | None = 0
    names: tuple[str, ...] = NAMES
    commands: tuple[str, ...] = ()
    """Names of commands that the first seat gives once the record is played."""
    in_group: bool = False
    """Whether the table is a group's, whose people have profile photos. A spectator is not one of them."""
    before: Callable | None = None
    """Anything else that happens before the page opens. It takes the site and a setting, and gives one."""
    missed: str = ""
    """Moves that are made while the viewer looks away."""
    then: Callable | None = None
    """Anything else that happens while the page is open. It is given the phone, the site and the setting."""
    is_fleeting: bool = False
    """Whether what `then` shows passes in a moment, so that it is done again for each look."""
    taps: tuple[str, ...] = ()
    shows: str = ""
    """A selector for what must be on show in the end."""
    hints: bool = False
    pace: Pace = Pace.NORMAL


def position(game, sizes, moves="", first_hand="", pile="", deck="", rules="", phase="", second_hand=""):
    """A position with these cards in these places, and the hands filled up to `sizes` from the rest."""
    whole = GAMES[game].full_deck(len(sizes), GAMES[game].house_rules.build({}))
    rest = [card for card in whole if card != JOKER]
    for card in f"{first_hand} {second_hand} {pile} {deck}".split():
        if card != "X":
            rest.remove(card)
    Random(1).shuffle(rest)
    hands = [first_hand.split(), second_hand.split(), *([] for _ in sizes[2:])]
    for hand, size in zip(hands, sizes, strict=True):
        hand.extend(rest.pop() for _ in range(size - len(hand)))
    lines = [f"game {game}", f"rules {rules}", f"pile {pile}", "turn A", f"phase {phase}" if phase else ""]
    lines += [f"hand {seat} {' '.join(hand)}" for seat, hand in zip("ABCDEFGH", hands, strict=False)]
    if game != "oszust":
        lines.append(f"deck {deck} {' '.join(rest)}")
    return "\n".join(lines + moves.split("; "))


def kabu(moves="", deck="4d", sizes=(4, 4, 4), pile="5d", **more):
    return position("kabu", sizes, moves, "5h Ks X 9c", pile, deck, **more)


def makao(hand, moves="", sizes=(0, 4, 7), pile="7h", **more):
    return position("makao", sizes, moves, hand, pile, **more)


def oszust(sizes, moves="", hand="", **more):
    return position("oszust", sizes, moves, hand, "7h", **more)


def card(word):
    return f'[data-words~="{word}"] >> nth=0'


def lap(seats, move):
    return "; ".join(f"{seat} {move}" for seat in seats)


def passing(seats):
    return "; ".join(f"{seat} draw; {seat} pass" for seat in seats)


def kabu_rounds(count, seats="ABCDEF"):
    """Rounds in each of which the first to move calls at once."""
    rounds = []
    for number in range(count):
        order = (seats * 3)[number : number + len(seats)]
        turns = "; ".join(f"{seat} draw; {seat} keep 1" for seat in order[1:])
        rounds.append(f"{order[0]} kabu; {turns}; timeout")
    return f"; {lap(seats, 'ready')}; {lap(seats, 'ready')}; ".join(rounds)


def watching(moves):
    """These moves are made before the viewer's eyes."""

    async def then(phone, site, setting):
        for line in moves.split("; "):
            await site.move(setting.table, setting.users["ABCDEFGH".index(line[0])], line[2:])
        await phone.round_trip()

    return then


async def stand_in_peeks(phone, site, setting):
    await phone.look_away()
    await site.tables.act(setting.table.id, setting.viewer.actor, Leave())
    await site.tables.wake(setting.table.id)
    await phone.look_away(False)


async def a_long_wait(phone, site, setting):
    # In steps, or the server would take the gap for an outage.
    for _ in range(400):
        await site.tables.clock.sleep(2)
        await site.tables.heartbeat.beat()
    await site.tables.wake(setting.table.id)


async def another_table_waits(phone, site, setting):
    await phone.look_away()
    await site.set_out(oszust((17, 17, 17)), setting.users)
    await phone.look_away(False)


async def dealt_while_learning(site, setting):
    """The viewer is halfway through the lesson, and their table has dealt."""
    return setting._replace(target=f"learn-{setting.table.game_name}-{setting.table.id}-9")


async def play_on(site, setting):
    """Two more games, so that the evening has a score. The seats finish in another order in each."""
    table, seats = setting.table, list(range(len(setting.users)))
    for game, order in (("oszust", seats[::-1]), ("makao", [*seats[1:], 0])):
        await site.tables.evenings.choose_next(table.id, setting.users[0].actor, GAMES[game])
        for user in setting.users[1:]:
            table = await site.tables.evenings.act(table.id, user.actor, DealMeIn())
        table = await site.tables.act(table.id, SYSTEM, FinishInOrder(order))
    return setting._replace(table=table, target=table.id)


def asking(steps, games_first=False):
    """The evening is given these, such as "B kabu; C DealMeIn", where "?" is a spectator."""

    async def before(site, setting):
        setting = await play_on(site, setting) if games_first else setting
        users = dict(zip("ABCDEFGH", setting.users, strict=False)) | {"?": User(99, "Stranger")}
        for who, what in (step.split() for step in steps.split("; ") if step):
            if what in GAMES:
                await site.tables.evenings.choose_next(setting.table.id, users[who].actor, GAMES[what])
            elif what == "look":
                latest = await site.tables.evenings.latest(setting.table.id, users[who].actor.person.id)
                setting = setting._replace(target=latest.id)
            else:
                await site.tables.evenings.act(setting.table.id, users[who].actor, getattr(evening, what)())
        return setting

    return before


def having_played(count):
    """So many games were played earlier, in a group and with none."""

    async def before(site, setting):
        names = {user.actor.person.id: user.name for user in friends(8, names=HARD_NAMES)}
        # A scene may be set up again on the same site.
        if not await site.tables.stats.recent_games(setting.viewer.actor.person.id, 1):
            games = RandomGames(site.database, site.tables.clock.now() - 7200, names)
            await games.play(count, BASIC, BASIC, None)
            await Groups(site.tables, site.database).meet(BASIC, "Czwartkowe karty u Ani i Bartka", None)
        return setting

    return before


def talking(remarks):
    """These remarks, such as "B hurry; ? laugh", are on show together. A spectator is "?"."""

    async def then(phone, site, setting):
        await phone.extras_loaded()
        await site.tables.clock.sleep(WINDOW)
        table = await site.tables.get(setting.table.id)
        speakers = dict(zip("ABCDEFGH", setting.users, strict=False)) | {"?": User(98, HARD_NAMES[4])}
        for who, saying in map(str.split, remarks.split("; ")):
            site.tables.talk.say(table, speakers[who].actor.person, saying)
        await phone.round_trip()

    return then


def replayed(moves_left=""):
    """The page opens the replay, after these moves. "A ?" lays whichever card comes first in A's hand."""

    async def before(site, setting):
        table = setting.table
        for line in filter(None, moves_left.split("; ")):
            seat = "ABCDEFGH".index(line[0])
            move = line[2:].replace("?", f"play {table.state.hands[seat][0]}")
            table = await site.move(table, setting.users[seat], move)
        return setting._replace(table=table, target=replay_target(table.id))

    return before


def at_step(number):
    async def then(phone, site, setting):
        await phone["#scrubber"].fill(str(number))
        await phone["#scrubber"].blur()
        await phone[f'#step[data-number="{number}"]'].wait_for(state="attached")

    return then


FULL = (6,) * 6
EIGHT_FIVES = (5,) * 8
EIGHT_HANDS = (13,) * 7 + (12,)
ANYBODY = "anybody_checks=on"
LAY = "#do-play"
MENU = '[data-open="menu"]'
TALK = '[data-open="talk"]'
HELP = '#bar [data-send*="ShowHelp"]'

WON = makao("9h", "A play 9h")
WON_OF_EIGHT = makao("9h", "A play 9h", sizes=(0, 3, 1, 12, 5, 4, 9, 2))

SCENES = (
    Scene("home", kabu(), target="home", before=having_played(8), shows="#recent"),
    Scene("stats", target="stats", before=having_played(8), shows="#rivals"),
    Scene("stats-of-a-game", target="stats-kabu", before=having_played(150), shows=".chart >> nth=0"),
    Scene("no-such-table", target="a" * 24, shows=".placeholder"),
    Scene("lobby-kabu", game="kabu", seats=2, computers=2, shows="#lobby"),
    Scene("lobby-makao-full", game="makao", seats=8, names=HARD_NAMES, shows="#lobby"),
    Scene("lobby-oszust-guest", game="oszust", seats=3, computers=1, viewer=1, shows="#lobby"),
    Scene("kabu-peek", kabu(pile="", phase="peek"), hints=True, shows="#do-peek"),
    Scene("kabu-peeking", kabu("A peek 1 2; B peek 2 3", pile="", phase="peek"), shows="#do-ready"),
    Scene("kabu-two-players", kabu(sizes=(4, 4)), hints=True, shows="#do-kabu"),
    Scene("kabu-six-of-six", kabu("A throw A1; B throw B2", sizes=FULL), names=HARD_NAMES, shows="#do-take"),
    Scene("kabu-many-cards", kabu("A take 1", sizes=(9, 8, 4, 7)), shows="#slot-A9"),
    Scene(
        "kabu-drawn", kabu("A draw", "Kc", (4,) * 4), taps=(card("A2"),), hints=True, shows="#do-keep.ready"
    ),
    Scene("kabu-look-own", kabu("A draw; A discard", "7d"), shows="#do-look"),
    Scene("kabu-look-other", kabu("A draw; A discard; A look C2", "Td", (4,) * 5), shows="#slot-C2.turned"),
    Scene(
        "kabu-jack", kabu("A draw; A discard", "Jd"), taps=(card("A2"), card("B3")), shows="#do-swap.ready"
    ),
    Scene("kabu-queen", kabu("A draw; A discard", "Qd", FULL), names=HARD_NAMES, shows="#do-look"),
    Scene("kabu-king", kabu("A draw; A discard; A look B1; A look F6", "Kc", FULL), shows="#slot-F6.turned"),
    Scene("kabu-throwing", kabu("A draw"), viewer=1, taps=("#do-throw",), shows=".invited >> nth=0"),
    Scene("kabu-call", kabu(), taps=("#do-kabu",), shows="#confirm-yes"),
    Scene("kabu-last-throws", kabu("A kabu; B take 1; C take 2"), viewer=1, shows="#prompt.timed"),
    Scene("kabu-spectator", kabu("A draw", sizes=FULL), viewer=None, names=HARD_NAMES, shows="#slot-F6"),
    Scene(
        "kabu-away",
        kabu("A take 1", "Jd 6c"),
        missed="B draw; B discard; B swap A2 C1; C throw C1; C draw; C keep 2",
        names=HARD_NAMES,
        shows="#away strong",
    ),
    Scene("kabu-stand-in-peeked", kabu(pile="", phase="peek"), then=stand_in_peeks, shows=".glimpses"),
    Scene("kabu-card-to-pile", kabu(), taps=(card("A1"), "#pile"), shows='[data-answer="take"]'),
    Scene("kabu-last-lap-drawn", kabu("A kabu; B draw"), viewer=1, shows=".kabu-last-lap"),
    Scene(
        "kabu-traces",
        kabu("A draw; A discard", "Jd", (4,) * 6, second_hand="Js"),
        viewer=2,
        names=HARD_NAMES,
        then=watching("A swap A2 C1; E throw B1"),
        taps=(card("C2"),),
        hints=True,
        shows="#slot-B5[data-trace]",
    ),
    Scene("kabu-scores", kabu(kabu_rounds(1), sizes=FULL), shows="#scores"),
    Scene("kabu-scores-late", kabu(kabu_rounds(6), sizes=FULL), names=HARD_NAMES, shows="#scores"),
    Scene("kabu-result", kabu(kabu_rounds(7), sizes=FULL), names=HARD_NAMES, shows="#result"),
    Scene(
        "kabu-eight-of-five",
        kabu("aid B H; A draw; A discard; A look B1; A look H5", "Kc", EIGHT_FIVES),
        names=HARD_NAMES,
        shows="#slot-H5.turned",
    ),
    Scene(
        "kabu-eight-last-lap",
        kabu("A kabu; B draw", "7d", EIGHT_FIVES),
        viewer=1,
        hints=True,
        shows=".kabu-last-lap",
    ),
    Scene("kabu-eight-watched", kabu("A draw", sizes=EIGHT_FIVES), viewer=None, shows="#slot-H5"),
    Scene(
        "kabu-eight-scores",
        kabu(kabu_rounds(2, "ABCDEFGH"), sizes=EIGHT_FIVES),
        names=HARD_NAMES,
        shows="#scores",
    ),
    Scene(
        "kabu-eight-result",
        kabu(kabu_rounds(1, "ABCDEFGH"), sizes=EIGHT_FIVES, rules="rounds=1"),
        shows="#result",
    ),
    Scene("kabu-help", kabu(rules="late_cards=on"), taps=(HELP,), shows="#help .help"),
    Scene(
        "kabu-log", kabu(kabu_rounds(2), sizes=FULL), taps=('[data-open="log"]',), shows="#log li >> nth=-1"
    ),
    Scene("makao-turn", makao("2h 9c Jh Qs Kd"), hints=True, shows=".wanted >> nth=0"),
    Scene(
        "makao-eight-seats",
        makao(
            "2h 2s 9c Jh Qs Kd X As 5d 6d",
            f"A play 2h; B draw; {passing('CDEFGH')}",
            (0, 3, 1, 12, 5, 1, 9, 2),
        ),
        names=HARD_NAMES,
        shows="#seat-H",
    ),
    Scene(
        "makao-penalty",
        makao("2h 9c Jh", "A play 2h", (0, 12, 1), rules="mix=on first_card_saves=on"),
        viewer=1,
        shows=".live",
    ),
    Scene(
        "makao-king-eight-seats",
        makao("Kh 9c 8d", "A play Kh", (0, 5, 1, 5, 5, 5, 5, 5), rules="mix=on"),
        viewer=1,
        shows=".live",
    ),
    Scene(
        "makao-demand",
        makao("Jh 9c 8d", "A play Jh ask 7", (0, 22, 5, 5)),
        viewer=1,
        hints=True,
        shows=".live",
    ),
    Scene(
        "makao-joker-laid",
        makao("X 9c 8d", "A play X as Ah ask c", (0, 36, 5, 5, 5)),
        viewer=1,
        shows=".live",
    ),
    Scene("makao-pick-rank", makao("Jh 9c"), taps=("#arm", card("Jh"), LAY), shows='[data-answer="ask 7"]'),
    Scene("makao-pick-suit", makao("Ah 9c 8d"), taps=(card("Ah"), LAY), shows='[data-answer="ask s"]'),
    Scene(
        "makao-pick-joker", makao("X 9c 8d", pile="Qh"), taps=(card("X"), LAY), shows='[data-answer="as 2c"]'
    ),
    Scene(
        "makao-traces",
        makao("2h 9c", sizes=(0, 4, 4)),
        viewer=2,
        then=watching("A play 2h makao; B draw"),
        hints=True,
        shows="#seat-B[data-trace]",
    ),
    Scene(
        "makao-sitting-out",
        makao("4h 4c 9c 8d", "A play 4h 4c; B pass", rules="several=on fours_add=on"),
        viewer=1,
        shows="#prompt b",
    ),
    Scene("makao-last-card", makao("9h"), taps=(card("9h"),), shows=f"{LAY}.ready"),
    Scene("makao-result", WON, shows="#result"),
    Scene("evening-choice", WON, taps=('[data-open="next"]',), shows="#next .offer >> nth=0"),
    Scene(
        "evening-not-ready",
        WON_OF_EIGHT,
        names=HARD_NAMES,
        before=asking("B kabu; E DealMeIn"),
        shows="#band",
    ),
    Scene(
        "evening-deal-without",
        WON,
        before=asking("A oszust; B DealMeIn"),
        taps=('[data-send*="DealNext"]',),
        shows="#confirm-yes",
    ),
    Scene("evening-lobby", WON, viewer=1, before=asking("B oszust; B look"), shows="#lobby"),
    Scene("evening-score", WON, before=asking("? DealMeIn", games_first=True), shows="#score"),
    Scene(
        "evening-cancelled",
        WON,
        before=asking("A kabu; A look; A CancelNext", games_first=True),
        shows="#closed",
    ),
    Scene("evening-under-way", WON, viewer=2, before=asking("A kabu; B DealMeIn; A DealNext"), shows="#band"),
    Scene(
        "evening-podium",
        WON_OF_EIGHT,
        names=HARD_NAMES,
        before=asking("A EndEvening", games_first=True),
        shows="#podium",
    ),
    Scene(
        "evening-waiting",
        makao("2h 9c Jh"),
        viewer=None,
        before=asking("? DealMeIn"),
        shows="#buttons .narrow",
    ),
    Scene("stranger-and-photos", kabu(sizes=(4,) * 4), viewer=None, in_group=True, shows="[data-quit]"),
    Scene("lesson-dealt", oszust((2, 2, 2)), before=dealt_while_learning, shows="#lesson-dealt"),
    Scene("makao-help", target="help-makao", shows=".help"),
    Scene("oszust-turn", oszust((17, 17, 17), "A play 9c", "9c"), viewer=1, hints=True, shows="#do-check"),
    Scene("oszust-fifty", oszust((50, 1)), taps=(card("2c"), card("Td")), shows=f"{LAY}.ready"),
    Scene(
        "oszust-podklad",
        oszust((7, 20, 24), hand="2c 7d 9d Jh Ts Qs Ks"),
        taps=(card("7d"), card("Ts"), card("Qs")),
        shows=f"{LAY}.ready",
    ),
    Scene(
        "oszust-six",
        oszust((9, 9, 9, 8, 8, 8), "A play 9c", "9c"),
        viewer=1,
        names=HARD_NAMES,
        shows="#do-check",
    ),
    Scene(
        "oszust-caught",
        oszust((17, 17, 17), "A play 9c Td Qs", "9c Td Qs"),
        names=HARD_NAMES[6:] + HARD_NAMES[4:],
        then=watching("B check"),
        shows="#hand[data-trace]",
    ),
    Scene(
        "oszust-eight-out-of-turn",
        oszust(EIGHT_HANDS, "A play 9c", "9c", rules=ANYBODY),
        viewer=4,
        names=HARD_NAMES,
        hints=True,
        shows="#do-check",
    ),
    Scene(
        "oszust-ninety-six",
        oszust((96, 1, 1, 1, 1, 1, 1, 1)),
        taps=(card("2c"),),
        hints=True,
        shows=f"{LAY}.ready",
    ),
    Scene(
        "oszust-replay",
        oszust((2, 20, 14, 14, 14, 13, 13, 13), "A play 9c", "9c 9h"),
        names=HARD_NAMES,
        before=replayed("B ?; C check; C ?; D ?; E ?; F ?; G ?; H ?; A play 9h"),
        then=at_step(1),
        shows="#ticker .lie",
    ),
    Scene(
        "kabu-replay",
        kabu(kabu_rounds(1), sizes=FULL, rules="rounds=1"),
        viewer=1,
        before=replayed(),
        then=at_step(3),
        shows="#slot-F6.turned",
    ),
    Scene("oszust-help", target="help-oszust", shows=".help"),
    Scene("another-table-waits", makao("2h 9c Jh"), then=another_table_waits, shows="#elsewhere .banner"),
    Scene("talk-tray", oszust((2, 2, 2)), taps=(TALK,), shows="#talk .faces"),
    Scene(
        "talk-remarks",
        makao("2h 9c", sizes=(0, 3, 1, 12, 5, 4, 9, 2)),
        names=HARD_NAMES,
        then=talking("? hurry; B mercy; E well-played; H smirk; A sorry"),
        is_fleeting=True,
        shows=".remark.bar >> visible=true",
    ),
    Scene(
        "advice",
        makao("Jh 9c", sizes=(0, 3, 2, 12, 5, 4, 9, 2)),
        is_against_computers=True,
        taps=("#advice-button",),
        shows="#advice p",
    ),
    Scene("menu", kabu(), taps=(MENU,), shows="#menu .choices"),
    Scene(
        "vote",
        kabu(sizes=(4,) * 6),
        viewer=1,
        names=HARD_NAMES[6:] + HARD_NAMES,
        commands=("Stop",),
        shows="#banner .danger",
    ),
    Scene(
        "vanished",
        makao("2h 9c Jh"),
        viewer=1,
        pace=Pace.NO_CLOCK,
        then=a_long_wait,
        shows="#banner button",
    ),
    Scene("paused-by-another", makao("2h 9c Jh"), viewer=1, commands=("PauseGame",), shows="#buttons .muted"),
    Scene("paused", makao("2h 9c Jh"), commands=("PauseGame",), shows='[data-send*="ResumeGame"]'),
    Scene("stand-in", makao("2h 9c Jh"), commands=("Leave",), shows='[data-send*="ComeBack"]'),
)
