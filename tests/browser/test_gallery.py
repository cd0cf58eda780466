"""Every scene of the gallery in a few looks. `make gallery` goes through all the looks."""

from itertools import product

import pytest

from core.i18n import languages, texts_in
from tests.browser import audit
from tests.browser.gallery import SIZES, Look, looks, stage
from tests.browser.scenes import SCENES, makao

NARROW, PHONE, TALL, LANDSCAPE, DESKTOP = SIZES
TRANSLATIONS = [language for language in languages() if language != "en"]


def looks_for(number):
    """The narrowest size and two others, in a translation and English. Scenes take turns at the rest."""
    first, second = ("light", "dark") if number % 2 else ("dark", "light")
    language = TRANSLATIONS[number // 2 % len(TRANSLATIONS)]
    return [
        Look(language, first, NARROW),
        Look(language, second, LANDSCAPE),
        Look("en", second, (DESKTOP, TALL, PHONE)[number % 3]),
    ]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
async def test_a_scene_has_no_fault_of_layout_or_accessibility(room, scene):
    number = SCENES.index(scene)
    wanted = looks_for(number)
    phone = await stage(room.browser, room.site, scene, wanted[0].language)
    faults = [
        f"{look}: {fault}"
        async for look in looks(phone, scene, wanted)
        for fault in await audit.faults(phone, with_axe=look.size == NARROW and number % 2 == 0)
    ]
    assert faults == []


@pytest.mark.parametrize("size", [NARROW, PHONE])
async def test_every_demand_fits_beside_the_pile_in_every_language(room, size):
    phone = await room.sit(makao("Jh 9c 8d", "A play Jh ask 8", (0, 22, 5, 5, 5, 5, 5, 5)))
    await phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    await phone.settle()
    pile, demand = await phone["#centre"].bounding_box(), await phone[".live"].bounding_box()
    assert demand["x"] > pile["x"] + pile["width"]

    for language, rank in product(languages(), "56789T"):
        asked = texts_in(language)("makao-live-rank", rank=rank)
        await phone[".live b"].evaluate("(heading, asked) => heading.textContent = asked", asked)

        assert await audit.faults(phone, with_axe=False) == []


DAMAGE = {
    "scrolls sideways": "#seats > li { flex: 0 0 600px }",
    "under 24 px": "#tools .round { width: 20px }",
    "clipped": "#do-draw { translate: 0 40px }",
    "covered": "#prompt::after { content: ''; position: fixed; inset: 90% 0 0; z-index: 5 }",
    "text does not fit": "#prompt p { font-size: 40px }",
    "breaks the word": "#prompt p { max-width: 2em; word-break: break-all }",
    "runs into the seats": ".stack { translate: 0 -60px }",
    "takes two lines": "#prompt p { padding: 0 120px }",
    "the last move is cut": "#ticker p { padding-top: 60px }",
    "color-contrast": "#title { color: #ddd }",
}


async def test_the_audit_finds_each_kind_of_fault(room):
    phone = await room.sit(makao("9h 5c 6c", "A draw; A pass; B draw; B pass; C draw; C pass"))
    for fault, style in DAMAGE.items():
        added = await phone.page.add_style_tag(content=style)
        found = await audit.faults(phone, with_axe=fault == "color-contrast")
        assert any(line.startswith(fault) for line in found), fault
        await added.evaluate("style => style.remove()")
    assert await audit.faults(phone, with_axe=False) == []

    async with phone.page.expect_console_message(lambda line: line.type == "error"):
        await phone.page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), {text: '0'}))"
        )
    [breach] = await audit.faults(phone, with_axe=False)
    assert "Content Security Policy" in breach
    phone.errors.clear()
