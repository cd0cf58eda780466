"""What happens in a scene besides its record's moves: its `before` and its `then`."""

from core.games import GAMES
from core.tables.commands.attendance import Leave
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import SetPace
from core.tables.evenings import commands as evening
from core.tables.evenings.commands import DealMeIn
from core.tables.links import replay_target
from core.tables.notifications.quiet_hours import choose_quiet_hours
from core.tables.people.groups import Groups
from core.tables.people.quiet_hours import QuietHours
from core.tables.table import Pace
from core.tables.talk.limits import WINDOW
from tests.browser.scenes.positions import oszust
from tests.browser.scenes.scene import HARD_NAMES
from tests.tables.history.games import BASIC, RandomGames
from tests.tables.sitting import FinishInOrder
from tests.webapp.site import User, friends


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


async def awaited_elsewhere(site, setting):
    await site.set_out(oszust((17, 17, 17)), setting.users)
    return setting


async def with_quiet_hours(site, setting):
    await choose_quiet_hours(site.tables, setting.viewer.actor.person, QuietHours(23, 9, "UTC"))
    return setting


async def slowed_down(site, setting):
    await site.tables.act(setting.table.id, setting.users[0].actor, SetPace(Pace.SLOW))
    return setting


def scrolling_to(selector):
    async def then(phone, site, setting):
        await phone[selector].scroll_into_view_if_needed()

    return then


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
