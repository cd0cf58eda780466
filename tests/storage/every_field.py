"""A fortnight with the real bot, after which every stored field is set somewhere.

Time moves all tables on, so those that need the longest wait come first, and those caught in a passing
moment last. Games are dealt from set positions, which keeps the journals short.
"""

from collections import Counter

from msgspec.structs import replace

from core.engine.game import Level
from core.engine.seats import read_seat
from core.games import GAMES
from core.storage.queries import people, photos
from core.storage.queries.telegram import bot, updates
from core.tables import deadlines
from core.tables.commands import timekeeping
from core.tables.commands.attendance import Expel, Leave, PauseGame, Stop
from core.tables.commands.base import SYSTEM, Actor, Change, Command, JournalEntry
from core.tables.commands.chat import Relocate
from core.tables.commands.lobby import AddComputer, ClaimFirst, GiveAid, Join, SetPace
from core.tables.commands.play import Move, Start, Tick
from core.tables.commands.sharing import MakeKey, ShareLink
from core.tables.evenings.commands import DealMeIn, SitOut
from core.tables.history.counting import RECENT_GAMES, WORTH_STORING
from core.tables.notifications.quiet_hours import choose_quiet_hours
from core.tables.people.forget import forget
from core.tables.people.groups import Groups
from core.tables.people.photos import NotePhotoChange
from core.tables.people.quiet_hours import QuietHours
from core.tables.runtime.maintenance import Prune
from core.tables.table import Chat, Pace
from core.tables.votes import AnswerVote
from tests.games.scenario import Scenario
from tests.telegram.outages import Fault
from tests.tgbot.scene import person, table_id

HOUR = 3600
KABU = "game kabu; hand A 5h Ks X 9c; hand B 5c Kh 2d Ad; hand C 5s 8d Qc 3s"
KABU_RULES = "rules rounds=1 late_cards=on protect_caller=on memory_aid=on"
MAKAO = "game makao; pile 5h; hand C 6s 8s 9s; turn A"
MAKAO_RULES = (
    "rules mix=on fours_add=on several=on ace_until_met=on first_card_saves=on kings_cancel=on"
    " late_makao=on false_catch=on places=on"
)
LAST_CARD = "game oszust; hand A 2c 3c; hand B 5s; hand C 4c 6c 7c; pile 5h; turn B"

# Each is a position, and the moves after which the game is left.
POSITIONS = (
    (f"{MAKAO}; {MAKAO_RULES}; hand A X 9c; hand B 8c 9d; deck 7d", "A play X as 2h; B draw"),
    (
        f"{MAKAO}; {MAKAO_RULES}; hand A 6h 9c; hand B Kh 8c 9d",
        "A play 6h makao; C catch A; B play Kh",
    ),
    (f"{MAKAO}; {MAKAO_RULES}; hand A 4h 9c 7c; hand B 4c 8c 9d", "A play 4h; B play 4c; C pass"),
    (f"{MAKAO}; rules jokers=off auto_makao=on; hand A 4h 9c; hand B 8c 9d", "A play 4h"),
    (f"{MAKAO}; {MAKAO_RULES}; hand A 6h; hand B Jh 8c 9d", "A play 6h; B play Jh ask 8"),
    (f"{MAKAO}; hand A Ah 9c 7c; hand B 8c 9d", "A play Ah ask c"),
    (f"{MAKAO}; hand A 6h; hand B 8c 9d", "A play 6h"),
    (
        "game oszust; rules moving_target=on sloppy=on podklad=4 moves=60 anybody_checks=on;"
        "hand A 2h 3c 4c 8d 9d; hand B 2s 3d 4d 7c 8c 9c; hand C 6s 8s 9s Ts Js; pile 5h; turn A",
        "A play 2h; B check; B play 3d 4d 7c; C play 6s 8s 9s; A play 3c 4c 8d",
    ),
    (f"{KABU}; rules rounds=1; phase peek; turn B", "B peek 1 2; C peek 1 2; C ready"),
    (f"{KABU}; {KABU_RULES}; deck 4d 6c; turn A", "A draw; A keep 4; B draw"),
    (
        f"{KABU}; {KABU_RULES}; deck 9d; turn A",
        "A draw; A discard; A throw A4; B throw B2; C throw C1; A look B3; A throw A1",
    ),
    (f"{KABU}; rules rounds=3; deck 4d 6c; turn C", "C kabu; A draw; A discard; B draw; B discard; timeout"),
    (f"{KABU}; rules rounds=1; aid A; turn B", "B kabu"),
    (f"{KABU}; rules rounds=1; deck 4d 6c; turn B", "B kabu; C draw; C discard; A draw; A discard; timeout"),
)
# With no card left to draw, a turn goes by idle.
NO_DECK = "game makao; hand A 9c 7c; hand B 8c 9d; hand C 6s 8s; pile 5h; turn A"
LAST_THROWS = (
    f"{KABU}; rules rounds=1; deck 4d 6c; turn B",
    "B kabu; C draw; C discard; A draw; A discard",
)


