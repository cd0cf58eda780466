"""Every scene of the gallery in a few looks. `make gallery` goes through all the looks."""

import pytest

from tests.browser import audit
from tests.browser.gallery import SIZES, Look, looks, stage
from tests.browser.scenes import SCENES, makao

NARROW, PHONE, TALL, LANDSCAPE, DESKTOP = SIZES


def looks_for(number):
    """The narrowest size and two others, in a language with long words. Scenes take turns at the rest."""
    first, second = ("light", "dark") if number % 2 else ("dark", "light")
    language = "pl" if number % 3 == 2 else "ru"
    return [
        Look("en", first, (DESKTOP, TALL, PHONE)[number % 3]),
        Look(language, first, LANDSCAPE),
        Look(language, second, NARROW),
    ]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
async def test_a_scene_has_no_fault_of_layout_or_accessibility(room, scene):
    phone, number = await stage(room.browser, room.site, scene), SCENES.index(scene)
    faults = [
        f"{look}: {fault}"
        async for look in looks(phone, scene, looks_for(number))
        for fault in await audit.faults(phone, with_axe=look.size == NARROW and number % 2 == 0)
    ]
    assert faults == []


DAMAGE = {
    "scrolls sideways": "#seats > li { flex: 0 0 600px }",
    "under 24 px": "#tools .round { width: 20px }",
    "clipped": "#do-draw { translate: 0 40px }",
    "covered": "#prompt::after { content: ''; position: fixed; inset: 90% 0 0; z-index: 5 }",
    "text does not fit": "#prompt p { font-size: 40px }",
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
