"""Every lesson, from the home screen to the short game, by tapping."""

import pytest
from playwright.async_api import expect

from core.engine.lessons.course import Awaits
from core.games import GAMES
from core.i18n import languages, texts_in
from core.tables.commands.play import Start
from tests.browser import audit
from tests.browser.lessons import arrive, take_lesson
from tests.browser.phone import tap
from tests.webapp.site import User, friends

SIZES = {"en": (360, 560), "pl": (360, 560)}
NARROW = (320, 568)

# Taps a card and then a button, neither of them ringed, and goes through with any question that follows.
# Where the button could make the step's own move, it is given the wrong card.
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
    let taps = 0;
    for (const find of [card, verb, answer, answer, other, answer]) {
        skipTime(1000);
        const control = find();
        control?.click();
        taps += Boolean(control);
        while (socket.pending().length) await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return taps;
}"""


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_lesson_is_taken_by_tapping_with_wrong_taps_at_every_step(room, game, language):
    texts, user = texts_in(language), User(1, "Ania", language)
    phone = await room.open(user, "home", size=SIZES.get(language, NARROW), settings={"hints": True})
    await tap(phone[f'[data-go="learn-{game.name}"]'])
    refusals = 0

    async for at, point in take_lesson(phone, game):
        assert await audit.faults(phone, with_axe=False) == [], point.step.name
        if point.awaits is not Awaits.NOTHING:
            await phone["#toast"].evaluate("(toast) => toast.replaceChildren()")
            taps = await phone.page.evaluate(_WRONG_TAPS)
            assert taps or point.step.name == "last"
            refusals += bool(await phone["#toast"].text_content())
            await tap(phone["#lesson"])
            await arrive(phone, at)

    assert refusals >= len(game.lesson.steps) / 2
    await tap(phone.button(texts("lesson-short-game")))
    await expect(phone["#seats .seat"]).to_have_count(2)
    await expect(phone["#lesson"]).to_have_count(0)
    assert len(await room.site.tables.directory.tables_of(user.actor.person.id)) == 1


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
