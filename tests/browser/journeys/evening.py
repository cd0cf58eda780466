"""Friends in a group with the real `stolik`, each with a phone that acts as Telegram's client does."""

from contextlib import asynccontextmanager
from urllib.parse import parse_qsl, urlsplit

from playwright.async_api import expect

from tests.browser.journeys.player import TIMEOUT, Player
from tests.browser.phone import Phone
from tests.process import PUBLIC_URL, Stolik
from tests.telegram import Telegram, run_telegram

NAMES = ("Ania", "Bartek", "Celina")
# From 8.0 on, Telegram's script downloads only from an HTTPS address, and loopback has none.
CLIENT_VERSION = "7.10"


def plain(message):
    """Its text without the marks that isolate names."""
    return message.text.replace("\u2068", "").replace("\u2069", "")


class Evening:
    def __init__(self, telegram: Telegram, stolik: Stolik, players: list[Player]):
        self.telegram = telegram
        self.stolik = stolik
        self.players = players
        self.users = {player: telegram.user(player.name) for player in players}
        self.group = telegram.group(*self.users.values())
        self.table_message = None

    async def until(self, condition):
        return await self.telegram.until(condition, within=TIMEOUT)

    async def gather(self, command):
        """The first player sends the command, and the others press Join."""
        host, *guests = self.players
        self.users[host].command(self.group, command)
        self.table_message = await self.until(lambda: self.group.find(button="Join"))
        for guest in guests:
            assert await self.press(guest, "Join") == "You have a seat."

    async def press(self, player, label):
        """A button of the table's message. Gives the bot's notice."""
        press = self.users[player].press(self.table_message, label)
        return (await self.until(lambda: press.answer)).text

    async def deal(self):
        """The host waits in the app's lobby, and the others open the table once it is dealt."""
        host, *guests = self.players
        await self.open_table(host, self.table_message)
        # However slow the machine, no computer is to step in.
        await host.press_named("No clock")
        await expect(host.phone.button("No clock")).to_have_attribute("aria-pressed", "true")
        assert "dealt" in await self.press(host, "Start")
        for guest in guests:
            await self.open_table(guest, self.table_message)
        for player in self.players:
            await player.until(lambda sight: sight.table.hand)
            await player.may_move()
            await player.take_over_forced_moves()

    async def open_table(self, player, message):
        """Follow a message's Open table button, by whichever of the three routes it takes."""
        user, button = self.users[player], message.button("Open table")
        if button.web_app_url:
            await self._launch(player, button.web_app_url)
            return
        link = urlsplit(button.url)
        assert (link.hostname, link.path.split("/")[1]) == ("t.me", self.telegram.bot.username)
        ((route, parameter),) = parse_qsl(link.query)
        if route == "startapp":
            await self._launch(player, f"{PUBLIC_URL}/?tgWebAppStartParam={parameter}", start_param=parameter)
        else:
            user.start_bot(parameter)
            await self.open_table(player, await self.until(lambda: user.private.find(button="Open table")))

    async def result(self):
        """The places in the group's result message, as a page's rows."""
        message = await self.until(lambda: self.group.find("the result", button="Deal me in"))
        rows = [line for line in plain(message).splitlines() if line[:1].isdigit()]
        return [tuple(row.removesuffix(" 🏆").replace(". ", ": ", 1).split(": ")) for row in rows]

    async def _launch(self, player, url, **fields):
        assert url.startswith(f"{PUBLIC_URL}/")
        address = url.replace(f"{PUBLIC_URL}/", self.stolik.url)
        await player.phone.open(address, self.users[player].init_data(**fields), version=CLIENT_VERSION)


@asynccontextmanager
async def evening_of(kind_of_player, browser, folder, has_main_web_app=False, names=NAMES, **settings):
    async with (
        run_telegram(has_main_web_app=has_main_web_app) as telegram,
        Stolik(folder, telegram, **settings) as stolik,
    ):
        await stolik.start()
        # Drawing every flight without a graphics card is costly, so only the host's phone does.
        motions = ["no-preference", *["reduce"] * (len(names) - 1)]
        phones = [await Phone.new(browser, reduced_motion=motion) for motion in motions]
        players = [kind_of_player(name, phone) for name, phone in zip(names, phones, strict=True)]
        yield Evening(telegram, stolik, players)
        assert not stolik.complaints
