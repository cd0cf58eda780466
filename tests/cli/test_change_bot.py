"""A database knows its bot, refuses another, and can be moved to one on purpose."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from core.cli.change_bot import change_bot
from core.cli.ownership import WrongBot, claim_database, identity
from core.clock import Clock
from core.settings import Settings
from core.storage.database import open_database
from core.storage.queries.telegram import bot
from core.tables.runtime.maintenance import Maintenance
from core.tables.service import Tables
from core.tables.table import Stage
from tests.cli.running import run_beside
from tests.cli.test_serve import complaint
from tests.postgres import on_both_databases
from tests.process import PUBLIC_URL, Stolik
from tests.storage.fields import fields_set
from tests.storage.stored_formats import RELEASED, all_rows, restore, rows_in
from tests.tables.sitting import in_lobby
from tests.telegram import Fault, run_telegram
from tests.tgbot.scene import Scene, person, plain, running, sent, table_id


@pytest.fixture
async def other(clock):
    """Telegram as another bot sees it."""
    async with run_telegram(token="7000000099:OTHER", username="other_bot", now=clock.now) as other:
        yield other


def settings_of(telegram):
    return {"bot_token": telegram.token, "bot_api_url": telegram.url, "public_url": PUBLIC_URL}


async def claim(database, telegram):
    """What a start does. Gives the name of the bot that the database then knows."""
    settings = Settings(_env_file=None, **settings_of(telegram) if telegram else {})
    await claim_database(settings, database, telegram and identity(settings, telegram.bot.username))
    owner = await database.read(bot.load)
    return owner and owner.username


async def test_a_start_with_another_bots_token_is_refused_and_the_command_that_it_names_moves_the_lobby(
    tmp_path, telegram
):
    ann = telegram.user("Ann")
    group = telegram.group(ann)
    async with Stolik(tmp_path, telegram) as stolik:
        await stolik.start()
        ann.command(group, "/kabu")
        table = table_id(await group.shows(button="Join"))
        await stolik.stop()

    async with run_telegram(token="7000000099:OTHER", username="other_bot") as other:
        same_group = other.group(other.user("Ann"))
        line = await complaint(Stolik(tmp_path, other))
        assert "belongs to @stolik_bot (id 7000000042), but STOLIK_BOT_TOKEN is that of @other_bot" in line
        assert "`stolik change-bot`" in line
        assert {call.method for call in other.calls} == {"getMe"}

        async with Stolik(tmp_path, other) as stolik:
            status, printed, _ = await run_beside(Stolik(tmp_path, other), "change-bot")
            assert (status, printed.split()[-1]) == (0, "https://t.me/other_bot?startgroup=added")
            await stolik.start()
            assert table_id(await same_group.shows(button="Join")) == table


@on_both_databases
async def test_a_renewed_token_and_a_new_username_are_the_same_bot(database, telegram, other):
    assert await claim(database, telegram) == "stolik_bot"
    telegram.bot.token, telegram.bot.username = "7000000042:RENEWED", "renamed_bot"

    assert await claim(database, telegram) == "renamed_bot"
    with pytest.raises(WrongBot, match="belongs to @renamed_bot"):
        await claim(database, other)


@on_both_databases
async def test_of_two_bots_that_start_at_once_one_gets_the_database(database, telegram, other):
    outcomes = await asyncio.gather(claim(database, telegram), claim(database, other), return_exceptions=True)

    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["WrongBot", "str"]


async def test_practice_mode_claims_nothing_and_is_refused_a_bots_database(database, tables, telegram):
    await in_lobby(tables, chat=None)
    assert await claim(database, None) is None
    assert await claim(database, telegram) == "stolik_bot"

    with pytest.raises(WrongBot, match="belongs to @stolik_bot, and STOLIK_BOT_TOKEN is not set"):
        await claim(database, None)


async def test_a_start_in_practice_mode_leaves_a_released_bots_tables_alone(tmp_path, database_url):
    restore(RELEASED, database_url)
    async with open_database(database_url) as database:
        before = await database.read(all_rows)

    line = await complaint(Stolik(tmp_path, database_url=database_url))

    assert "belongs to a bot, and STOLIK_BOT_TOKEN is not set" in line
    async with open_database(database_url) as database:
        assert await database.read(all_rows) == before


class TestAReleasedDatabase:
    """It does not know its bot, and has open tables in three groups."""

    @pytest.fixture
    async def database(self, database_url):
        restore(RELEASED, database_url)
        async with open_database(database_url) as database:
            yield database

    async def put_bot_in(self, database, telegram, count):
        groups = (await database.read(bot.ownership)).groups
        assert len(groups) == 3
        for chat_id in groups[:count]:
            telegram.chats[chat_id] = telegram.group(telegram.user("Ann"))

    @on_both_databases
    @pytest.mark.parametrize("groups", [2, 3])
    async def test_it_takes_the_bot_that_most_of_its_groups_know(self, database, telegram, groups):
        await self.put_bot_in(database, telegram, groups)

        assert await claim(database, telegram) == "stolik_bot"

    @pytest.mark.parametrize("groups", [0, 1])
    async def test_it_refuses_a_stranger_and_still_takes_its_own_bot(self, database, telegram, other, groups):
        await self.put_bot_in(database, other, groups)
        await self.put_bot_in(database, telegram, 3)

        with pytest.raises(WrongBot, match=f"@other_bot is unknown in {3 - groups} of 3 groups.*change-bot"):
            await claim(database, other)
        assert await claim(database, telegram) == "stolik_bot"

    async def test_it_is_served_but_not_claimed_while_telegram_cannot_tell(self, database, telegram):
        await self.put_bot_in(database, telegram, 3)

        with telegram.fail(Fault.BAD_GATEWAY):
            assert await claim(database, telegram) is None
        assert await claim(database, telegram) == "stolik_bot"


@pytest.fixture
def run_change_bot(set_only, capsys, database_url):
    async def run(telegram):
        set_only(**settings_of(telegram) if telegram else {}, database_url=database_url)
        status = await asyncio.to_thread(change_bot)
        printed = capsys.readouterr()
        return status, printed.err or printed.out

    return run


async def test_games_go_on_under_a_new_bot_once_their_group_adds_it(
    database_url, clock, other, run_change_bot, monkeypatch
):
    monkeypatch.setattr("core.cli.change_bot.Clock", lambda: clock)
    async with run_telegram(now=clock.now) as telegram, open_database(database_url) as database:
        ann, bob = telegram.user("Ann"), telegram.user("Bob")
        group = telegram.group(ann, bob, kind="basic")
        scene = Scene(telegram, database, clock)
        await claim(database, telegram)
        await scene.start()
        await scene.befriend(bob)
        await scene.played(group, ann, bob)
        game = (await scene.duel(group, ann, bob)).id
        await scene.stop()

    assert (await run_change_bot(other))[0] == 0

    async with open_database(database_url) as database:
        ann, bob = other.user("Ann"), other.user("Bob")
        group = other.group(ann, bob, kind="basic", with_bot=False)
        scene = Scene(other, database, clock)
        assert await claim(database, other) == "other_bot"
        assert (await scene.tables.people.profile(person(bob).id)).reachable is None
        await scene.start()
        await scene.wait(3600, step=600)
        assert (await scene.tables.get(game)).stage is Stage.PLAYING

        group.add_bot()
        await scene.wait(60, step=5)
        assert [table_id(message) for message in sent(group) if message.buttons] == [game]
        assert {call.method for call in group.writes} == {"sendMessage"}

        await scene.finish(game, ann)
        assert "1. Ann: rating" in (top := plain(await scene.ask(bob, group, "/top")))
        assert "2 wins in 2 games" in top
        await scene.stop()


@on_both_databases
async def test_a_released_database_keeps_its_games_and_nothing_of_the_old_bots_messages(
    database_url, other, run_change_bot
):
    restore(RELEASED, database_url)

    assert (await run_change_bot(other))[0] == 0

    async with open_database(database_url) as database:
        before, after = rows_in(RELEASED), await database.read(all_rows)
        left = await database.read(fields_set)
        assert await claim(database, other) == "other_bot"
    for name in ("journal", "results", "seats", "house_rules", "groups"):
        assert sorted(after[name], key=str) == sorted(before[name], key=str)
    assert {row["id"]: row["stage"] for row in after["tables"]} == {
        row["id"]: row["stage"] for row in before["tables"]
    }
    assert {"notes.result_told", "notes.tidings_told", "people.pings"} < left
    assert not {"notes.board", "notes.pings", "notes.litter", "people.reachable", "updates.body"} & left


@on_both_databases
async def test_the_change_waits_until_stolik_has_stopped(database, telegram, other, run_change_bot):
    await claim(database, telegram)

    async with running(Maintenance(Tables(database, Clock(), Random(0)), database).run()):
        status, said = await run_change_bot(other)

    assert (status, "stop" in said) == (1, True)
    assert (await database.read(bot.load)).username == "stolik_bot"


async def test_a_change_that_cannot_be_meant_changes_nothing(database_url, telegram, other, run_change_bot):
    assert "there is no Stolik database" in (await run_change_bot(other))[1]
    async with open_database(database_url) as database:
        await claim(database, telegram)
        before = await database.read(all_rows)
    other.bot.token, revoked = "7000000099:RENEWED", other.token
    telegram_with_revoked_token = SimpleNamespace(token=revoked, url=other.url)

    assert await run_change_bot(telegram) == (
        0,
        "The database belongs to @stolik_bot already, and was left as it is.\n",
    )
    assert "STOLIK_BOT_TOKEN is not set" in (await run_change_bot(None))[1]
    assert "does not accept STOLIK_BOT_TOKEN" in (await run_change_bot(telegram_with_revoked_token))[1]
    async with open_database(database_url) as database:
        assert await database.read(all_rows) == before
