"""Every lesson, from the home screen to the short game, by tapping."""

import pytest
from playwright.async_api import expect

from core.engine.teaching.lessons.course import Awaits
from core.games import GAMES
from core.i18n import languages, texts_in
from core.tables.commands.play import Start
from tests.browser import audit
from tests.browser.lessons import arrive, take_lesson
from tests.browser.phone import tap
from tests.webapp.site import User, friends

SIZES = {"pl": (360, 560)}
NARROW = (320, 568)
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

# Plays a card that is not ringed, presses a button that is not, and answers any question that follows.
# It ends with a tap beside the controls, and tells whether a refusal was shown.
_WRONG_TAPS = """async () => {
    const marks = document.getElementById("lesson-marks")?.sheet.cssRules[0].selectorText;
    const isRinged = (element) => marks && element?.matches(marks);
    const pick = (selector, isWrong) => [...document.querySelectorAll(selector)].findLast(
        (each) => each.checkVisibility() && isWrong(each));
    const card = () => pick("#hand [data-pick]", (each) => !isRinged(each.querySelector(".card")));
    const verb = () => card() && pick("#buttons [data-verb]:enabled", () => true);
    const other = () => pick("#table [data-move]", (each) => !isRinged(each));
    const answer = () => pick("dialog[open] :is([data-answer], #confirm-yes)", () => true);
    const socket = await import(new URL("socket.js", document.querySelector("script[type=module]").src));
    const toast = document.getElementById("toast");
    toast.replaceChildren();
    for (const find of [card, verb, answer, answer, other, answer, () => pick("#lesson", () => true)]) {
        skipTime(1000);
        find()?.click();
        while (socket.pending().length) await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return Boolean(toast.textContent);
}"""


@every_game
async def test_a_lesson_leads_from_home_to_the_short_game_through_wrong_taps_at_every_step(room, game):
    phone = await room.open(User(1, "Ania"), "home", settings={"hints": True})
    await tap(phone[f'[data-go="learn-{game.name}"]'])
    refusals = 0

    async for at, point in take_lesson(phone, game):
        assert await audit.faults(phone, with_axe=False) == [], point.step.name
        if point.awaits is not Awaits.NOTHING:
            refusals += await phone.page.evaluate(_WRONG_TAPS)
            await arrive(phone, at)

    assert refusals >= len(game.lesson.steps) / 2
    await tap(phone.button("Short game against easy computers"))
    await expect(phone["#seats .seat"]).to_have_count(2)
    await expect(phone["#lesson"]).to_have_count(0)


@pytest.mark.parametrize("language", [each for each in languages() if each != "en"])
@every_game
async def test_a_translated_lesson_is_taken_by_tapping_and_fits_a_small_phone(room, game, language):
    size = SIZES.get(language, NARROW)
    phone = await room.open(User(1, "Ania", language), f"learn-{game.name}", size=size)

    async for _, point in take_lesson(phone, game):
        assert await audit.faults(phone, with_axe=False) == [], point.step.name

    await expect(phone.button(texts_in(language)("lesson-short-game"))).to_be_visible()


async def test_a_newcomer_learns_from_the_lobby_through_a_reload_and_is_called_back_to_an_aided_seat(room):
    ania, bartek = friends(2)
    room.table = await room.site.lobby("kabu", [ania, bartek])
    host, phone = await room.open(ania), await room.open(bartek)
    await tap(host["#aid-1"])
    await expect(phone["#lobby li"].filter(has_text="Bartek")).to_contain_text("aid")

    await tap(phone.button("Learn"))
    await arrive(phone, 0)
    await tap(phone.button("Next"))
    await arrive(phone, 1)
    await phone.page.reload()
    await expect(phone["#title"]).to_contain_text("Lesson · 2 of")
    await room.site.tables.act(room.table.id, ania.actor, Start())
    await tap(phone.button("To your table"))

    await expect(phone["#seat-A"]).to_contain_text("Ania")
    await expect(phone["#lesson, #lesson-dealt"]).to_have_count(0)
    await expect(host["#seat-B .tag"]).to_have_text("aid")
