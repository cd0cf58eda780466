"""A secret is safe if what is received would be the same, byte for byte, were the secret another."""

from contextlib import AsyncExitStack
from itertools import count
from random import Random
from typing import Any

import pytest
from msgspec.structs import replace

from core.engine.chance import Luck
from core.engine.errors import Refused
from core.games import GAMES
from core.tables.commands import lobby, timekeeping
from core.tables.commands.base import SYSTEM, Change, Command
from core.tables.evenings.view import evening_view
from core.tables.history.archive import Ending
from core.tables.table import Pace, Player, Stage
from core.tables.view import view_of
from tests.clock import FakeClock, HurriedClock
from tests.games.harness import harness_of, redeal
from tests.games.playthrough import Deal, Playthrough
from tests.webapp.playing import deal, step
from tests.webapp.positions import OSZUST
from tests.webapp.site import User, friends, serve_anew
from webapp.render import pages
from webapp.render.evening import ScorePage
from webapp.render.viewer import Viewer
from webapp.render.zones import table_zones

WATCHER = User(99, "Olek")
EVERY_SIZE = [Deal(game, seats, seed=1) for game in GAMES.values() for seats in game.seats]


def html_of(game, state, people, person):
    empty = lobby.new_table(game, people[0], None, {}, Pace.NORMAL, 0, Random(0))
    empty = replace(empty, players=tuple(Player(person.id, person.name) for person in people))
    stage = Stage.PLAYING if game.result(state) is None else Stage.OVER
    table = timekeeping.after_move(empty, replace(empty, state=state, stage=stage), 0, Random(0))
    view, viewer = view_of(table, person.id), Viewer("en")
    if stage is Stage.OVER:
        score = ScorePage(evening_view(table, person.id).scoreboard, moments=(), podium_at=None)
        return pages.result_zones(pages.ResultPage(view, Ending(()), score, None), viewer)
    return table_zones(view, viewer)


@pytest.mark.parametrize("dealt", EVERY_SIZE, ids=repr)
def test_dealing_the_hidden_cards_anew_changes_nobodys_html(dealt):
    game, random = dealt.game, dealt.random("redeal")
    people = [user.actor.person for user in friends(dealt.seats)]
    changed = 0

    for state in Playthrough(dealt).some_states(10, random):
        for seat, person in (*enumerate(people), (None, WATCHER.actor.person)):
            other = redeal(game, state, seat, random)
            changed += other != state
            assert html_of(game, other, people, person) == html_of(game, state, people, person)

    assert changed > 10


@pytest.mark.parametrize(
    ("game", "face_up"),
    [
        ("makao", {"laid"}),
        ("oszust", {"checked", "shown", "new-top"}),
        ("kabu", {"discarded", "kept", "took", "threw", "missed"}),
    ],
)
def test_only_events_that_turn_a_card_face_up_name_one_in_public(game, face_up):
    """The blind server below is told these, so they are checked here."""
    events = [event for seed in range(4) for event in Playthrough(Deal(GAMES[game], 3, seed)).events]

    naming = {event.kind for event in events if event.cards or any(flight.face for flight in event.flights)}

    assert set() < naming <= face_up


class Mirror(Command, frozen=True):
    table: Any
    entry: Any

    def apply(self, table, context):
        # With its own evening, or the game's end would be scored twice.
        return Change(replace(self.table, version=table.version, evening=table.evening), self.entry)


async def mirror(real, table_id, blind, seat, random):
    """Bring the blind server's table up to date, telling it only what this seat may know."""
    async with real.tables.watch(table_id) as subscription:
        table, entry = subscription.table, subscription.recent[-1]
    events = tuple(
        event if event.secret and event.secret.seat == seat else replace(event, secret=None)
        for event in entry.events
    )
    table = replace(table, state=redeal(table.game, table.state, seat, random))
    await blind.tables.act(table_id, SYSTEM, Mirror(table, replace(entry, record="", events=events)))


def illegal_moves(table, seat, random):
    game = table.game
    for move in harness_of(game).near_misses(table.state, seat or 0, random):
        try:
            if seat is not None:
                game.apply(table.state, seat, game.read_move(move.split()), Luck(Random(0)))
                continue
        except Refused:
            pass
        yield move


