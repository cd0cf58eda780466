"""The settings that the server keeps for a page."""

import json

import pytest

from core.storage.queries import people
from core.tables.people.settings import MOST_KEPT
from tests.webapp.site import friends

(ANIA,) = friends(1)


def welcomed_with(page):
    welcome = [each for each in map(json.loads, page.received) if each["type"] == "welcome"][-1]
    return welcome.get("settings", {})


async def on_a_new_page(site):
    async with site.page(ANIA) as page:
        assert json.loads(page.received[0])["type"] == "welcome"
        return welcomed_with(page)


async def test_settings_come_in_the_first_message_and_again_in_another_language(site):
    async with site.page(ANIA) as page:
        await page.ask("ChangeSettings", changes={"sound": False, "mute-all": True, "mute-0a1b": True})
        await page.ask("ChangeSettings", changes={"mute-all": False})
        await page.ask("ChooseLanguage", language="pl")

    assert welcomed_with(page) == await on_a_new_page(site) == {"sound": False, "mute-0a1b": True}


@pytest.mark.parametrize(
    "changes",
    [{"volume": True}, {"sound": 1}, {"sound\n": True}, {"seen-<b>": True}, {"mute-" + "a" * 33: True}],
)
async def test_a_change_with_anything_unknown_in_it_is_refused_whole(site, changes):
    async with site.page(ANIA) as page:
        assert "refusal" in await page.ask("ChangeSettings", changes={"one-tap": True} | changes)

    assert await on_a_new_page(site) == {}


async def test_only_the_latest_mutes_are_kept_and_every_switch(site):
    mutes = [f"mute-{number}" for number in range(MOST_KEPT + 5)]
    async with site.page(ANIA) as page:
        await page.ask("ChangeSettings", changes={"sound": False} | dict.fromkeys(mutes, True))

    assert list(await on_a_new_page(site)) == ["sound", *mutes[5:]]


async def test_damaged_settings_give_way_to_the_defaults(site, database):
    await database.write(people.amend, ANIA.actor.person.id, settings="[", quiet_hours="{")

    assert await on_a_new_page(site) == {}
