"""Two friends who never touch the screen, from the home page to the result."""

from playwright.async_api import expect

from tests.browser.journeys.hands import Keys
from tests.browser.journeys.player import common_result, made_by, play
from tests.browser.journeys.tactics import KabuPlayer, MakaoPlayer, OszustPlayer, tried_all_of_kabu
from tests.browser.phone import Phone
from tests.webapp.site import friends


async def sit_down(kind_of_player, game, browser, site):
    users = friends(2)
    phones = [await Phone.new(browser, reduced_motion="reduce") for _ in users]
    host, guest = (kind_of_player(user.name, phone, Keys) for user, phone in zip(users, phones, strict=True))

    await host.phone.open(site.url, site.init_data(users[0]))
    await host.open_from_home(game, "Invite friends")
    await host.press_named("No clock")
    await guest.phone.open(host.phone.page.url.partition("#")[0], site.init_data(users[1]))
    await guest.press_named("Join")
    return host, guest


async def deal(players):
    await players[0].press_named("Start")
    for player in players:
        await player.until(lambda sight: sight.table.hand)
        await player.take_over_forced_moves()


async def play_to_a_next_game(players):
    await play(players)
    assert len(common_result(players)) == len(players)
    chooser, *guests = players
    await chooser.press_named("Next game")
    await chooser.press_named("Oszust")
    for guest in guests:
        await guest.press_named("Ready")
    await expect(chooser.phone["#result"]).to_have_count(0)


async def test_kabu(browser, site):
    players = await sit_down(KabuPlayer, "kabu", browser, site)
    await players[0].choose_rule("rounds", "3")
    await deal(players)

    await play(players, until=lambda: tried_all_of_kabu(made_by(players)))
    for player in players:
        player.calls = True
    await play_to_a_next_game(players)

    assert made_by(players)["score sheet"] == 4


async def test_makao(browser, site):
    players = await sit_down(MakaoPlayer, "makao", browser, site)
    await deal(players)

    await play_to_a_next_game(players)

    assert made_by(players)["answer"], "This seed no longer leads through the picker"


async def test_oszust(browser, site):
    players = await sit_down(OszustPlayer, "oszust", browser, site)
    await deal(players)

    await play_to_a_next_game(players)

    assert made_by(players)["check"] == 2