@pytest.mark.parametrize(
    ("name", "seats", "seat", "rules"),
    [
        *((name, 3, seat, {}) for name in GAMES for seat in (1, None)),
        ("oszust", 8, 7, {"anybody_checks": True, "moves": 60}),
        ("kabu", 7, 6, {"rounds": 1}),
        *(("kabu", 3, 1, {"rounds": 3, "memory_aid": False, "aided": [aided]}) for aided in (1, 2)),
    ],
)
async def test_a_whole_game_reads_the_same_from_a_server_that_was_never_told_its_secrets(
    tmp_path, name, seats, seat, rules
):
    """The blind server has other hidden cards after every move, another deck and an empty record."""
    game, clock, random, users = GAMES[name], HurriedClock(), Random(name), friends(seats)
    user, heard = WATCHER if seat is None else users[seat], ([], [])

    async with serve_anew(tmp_path / "real", clock) as real, serve_anew(tmp_path / "blind", clock) as blind:
        blind.tables.heartbeat.process = real.tables.heartbeat.process
        # A finished game does retell secrets: who lied, and the last hands.
        blind.tables.archive.ending = lambda _, recent: real.tables.archive.ending(table)
        table = await deal(real, game, users, random, **rules)
        await blind.lobby(game.name, users)
        await mirror(real, table.id, blind, seat, random)

        async def move(pages):
            nonlocal table
            table = await step(real, table, users, random)
            await mirror(real, table.id, blind, seat, random)
            # An update bears the time, which a mistake that waits for a race moves on.
            for page in pages:
                await page.until(lambda page=page: page.seen == table.journal_length)
            mistakes = list(illegal_moves(table, seat, random))
            for mistake in random.sample(mistakes, min(2, len(mistakes))):
                for page in pages:
                    assert "refusal" in await page.ask(
                        "Move", "mistake", move=mistake, seen=table.journal_length
                    )

        for opening in count():
            was_over = table.stage is Stage.OVER
            async with AsyncExitStack() as stack:
                seen = {"seen": 1} if opening % 2 else {}
                pages = [
                    await stack.enter_async_context(site.page(user, table.id, **seen))
                    for site in (real, blind)
                ]
                for page in pages:
                    await page.ask("Tick", "nonsense")
                    await page.ask("ShowHelp", "help", game=game.name)
                for _ in range(15):
                    if table.stage is Stage.PLAYING:
                        await move(pages)
                for page, messages in zip(pages, heard, strict=True):
                    await page.set_visible(False)
                    messages += page.received
            if was_over:
                break
            for _ in range(3):
                if table.stage is Stage.PLAYING:
                    await move(pages=())

    assert opening > 1
    for told, told_blindly in zip(*heard, strict=True):
        assert told.split("<") == told_blindly.split("<")


async def heard_after(lay, file):
    """All that the other players and a spectator receive, live and on coming back, until a check."""
    async with serve_anew(file, FakeClock()) as site, AsyncExitStack() as stack:
        table, (ania, bartek, celina) = await site.set_out(
            OSZUST.replace("\nhand A", "\nrules sloppy=off\nhand A")
        )
        others = (bartek, celina, WATCHER)
        pages = [await stack.enter_async_context(site.page(user, table.id)) for user in others]
        for user, move in ((ania, lay), (bartek, "play 7c"), (celina, "play 6c"), (ania, "play 5h")):
            await site.move(table, user, move)
            for page in pages:
                await page.move("play As", "mistake")
            for other in others:
                async with site.page(other, table.id, seen=1) as back, site.page(other, "home") as home:
                    pages_then = back.received + home.received
                yield pages_then
        for page in pages:
            yield list(page.received)


async def test_a_podklad_reads_exactly_as_one_card_does(tmp_path):
    lays = ("play 9c", "play 9c 2d", "play Ks 2d 3d")

    one, two, three = [[part async for part in heard_after(lay, tmp_path / lay)] for lay in lays]

    assert one == two == three
    assert '"seen":5' in "".join(one[-1])