class Deal(Command, frozen=True):
    """Start the game from a position."""

    position: str

    def apply(self, table, context):
        game, state = table.game, Scenario(self.position).state
        rules = game.house_rules.differences(
            {name: getattr(state.rules, name) for name in game.house_rules.all}
        )
        lobby = replace(table, house_rules=rules)
        dealt = Start().apply(lobby, context).table
        players = tuple(replace(player, wait=None) for player in dealt.players)
        dealt = replace(dealt, state=state, players=players)
        dealt = timekeeping.after_move(lobby, dealt, context.now, context.random)
        record = "".join(f"{line.strip()}\n" for line in self.position.split(";"))
        return Change(dealt, JournalEntry(1, context.now, record, ()))


def with_whole_deck(position):
    """The position with all the cards that it leaves out at the bottom of its deck, if the game has one."""
    scenario = Scenario(position)
    game, state = scenario.game, scenario.state
    if not hasattr(state, "deck"):
        return position
    placed = Counter([*state.deck, *state.pile, *(card for hand in state.hands for card in hand)])
    rest = Counter(game.full_deck(len(state.hands), state.rules)) - placed
    lines = [line for line in position.split(";") if line.split()[0] != "deck"]
    return ";".join([*lines, f"deck {' '.join([*state.deck, *rest.elements()])}"])


