"""The offer of other languages to somebody whose own is lacking, and a region's page."""

from playwright.async_api import expect

from core.i18n import texts_in
from core.tables.commands.play import Start
from tests.browser import audit
from tests.browser.phone import tap
from tests.browser.scenes import makao
from tests.texts.regional import added_languages
from tests.webapp.site import User, friends

AIGUL = User(1, "Айгүл", "kk")
OFFER = "#language-offer .banner"


async def is_not_offered(phone):
    await phone.round_trip()
    await expect(phone[OFFER]).to_have_count(0)


async def test_a_language_is_chosen_from_the_offer_in_two_taps(room):
    phone = await room.open(AIGUL, "home", size=(320, 568))
    await expect(phone[OFFER]).to_be_visible()
    await expect(phone["html"]).to_have_attribute("lang", "en")
    assert await audit.faults(phone) == []

    await tap(phone['[data-open="languages"]'])
    await phone.settle()
    assert await audit.faults(phone) == []
    await tap(phone['#languages [lang="uk"]'])

    await expect(phone["#home"]).to_contain_text(texts_in("uk")("home-friends"))
    await expect(phone["html"]).to_have_attribute("lang", "uk")
    await expect(phone["#languages"]).to_be_hidden()
    await is_not_offered(phone)


async def test_the_offer_is_made_on_one_device_only_and_can_be_waved_away(room):
    phone = await room.open(AIGUL, "home")
    await expect(phone[OFFER]).to_be_visible()

    await is_not_offered(await room.open(AIGUL, "home"))
    await tap(phone["#language-offer .round"])

    await is_not_offered(phone)
    assert not await room.site.tables.people.take_language_offer(AIGUL.actor.person.id)


async def test_the_offer_waits_for_the_result_and_is_not_spent_meanwhile(room):
    phone = await room.sit(makao("9h"), users=friends(3, "de"), size=(320, 568))
    await is_not_offered(phone)
    assert not (await room.site.tables.people.profile(room.user("A").actor.person.id)).was_offered_languages

    await room.play("A play 9h")
    await phone.round_trip()
    await phone.page.evaluate("skipTime(10000)")

    await expect(phone["#result"]).to_be_visible()
    await expect(phone[OFFER]).to_be_visible()
    await phone.settle()
    assert await audit.faults(phone, with_axe=False) == []


async def test_an_unanswered_offer_gives_way_to_the_deal(room):
    host = User(2, "Bartek")
    room.table = await room.site.lobby("makao", [host, AIGUL])
    phone = await room.open(AIGUL)
    await expect(phone[OFFER]).to_be_visible()

    await room.site.tables.act(room.table.id, host.actor, Start())

    await expect(phone["#hand .card"]).to_have_count(5)
    await expect(phone[OFFER]).to_be_hidden()


async def test_an_offer_that_the_bot_has_made_is_not_repeated(room):
    people, person = room.site.tables.people, AIGUL.actor.person.id
    await people.meet(person, "kk")
    assert await people.take_language_offer(person)

    await is_not_offered(await room.open(AIGUL, "home"))


async def test_a_regions_folder_gives_the_page_its_language_and_a_place_in_the_menu(room, tmp_path):
    with added_languages(tmp_path, "pt-BR"):
        phone = await room.open(User(1, "João", "pt-br"), "home")
        await expect(phone["html"]).to_have_attribute("lang", "pt-BR")
        await is_not_offered(phone)

        await phone.choose_language("pl")
        await phone.choose_language("pt-BR")

        await expect(phone["html"]).to_have_attribute("lang", "pt-BR")
