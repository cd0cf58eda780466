"""Which language the bot speaks to whom, and its offer to somebody whose language it lacks."""

import pytest

from core.i18n import texts_in
from core.storage.queries import groups, people
from core.tables.people.profiles import language_of
from tests.texts.regional import added_languages
from tests.tgbot.scene import person, table_id

ENGLISH, UKRAINIAN, BELARUSIAN = texts_in("en"), texts_in("uk"), texts_in("be")
OFFER = ENGLISH("language-offer")
NAMES = ["Беларуская", "English", "Polski", "Русский", "Українська"]


@pytest.fixture
def aigul(telegram):
    return telegram.user("Айгүл", language_code="kk")


async def test_the_welcome_offers_languages_and_turns_into_the_chosen_one(scene, aigul):
    welcome = await scene.ask(aigul, aigul.private, "/start")
    assert welcome.text.startswith(ENGLISH("bot-about"))
    assert (welcome.text.endswith(OFFER), welcome.labels[:5]) == (True, NAMES)

    await scene.press(aigul, welcome, "Українська")

    assert welcome.text.startswith(UKRAINIAN("bot-about"))
    assert "Українська" not in welcome.labels
    assert (await scene.ask(aigul, aigul.private, "/rules")).text == UKRAINIAN("bot-which-rules")


async def test_an_offer_that_is_ignored_is_not_made_again(scene, aigul):
    assert OFFER in (await scene.ask(aigul, aigul.private, "/start")).text

    again = await scene.ask(aigul, aigul.private, "/help")

    assert again.text.startswith(ENGLISH("bot-about"))
    assert (OFFER in again.text, "English" in again.labels) == (False, False)
    assert not await scene.tables.people.take_language_offer(person(aigul).id)


async def test_the_offer_keeps_out_of_a_group_and_out_of_the_way_to_a_table(scene, telegram, ann, aigul):
    group = telegram.group(ann, aigul)
    lobby = await scene.lobby("kabu", group, ann, aigul)

    in_group = await scene.ask(aigul, group, "/help")
    to_table = await scene.ask(aigul, aigul.private, f"/start {table_id(lobby)}")

    assert OFFER not in in_group.text + to_table.text
    assert OFFER in (await scene.ask(aigul, aigul.private, "/help")).text


@pytest.mark.parametrize("code", ["en", "en-gb", "be", None])
async def test_nothing_is_offered_to_somebody_whose_language_is_spoken_or_unknown(scene, telegram, code):
    user = telegram.user("Ola", language_code=code)

    assert "Polski" not in (await scene.ask(user, user.private, "/start")).labels


async def test_a_choice_in_the_settings_stands_for_the_offer(scene, aigul):
    settings = await scene.ask(aigul, aigul.private, "/settings")
    await scene.press(aigul, settings, "English")
    await scene.press(aigul, settings, ENGLISH("bot-language-of-telegram"))

    assert OFFER not in (await scene.ask(aigul, aigul.private, "/start")).text


async def test_somebody_who_was_stored_as_english_for_lack_of_their_own_is_offered(scene, database, aigul):
    await database.write(people.amend, person(aigul).id, client_language="en")

    assert OFFER in (await scene.ask(aigul, aigul.private, "/help")).text


@pytest.mark.parametrize(("chosen", "spoken"), [(None, "uk"), ("en", "en"), ("ru", "ru")])
async def test_a_ukrainian_who_was_given_english_gets_ukrainian_unless_they_chose(
    scene, database, telegram, ann, chosen, spoken
):
    taras = telegram.user("Тарас", language_code="uk")
    await database.write(people.amend, person(taras).id, client_language="en", chosen_language=chosen)
    lobby = await scene.lobby("kabu", telegram.group(ann, taras), ann)

    assert await scene.press(taras, lobby, "Join") == texts_in(spoken)("bot-joined")
    assert language_of(await scene.tables.people.profile(person(taras).id)) == spoken


@pytest.mark.parametrize("stored", [{"client_language": "en"}, {"reachable": True}])
async def test_a_press_on_an_inline_message_puts_the_language_of_notifications_right(
    scene, database, telegram, ann, stored
):
    telegram.inline.is_on = True
    taras = telegram.user("Тарас", language_code="uk")
    await database.write(people.amend, person(taras).id, **stored)

    await scene.inline_lobby(telegram.chat_between(ann, taras), ann, taras)

    assert language_of(await scene.tables.people.profile(person(taras).id)) == "uk"
    assert (await scene.tables.people.profile(person(ann).id)).client_language is None


async def test_a_group_is_greeted_in_the_language_of_whoever_adds_the_bot_and_told_how_to_change_it(
    scene, telegram
):
    group = telegram.group(telegram.user("Алесь", language_code="be"), with_bot=False)

    group.add_bot()
    await scene.wait(5)

    (hello,) = group.bot_messages
    assert hello.text.endswith("па-беларуску. Адміністратар можа змяніць мову: /settings@stolik_bot.")


async def test_a_group_of_a_lacking_language_gets_english_and_no_later_speaker_makes_it_russian(
    scene, telegram, aigul
):
    ivan = telegram.user("Иван", language_code="ru")
    group = telegram.group(aigul, ivan)

    assert (await scene.ask(aigul, group, "/top")).text == ENGLISH("bot-top-empty")
    assert (await scene.ask(ivan, group, "/top")).text == ENGLISH("bot-top-empty")


async def test_a_group_takes_the_language_that_its_first_speaker_chose_over_their_telegrams(scene, telegram):
    ales = telegram.user("Алесь", language_code="ru")
    await scene.press(ales, await scene.ask(ales, ales.private, "/settings"), "Беларуская")

    assert (await scene.ask(ales, telegram.group(ales), "/top")).text == BELARUSIAN("bot-top-empty")


async def test_a_group_that_has_a_language_stored_keeps_it(scene, database, telegram):
    taras = telegram.user("Тарас", language_code="uk")
    group = telegram.group(taras)
    await database.write(groups.set_language, group.id, "en")

    assert (await scene.ask(taras, group, "/top")).text == ENGLISH("bot-top-empty")


async def test_somebody_whose_language_gains_a_folder_is_written_to_in_it(scene, telegram, tmp_path):
    joao = telegram.user("João", language_code="pt-br")
    await scene.ask(joao, joao.private, "/play")

    with added_languages(tmp_path, "pt-BR"):
        assert language_of(await scene.tables.people.profile(person(joao).id)) == "pt-BR"
        assert "/play — pt-BR" in (await scene.ask(joao, joao.private, "/help")).text
        assert "✓ pt-BR" in (await scene.ask(joao, telegram.group(joao), "/settings")).labels
