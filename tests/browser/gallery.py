"""Render every scene in each language, theme and size: `python -m tests.browser.gallery [NAME...]`.

The pictures go to build/gallery, and whatever the audit finds is printed.
"""

import argparse
import asyncio
import sys
from functools import partial
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import expect

from core.i18n import languages
from core.tables.commands import attendance, lobby
from core.tables.table import Chat, Table
from tests.browser import audit, chromium
from tests.browser.phone import THEMES, tap
from tests.browser.room import open_as, scratch_site
from tests.browser.scenes import SCENES
from tests.webapp.accounts import at_page, portrait
from tests.webapp.site import User, friends

SIZES = ((320, 568), (360, 560), (390, 700), (640, 340), (1280, 800))


class Setting(NamedTuple):
    """A scene as the server has it."""

    table: Table | None
    users: list[User]
    viewer: User
    target: str


async def set_up(site, scene):
    table, users, chat = None, friends(8, names=scene.names), None
    if scene.in_group:
        users, chat = group_with_photos(site.telegram, scene.names)
    if scene.record or scene.game:
        if scene.is_against_computers:
            table = await site.against_computers(scene.record, users[0])
        elif scene.record:
            table, users = await site.set_out(scene.record, users, scene.pace, chat)
        else:
            table = await site.lobby(scene.game, users[: scene.seats])
        for _ in range(scene.computers):
            await site.tables.act(table.id, users[0].actor, lobby.AddComputer())
        for name in scene.commands:
            await site.tables.act(table.id, users[0].actor, getattr(attendance, name)())
        async with site.tables.watch(table.id) as subscription:
            # Most players have the table in view, and the last one is away.
            for user in users[: len(table.players) - 1]:
                await site.tables.count_in_view(subscription.table.id, user.actor.person, 1)
    viewer = User(99, "Stranger") if scene.viewer is None else users[scene.viewer]
    setting = Setting(table, users, viewer, scene.target or table.id)
    return await scene.before(site, setting) if scene.before else setting


def group_with_photos(telegram, names):
    """Gives its people, of whom the second has no photo, and its chat."""
    members = [telegram.user(name) for name in names]
    for member, colour in zip(members, cycle(("teal", None, "tomato", "slateblue")), strict=False):
        member.photo = colour and portrait(colour)
    return [at_page(member) for member in members], Chat(telegram.group(*members).id)


async def act_out(phone, site, scene, setting):
    """Do what the scene has happen once its page is open."""
    if scene.missed:
        await phone.look_away()
        for line in scene.missed.split("; "):
            await site.move(setting.table, setting.users["ABCDEFGH".index(line[0])], line[2:])
        await phone.look_away(False)
    if scene.then:
        await scene.then(phone, site, setting)
    for selector in scene.taps:
        await tap(phone[selector])
        await phone.settle()
    await expect(phone[scene.shows]).to_be_visible()
    await phone.settle()


async def stage(browser, site, scene, language=None, **options):
    """A phone that shows the scene."""
    setting = await set_up(site, scene)
    if language:
        await site.tables.people.choose_language(setting.viewer.actor.person.id, language)
    phone = await open_as(browser, site, setting.viewer, setting.target, {"hints": scene.hints}, **options)
    await act_out(phone, site, scene, setting)
    if scene.is_fleeting:
        phone.replay = partial(act_out, phone, site, scene, setting)
    return phone


class Look(NamedTuple):
    language: str
    theme: str
    size: tuple[int, int]

    def __str__(self):
        return f"{self.language}-{self.theme}-{self.size[0]}x{self.size[1]}"


LOOKS = tuple(Look(*parts) for parts in product(languages(), THEMES, SIZES))


async def looks(phone, scene, wanted):
    """Put a phone that was staged in the first one's language through these looks, and yield each."""
    language, theme = wanted[0].language, "light"
    for look in wanted:
        if look.language != language:
            await speak(phone, scene, language := look.language)
        if look.theme != theme:
            await phone.from_telegram("theme_changed", {"theme_params": THEMES[(theme := look.theme)]})
        await phone.page.set_viewport_size({"width": look.size[0], "height": look.size[1]})
        await (phone.replay or phone.settle)()
        yield look


async def speak(phone, scene, language):
    await phone.choose_language(language)
    if phone.replay:
        return
    # These two sheets keep the language in which they were opened.
    # "While you were away" keeps its language too, and cannot be opened again.
    await phone["#help, #confirm"].evaluate_all("sheets => sheets.forEach((sheet) => sheet.close())")
    if not await phone[scene.shows].is_visible():
        await tap(phone[scene.taps[-1]])
    await expect(phone[scene.shows]).to_be_visible()


async def render(names, wanted, folder, with_axe):
    folder.mkdir(parents=True, exist_ok=True)
    faults = 0
    async with chromium.launch() as browser:
        # Staged anew in each language, since some sheets and banners keep the one in which they came.
        for scene, language in product(SCENES, dict.fromkeys(look.language for look in wanted)):
            if names and not any(name in scene.name for name in names):
                continue
            async with scratch_site() as site:
                phone = await stage(browser, site, scene, language)
                async for look in looks(phone, scene, [each for each in wanted if each.language == language]):
                    await phone.page.screenshot(path=folder / f"{scene.name}-{look}.png")
                    for fault in await audit.faults(phone, with_axe):
                        print(f"{scene.name}-{look}: {fault}")
                        faults += 1
                await phone.context.close()
    print(f"The gallery is in {folder}, with {faults} faults.")
    return faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the scenes whose names hold one of these")
    parser.add_argument("--look", action="append", help="only such looks: ru, dark-360, en-light-320x568")
    parser.add_argument("--no-axe", action="store_true", help="skip the slow accessibility check")
    parser.add_argument("--out", type=Path, default=Path("build/gallery"))
    given = parser.parse_args()
    wanted = [look for look in LOOKS if any(part in str(look) for part in given.look or [""])]
    return bool(asyncio.run(render(given.names, wanted, given.out, not given.no_axe)))


if __name__ == "__main__":
    sys.exit(chromium.what_is_missing() or main())