class Story:
    def __init__(self, scene):
        self.scene, telegram = scene, scene.telegram
        self.ann, self.bob = telegram.user("Ann"), telegram.user("Bożena", language_code="pl")
        self.other_ann, self.dima = telegram.user("Ann"), telegram.user("Дима", language_code="ru")
        self.three = self.ann, self.bob, self.other_ann
        self.group = self.new_group()

    async def play(self):
        scene = self.scene
        await scene.database.write(bot.claim, bot.BotRow(scene.telegram.bot.id, scene.telegram.bot.username))
        await self.choose_settings()
        quiet = await self.close_tables_in_every_way()
        await self.remind_of_a_slow_turn()
        await self.spend_evenings()
        await self.play_in_other_chats()
        await self.finish_games()
        await self.let_clocks_run_out()
        for position, moves in POSITIONS:
            await self.set_out(with_whole_deck(position), moves)
        await self.set_out(NO_DECK, "A draw; A pass")
        await scene.wait(10, step=5)
        await self.fail_to_delete(quiet)
        await self.lose_an_answer(quiet)
        await self.stop_in_mid_air()

    def new_group(self, **options):
        return self.scene.telegram.group(*self.three, self.dima, **options)

    async def set_out(self, position, moves="", group=None, players=None, pace=Pace.NO_CLOCK):
        scene, players = self.scene, players or self.three
        chat = group and Chat(group.id)
        table = await scene.tables.open(Scenario(position).game, person(players[0]), chat, pace=pace)
        for guest in players[1:]:
            await scene.tables.act(table.id, Actor(person(guest), chat and chat.id), Join())
        table = await scene.act(table.id, players[0], Deal(position))
        for who, _, move in (line.strip().partition(" ") for line in moves.split(";") if line):
            if who == "timeout":
                await scene.wait(4)
            else:
                table = await scene.act(table.id, players[read_seat(who)], Move(move, table.journal_length))
        return table.id

    async def skip(self, seconds):
        await self.scene.wait(seconds, step=seconds)
        await self.scene.wait(10, step=2)

    async def choose_settings(self):
        scene, bob = self.scene, self.bob
        await scene.befriend(self.ann, bob)
        settings = await scene.ask(bob, bob.private, "/settings")
        await scene.press(bob, settings, settings.buttons[-3].label)
        await scene.press(bob, settings, "Polski")
        await scene.tables.people.change_settings(person(bob).id, {"sound": False, "seen-notify": True})

    async def close_tables_in_every_way(self):
        """It takes two weeks. Gives a group in which a running game's message is as old."""
        scene, ann, bob = self.scene, self.ann, self.bob
        await self.set_out(LAST_CARD)
        await self.skip(deadlines.IDLE_LIFE - deadlines.PAUSE_LIFE)
        quiet = self.new_group()
        await scene.deal("oszust", quiet, ann, bob, looking=[ann, bob], pace=Pace.NO_CLOCK)
        await scene.act(table_id(await scene.lobby("makao", self.group, ann)), ann, Leave())
        await scene.act(table_id(await scene.lobby("makao", self.group, ann, bob)), ann, Stop())
        stopped = await self.set_out(LAST_CARD)
        for user in (ann, bob):
            await scene.act(stopped, user, Stop())
        await scene.act(table_id(await scene.lobby("kabu", self.group, ann)), ann, GiveAid(0, "Ann", True))
        lost = self.new_group()
        await scene.lobby("kabu", lost, ann)
        lost.kick_bot()
        await scene.act(await self.set_out(LAST_CARD), ann, PauseGame())
        await self.skip(deadlines.PAUSE_LIFE + HOUR)
        return quiet

    async def remind_of_a_slow_turn(self):
        await self.set_out(LAST_CARD, group=self.group, pace=Pace.SLOW)
        await self.scene.wait()
        await self.skip(23 * HOUR)
        await choose_quiet_hours(self.scene.tables, person(self.bob), QuietHours(0, 14, "UTC"))
        await choose_quiet_hours(self.scene.tables, person(self.bob), QuietHours(12, 14, "UTC"))
        await choose_quiet_hours(self.scene.tables, person(self.bob), QuietHours(23, 9, "Europe/Warsaw"))

    async def spend_evenings(self):
        """One is left in a lobby, and one between games."""
        scene, (ann, bob, other_ann) = self.scene, self.three
        evenings, group = scene.tables.evenings, self.new_group()
        await scene.tables.regulars.choose(group.id, person(bob).id, is_told=True)
        first = await self.set_out(f"{LAST_CARD}; rules sloppy=on", "B play 5s", group)
        await self.skip(60)
        following = await evenings.choose_next(first, Actor(person(ann)), GAMES["makao"], host_deals=True)
        await scene.act(following.id, ann, SetPace(Pace.SLOW))
        await scene.act(following.id, other_ann, SitOut())
        await scene.act(following.id, ann, NotePhotoChange())

        between = await self.set_out(LAST_CARD, "B play 5s", self.new_group(), pace=Pace.SLOW)
        await scene.act(await self.set_out(LAST_CARD, "B play 5s", players=self.three), bob, SitOut())
        table = await scene.tables.get(between)
        await evenings.act(between, Actor(person(scene.telegram.user("Eve")), table.chat.id), DealMeIn())

        await scene.database.write(people.hide_photo, person(bob).id, True)
        photo = photos.CachedPhoto(b"\xff\xd8\xff", scene.clock.now() + 24 * HOUR)
        await scene.database.write(photos.save, person(ann).id, photo, most=1)

    async def play_in_other_chats(self):
        """Inline messages are left at every stage. One stands in a group of the bot's, and one is deleted."""
        scene, ann, bob = self.scene, self.ann, self.bob
        scene.telegram.inline.is_on = True
        pair, group = scene.telegram.chat_between(ann, bob), self.new_group()
        await scene.act(table_id(await scene.lobby("kabu", group, ann, bob)), ann, Stop())
        await scene.act(table_id(await scene.inline_lobby(group, ann)), ann, Stop())

        playing, over = [table_id(await scene.inline_lobby(pair, ann, bob)) for _ in range(2)]
        for table in (playing, over):
            await scene.act(table, ann, SetPace(Pace.NO_CLOCK))
            await scene.act(table, ann, Deal("game oszust; hand A 5s; hand B 2c 3c; pile 5h; turn A"))
        await scene.act(over, ann, Move("play 5s", 1))

        deleted = await scene.inline_lobby(pair, ann)
        lobby = table_id(deleted)
        deleted.delete()
        for command in (MakeKey(), ShareLink(), SetPace(Pace.SLOW)):
            await scene.act(lobby, ann, command)
        await self.skip(60)

    async def finish_games(self):
        scene, ann, bob, dima = self.scene, self.ann, self.bob, self.dima
        first = await self.set_out(LAST_CARD, group=self.group, players=(ann, bob, dima))
        await self.skip(60)
        await scene.act(first, bob, Move("play 5s", 1))
        await scene.act(await self.set_out(LAST_CARD), ann, PauseGame())
        await scene.tables.act(await self.set_out(LAST_CARD, "B play 5s"), SYSTEM, Prune())
        await self.skip(deadlines.ANYBODY_RESUMES_AFTER)
        await self.skip(60)
        await scene.tables.replays.store_due(100)
        await forget(person(dima), scene.tables, scene.database)
        left = await self.set_out(LAST_CARD, group=self.group)
        await scene.act(left, bob, Leave())
        await self.skip(60)
        await scene.choose(left, bob)

        solo = await scene.tables.open(GAMES["oszust"], person(bob))
        position = "game oszust; hand A 5s; hand B 2c; pile 5h; turn A"
        for command in (AddComputer(), Deal(position), Move("play 5s", 1)):
            await scene.act(solo.id, bob, command)
        await self.skip(1)
        for _ in range(RECENT_GAMES + WORTH_STORING):
            await scene.act(await self.set_out(LAST_CARD, group=self.group), bob, Move("play 5s", 1))
        await self.skip(60)
        for user in (ann, bob):
            await scene.tables.stats.of_person(person(user).id)

        muted = self.new_group()
        untold = await self.set_out(LAST_CARD, group=muted)
        await scene.wait()
        muted.mute_bot()
        await scene.act(untold, bob, Move("play 5s", 1))

        topic = self.new_group(kind="forum").topic("Cards")
        lobby = table_id(await scene.lobby("oszust", topic, ann, bob))
        await scene.act(lobby, ann, SetPace(Pace.QUICK))
        await scene.act(lobby, bob, ClaimFirst())
        for level in Level:
            await scene.act(lobby, ann, AddComputer(level=level))
        await Groups(scene.tables, scene.database).choose_language(topic.group.id, "ru")
        await self.skip(deadlines.HOST_AWAY)

    async def let_clocks_run_out(self):
        scene, ann, bob = self.scene, self.ann, self.bob
        dealt = await scene.deal("oszust", self.group, *self.three, looking=self.three)
        await scene.pass_turn(dealt.id)
        await scene.look_away(dealt.id, bob)
        await scene.act(dealt.id, self.other_ann, Leave())
        await scene.tables.act(dealt.id, Actor(person(bob)), Stop(), "a-command")
        await scene.act(dealt.id, ann, PauseGame())

        voting = await self.set_out(LAST_CARD)
        await scene.act(voting, ann, Stop())
        await scene.act(voting, bob, AnswerVote(stop=False))
        left = await self.set_out(LAST_CARD, "B play 5s", self.group)
        await scene.tables.act(left, SYSTEM, Expel(person(ann).id))
        await scene.tables.act(left, SYSTEM, Relocate(Chat(self.group.id, post=1)))

    async def fail_to_delete(self, quiet):
        """A message of over two days cannot be deleted, and is left here before it loses its buttons."""
        self.ann.command(quiet, "/table")
        while not any(call.method == "deleteMessage" and call.status == 400 for call in quiet.writes):
            await self.scene.wait(0)
            self.scene.clock.advance(1)

    async def lose_an_answer(self, quiet):
        scene, group = self.scene, self.new_group()
        scene.telegram.fail(Fault.FLOOD, chat=quiet)
        scene.telegram.fail(Fault.RESET_AFTER, method="sendMessage", chat=group)
        await scene.tables.open(GAMES["kabu"], person(self.ann), Chat(group.id))
        await scene.send()

    async def stop_in_mid_air(self):
        """The sender and the computers get no further step."""
        scene = self.scene
        overdue = await self.set_out(LAST_CARD, pace=Pace.QUICK)
        scene.clock.advance(deadlines.TIME_TO_OPEN + Pace.QUICK.seconds + 1)
        await scene.tables.act(overdue, SYSTEM, Tick())
        await self.set_out(with_whole_deck(LAST_THROWS[0]), LAST_THROWS[1], group=self.group)
        await scene.database.write(updates.add, '{"update_id": 1}')
        await scene.tables.heartbeat.beat()
        scene.clock.advance(60)
        await scene.tables.heartbeat.beat()
