"""Whose the database is."""

from core.storage.database import open_database
from core.storage.queries.telegram import bot
from tests.postgres import on_both_databases
from tests.process import Stolik
from tests.storage.stored_formats import RELEASED, restore
from tests.telegram import Fault


@on_both_databases
async def test_the_token_is_held_against_the_databases_bot(doctor, tmp_path, telegram, database_url):
    async with open_database(database_url) as database:
        await database.write(bot.claim, bot.BotRow(telegram.bot.id, "stolik_bot"))

    own = await doctor(Stolik(tmp_path, telegram, database_url=database_url))
    telegram.bot.token, telegram.bot.username = "7000000099:OTHER", "other_bot"
    other = await doctor(Stolik(tmp_path, telegram, database_url=database_url))
    practice = await doctor(database_url=database_url)

    assert own.says("ok", "the database is this bot's")
    assert other.says("FAILED", "belongs to @stolik_bot", "`stolik change-bot`")
    assert practice.says("FAILED", "STOLIK_BOT_TOKEN is not set", "unset STOLIK_DATABASE_URL")


async def test_a_released_databases_groups_are_asked_before_any_upgrade(
    doctor, tmp_path, telegram, database_url
):
    restore(RELEASED, database_url)
    stolik = Stolik(tmp_path, telegram, database_url=database_url)

    stranger = await doctor(stolik)
    with telegram.fail(Fault.BAD_GATEWAY, method="getChatMember"):
        unclear = await doctor(stolik)

    assert stranger.says("FAILED", "@stolik_bot is unknown in 3 of 3 groups", "`stolik change-bot`")
    assert unclear.says("warning", "does not know its bot yet")
    assert unclear.says("ok", "is from an older Stolik")
