"""From a command in a group to the result, against the real process. Every deal is truly random."""

import asyncio

import aiohttp
from playwright.async_api import expect

from tests.browser.journeys.evening import NAMES, evening_of, plain
from tests.browser.journeys.player import common_result, made_by, play
from tests.browser.journeys.tactics import KabuPlayer, MakaoPlayer, OszustPlayer, tried_all_of_kabu
from tests.process import Stolik


async def test_kabu_is_played_to_its_result_through_an_absence_and_a_crash(browser, tmp_path):
    async with evening_of(KabuPlayer, browser, tmp_path) as evening:
        players, (ania, _, celina) = evening.players, evening.players
        await evening.gather("/kabu")
        await evening.press(ania, "Late cards: off")
        await evening.until(lambda: "Late cards: on" in evening.table_message.labels)
        for rounds, following in ((7, 1), (1, 3)):
            await evening.press(ania, f"Rounds: {rounds}")
            await evening.until(lambda label=f"Rounds: {following}": label in evening.table_message.labels)
        await evening.deal()

        await play(players, until=lambda: tried_all_of_kabu(made_by(players)))
        await walk_away_until_told(evening, celina)
        await play(players, until=lambda: "discard" in ania.sight.table.buttons)
        await crash_and_restart(evening)
        for player in players:
            player.calls = True
        await play(players)

        assert await evening.result() == common_result(players)
        assert made_by(players)["kabu"] == 3
        assert [player.made["score sheet"] for player in players] == [2, 2, 2]
        assert "late_cards" in await replayed_record(evening, ania)
        await evening.until(lambda: len(evening.group.bot_messages) <= 3)


async def walk_away_until_told(evening, player):
    """The player closes the app just after a turn of theirs, and comes back by the notification."""
    others = [other for other in evening.players if other is not player]
    private = evening.users[player].private
    await play(evening.players, until=lambda: "draw" in player.sight.table.buttons)
    await play(evening.players, until=lambda: any("draw" in other.sight.table.buttons for other in others))
    await evening.until(lambda: not private.find("your turn"))
    await player.phone.close()

    await play(others, until=lambda: private.find("it is your turn"))
    notification = private.find("it is your turn")
    await evening.open_table(player, notification)

    for other in others:
        await expect(player.phone["#away"]).to_contain_text(other.name)
    assert "draw" in (await player.until(lambda sight: sight.sheet == "away")).table.buttons
    await evening.until(lambda: notification.deleted)


async def crash_and_restart(evening):
    """Nobody touches a page, and each comes back to the very table that it showed."""
    players = evening.players
    holder = next(player for player in players if "discard" in player.sight.table.buttons)
    await expect_all(players, lambda sight: sight.table.last_line.startswith(f"{holder.name} draws"))
    before = [player.sight.table for player in players]

    await evening.stolik.kill()
    await expect_all(players, lambda sight: sight.is_offline)
    await evening.stolik.start()
    await expect_all(players, lambda sight: not sight.is_offline)

    assert [player.sight.table for player in players] == before
    for player in players:
        player.phone.errors[:] = [error for error in player.phone.errors if "WebSocket" not in error]


async def expect_all(players, condition):
    for player in players:
        await player.until(condition)


async def test_makao_is_played_by_a_preset_chosen_in_the_chat(browser, tmp_path):
    async with evening_of(MakaoPlayer, browser, tmp_path, has_main_web_app=True) as evening:
        ania, _, celina = evening.players
        await evening.gather("/makao")
        await evening.press(ania, "Popular")
        await evening.until(lambda: "✓ Popular" in evening.table_message.labels)
        await evening.deal()

        await play(evening.players)

        assert await evening.result() == common_result(evening.players)
        assert "several" in await replayed_record(evening, celina)


async def test_oszust_is_begun_by_the_youngest_and_played_with_a_podklad(browser, tmp_path):
    async with evening_of(OszustPlayer, browser, tmp_path, app_name="cards") as evening:
        players, (_, bartek, _) = evening.players, evening.players
        await evening.gather("/oszust")
        await evening.press(bartek, "I’m the youngest")
        await evening.until(lambda: "Bartek · begins" in plain(evening.table_message))
        await evening.deal()
        assert [player.name for player in players if await player.may_move()] == ["Bartek"]

        await play(players)

        assert await evening.result() == common_result(players)
        assert made_by(players)["check"] == 3
        record = await replayed_record(evening, bartek)
        first_move = next(line for line in record.splitlines() if " play " in line).split()
        assert (first_move[0], len(first_move[2:])) == ("B", 3)


async def replayed_record(evening, player):
    """Saves the record from the player's page, holds `stolik replay` to its result, and gives its text."""
    await player.press("#result a[download]")
    await player.phone.page.wait_for_function("posted.some(([event]) => event === 'web_app_open_link')")
    (link,) = await player.phone.to_telegram("web_app_open_link")
    async with aiohttp.ClientSession(raise_for_status=True) as session, session.get(link["url"]) as response:
        file = evening.stolik.folder / response.content_disposition.filename
        record = await response.text()
    await asyncio.to_thread(file.write_text, record, "utf-8")

    async with Stolik(evening.stolik.folder) as command:
        replay = await command.spawn("replay", file.name)
        story, _ = await replay.communicate()
    assert replay.returncode == 0, command.log
    seats = dict(zip(NAMES, "ABC", strict=True))
    places = [f"Place {place}: {seats[name]}, {tally}" for place, name, tally in player.sight.places]
    assert story.decode().splitlines()[-len(places) :] == places
    return record
