"""Three games in a row against the real process, with nobody going back to the chat."""

from collections import Counter

from playwright.async_api import expect

from tests.browser.journeys.evening import evening_of, plain
from tests.browser.journeys.player import TIMEOUT, common_result, play
from tests.browser.journeys.tactics import KabuPlayer, MakaoPlayer, OszustPlayer
from tests.telegram.calls import busiest

NAMES = ("Ania", "Bartek", "Celina", "Dima", "Ewa")


class Score:
    """The evening's score, as somebody with a pencil would keep it from each result."""

    def __init__(self):
        self.points, self.wins = Counter(), Counter()

    def add(self, places):
        for place, name, _ in places:
            self.points[name] += sum(int(other) > int(place) for other, _, _ in places)
            self.wins[name] += place == "1"

    def of(self, name):
        return self.points[name], self.wins[name]


async def go_on_to(kind, title, players):
    """The same people and phones, once each page has followed to the new game."""
    following = [kind(player.name, player.phone) for player in players]
    for player in following:
        await expect(player.phone["#title"]).to_contain_text(title, timeout=TIMEOUT * 1000)
        await player.until(lambda sight: sight.table.hand and not sight.places)
        player.taps_forced_moves = True
    return following


async def test_makao_oszust_and_kabu_with_a_newcomer_a_leaver_and_a_crash(browser, tmp_path):
    async with evening_of(MakaoPlayer, browser, tmp_path, has_main_web_app=True, names=NAMES) as evening:
        score, ewa = Score(), evening.players.pop()
        await evening.gather("/makao")
        await evening.press(evening.players[0], "Popular")
        await evening.deal()
        await evening.open_table(ewa, evening.table_message)
        await ewa.press_named("Deal me in next")
        await expect(ewa.phone["#buttons"]).to_contain_text("You will be dealt in next")
        await ewa.take_over_forced_moves()
        await play(players := evening.players)
        score.add(common_result(players))

        ania, bartek, celina, dima = players
        await bartek.press_named("Next game")
        await bartek.press_named("Change the rules or seats first: Oszust")
        await bartek.choose_rule("moves", "60")
        for player in (ania, celina, dima):
            await player.press_named("Ready")
        await bartek.press_named("Start")
        await play(players := await go_on_to(OszustPlayer, "Oszust", [*players, ewa]))
        score.add(common_result(players))

        await dima.press_named("Leave")
        await expect(dima.phone.button("Deal me in")).to_be_visible()
        await crash_and_restart(evening, players)
        await celina.press_named("Next game")
        await celina.press_named("Change the rules or seats first: Kabu")
        await celina.choose_rule("rounds", "1")
        for player in (ania, bartek, ewa):
            await player.press_named("Ready")
        await celina.press_named("Start")
        players = await go_on_to(KabuPlayer, "Kabu", [ania, bartek, celina, ewa])
        for player in players:
            player.calls = True
        await play(players)
        score.add(common_result(players))

        await ania.press_named("End the evening")
        await ania.press("#confirm-yes")
        await expect(ewa.phone["#podium .name"]).to_have_count(5)
        names = await ewa.phone["#podium .name"].all_inner_texts()
        points = await ewa.phone["#podium :is(.step, .figure)"].evaluate_all(
            "all => all.map((each) => parseInt(each.lastChild.textContent))"
        )
        assert dict(zip(names, points, strict=True)) == score.points
        assert [score.of(name) for name in names] == sorted(map(score.of, NAMES), reverse=True)

        group = evening.group
        podium = await evening.until(lambda: group.find("The evening is over"))
        await evening.until(lambda: [each for each in group.bot_messages if each.labels] == [podium])
        assert f"🥇 {names[0]}: {points[0]} point" in plain(podium)
        await evening.until(lambda: len(group.bot_messages) <= 3)
        assert busiest(group.writes, 60) < 12


async def crash_and_restart(evening, players):
    await evening.stolik.kill()
    for player in players:
        await player.until(lambda sight: sight.is_offline)
    await evening.stolik.start()
    for player in players:
        await player.until(lambda sight: not sight.is_offline)
        player.phone.errors[:] = [error for error in player.phone.errors if "WebSocket" not in error]
