import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.phone import tap
from tests.browser.room import is_lifted, told
from tests.browser.scenes import makao

ANSWERS = "[data-answer]:visible"
# The page's own pauses of up to three seconds pass in a tenth of the time, and keep their order.
HURRY_LONG_TIMERS = """() => {
    const wait = setTimeout;
    window.setTimeout = (action, time) => wait(action, time > 1000 && time < 3000 ? time / 10 : time);
}"""


async def top_is(phone, card):
    await expect(phone["#pile"]).to_have_accessible_name(f"Pile, {card}")


async def lay(phone, card):
    await tap(phone.card(card))
    await tap(phone["#do-play"])


async def answers(phone):
    return await phone[ANSWERS].evaluate_all("all => all.map((button) => button.dataset.answer)")


async def test_one_tap_lifts_a_card_and_another_lays_it(room):
    phone = await room.sit(makao("9h 8h 5c 6c"))
    await expect(phone.card("9h")).to_have_accessible_name("9 of hearts, playable")
    await expect(phone.card("5c")).to_have_accessible_name("5 of clubs")
    playable, other = [await phone.card(card).locator(".card").bounding_box() for card in ("8h", "6c")]
    assert playable["y"] < other["y"] - 8

    await tap(phone.card("8h"))
    await tap(phone.card("9h"))
    await is_lifted(phone.card("9h"))
    await is_lifted(phone.card("8h"), False)
    await top_is(phone, "7 of hearts")

    await tap(phone.card("9h"))
    await top_is(phone, "9 of hearts")
    await expect(phone["#prompt"]).to_contain_text("Waiting for")


async def test_a_setting_lays_with_one_tap(room):
    phone = await room.sit(makao("9h 5c 6c"))
    await tap(phone.button("Menu"))
    await tap(phone.page.get_by_role("switch", name="One tap lays a card"))
    await tap(phone.button("Close"))

    await tap(phone.card("9h"))
    await top_is(phone, "9 of hearts")


async def test_several_cards_are_laid_in_the_order_lifted(room):
    phone = await room.sit(makao("9h 9c 9s 5c 6c", rules="several=on"), settings={"one-tap": True})
    await tap(phone.card("9h"))
    await expect(phone["#hand .invited"]).to_have_count(2)
    await tap(phone.card("9s"))
    await lay(phone, "9c")
    await top_is(phone, "9 of clubs")
    await expect(phone["#hand button"]).to_have_count(2)


async def test_a_jacks_picker_can_be_cancelled_and_its_demand_is_written_in_the_middle(room):
    phone = await room.sit(makao("Jh 5c 6c"))
    await lay(phone, "Jh")
    assert await answers(phone) == [*(f"ask {rank}" for rank in "56789T"), ""]
    await expect(phone["#picker-hand .card:visible"]).to_have_count(2)
    await tap(phone.button("Close"))
    await top_is(phone, "7 of hearts")

    await tap(phone["#do-play"])
    await tap(phone['[data-answer="ask 7"]'])
    await expect(phone["#aside"]).to_have_text("Sevens3 more players")
    await room.play("B draw; B pass; C draw; C pass")
    await expect(phone["#prompt"]).to_have_text("You cannot meet the demand, so draw")


async def test_where_the_first_card_saves_the_prompt_and_the_buttons_agree(room):
    record = makao(
        "3h 5c 6c", "A play 3h", (0, 0, 4), second_hand="9c 8d", deck="5s", rules="first_card_saves=on"
    )
    phone = await room.sit(record, "B")
    await expect(phone["#prompt"]).to_have_text("You have no answer: draw the first of 3")

    await tap(phone["#buttons"].get_by_role("button", name="Draw", exact=True))
    await expect(phone["#prompt"]).to_have_text("No luck: draw 2 more")
    await tap(phone.button("Draw 2 more"))

    await expect(phone["#hand .card"]).to_have_count(5)


@pytest.mark.parametrize("four_colours", [False, True], ids=["two colours", "four colours"])
@pytest.mark.parametrize(("move", "suit"), [("Ah ask c", "c"), ("2h", "h")], ids=["demand", "answer"])
async def test_a_suit_in_the_middle_has_the_colour_of_its_cards(room, move, suit, four_colours):
    record = makao("Ah 2h 9s", f"A play {move}", second_hand="5c 5h", rules="mix=on")
    phone = await room.sit(record, "B", settings={"four-colours": four_colours})

    on_the_card = (
        await phone.card(f"5{suit}").locator(".card").evaluate("card => getComputedStyle(card).color")
    )

    await expect(phone[f"#aside .pip.{suit}"]).to_have_css("color", on_the_card)


async def test_with_four_colours_the_last_move_and_the_log_show_diamonds_in_blue(room):
    phone = await room.sit(makao("7d 9s 9c", "A play 7d"), settings={"four-colours": True})
    await tap(phone['[data-open="log"]'])

    for sign in ("#ticker .pip.d", "#log-lines .pip.d"):
        colour = await phone[sign].evaluate("pip => getComputedStyle(pip).color")
        red, _, blue = map(float, re.findall(r"[\d.]+", colour))
        assert blue > red


async def test_a_jokers_picker_offers_only_legal_cards_and_then_their_demand(room):
    phone = await room.sit(makao("X 5c 6c"))
    await lay(phone, "X")
    legal = {rank + "h" for rank in "23456789TJQKA"} | {rank + suit for rank in "7Q" for suit in "cds"}
    assert set(await answers(phone)) == {f"as {card}" for card in legal}

    await tap(phone.button("ace of hearts"))
    assert await answers(phone) == ["ask c", "ask d", "ask h", "ask s", ""]
    await tap(phone.button("Clubs"))
    await expect(phone["#pile"]).to_have_accessible_name("Joker, ace of hearts")
    await expect(phone["#aside"]).to_contain_text("Clubs")


async def test_makao_is_armed_before_the_card_and_its_picker(room):
    phone = await room.sit(makao("Ah 9h", sizes=(0, 4)))
    await tap(phone["#arm"])
    await lay(phone, "Ah")
    await tap(phone.button("Ask for nothing"))
    await told(phone, "MAKAO")

    await room.play("B draw; B pass")
    await tap(phone.card("9h"))
    await tap(phone.button("PO MAKALE STOP"))
    await expect(phone["#result .winner h2"]).to_have_text("You win!")
    await expect(phone["#table"]).to_be_hidden()


@pytest.mark.parametrize(
    ("card", "rules", "asks"), [("Ah", "", False), ("X", "", False), ("Ah", "places=on", True)]
)
async def test_a_last_card_has_a_picker_only_if_the_others_play_on(room, card, rules, asks):
    phone = await room.sit(makao(card, rules=rules))
    await lay(phone, card)
    await expect(phone["#picker" if asks else "#result"]).to_be_visible()


async def test_a_silent_player_is_caught_out_of_turn(room):
    phone = await room.sit(makao("9h 5c", "A play 9h"), "C")
    await tap(phone["#seat-A"].get_by_role("button", name="Catch"))
    await expect(phone["#hand-A"]).to_have_accessible_name("6 cards")
    await expect(phone["#seat-A button"]).to_have_count(0)


async def test_a_refusal_says_why_in_the_games_words(room):
    phone = await room.sit(makao("Ah 9h 5s", "A play Ah ask c; B play Ac ask c", (0, 4), second_hand="Ac"))
    await tap(phone.card("9h"))
    await expect(phone.page.get_by_role("alert")).to_contain_text("The ace asks for clubs")
    assert {"type": "notification", "notification_type": "error"} in await phone.haptics()
    await phone.settle()
    await expect(phone["#toast"]).to_be_empty()


async def test_a_tap_shows_before_the_server_answers(room, monkeypatch):
    phone = await room.sit(makao("9h 5c 6c"))
    act, let_through = room.site.tables.act, asyncio.Event()

    async def held_up(*given):
        await let_through.wait()
        return await act(*given)

    monkeypatch.setattr(room.site.tables, "act", held_up)
    await lay(phone, "9h")
    await expect(phone.card("9h")).to_contain_class("sent")
    await top_is(phone, "7 of hearts")
    let_through.set()
    await top_is(phone, "9 of hearts")


async def test_a_turn_comes_with_a_buzz(room):
    phone = await room.sit(makao("9h 8h 5c 6c", "A play 9h"))
    await room.play("B draw; B pass")
    await expect(phone["#seat-C"]).to_contain_class("awaited")
    assert await phone.haptics() == []

    await room.play("C draw; C pass")
    await expect(phone["#prompt"]).to_contain_text("Your turn")
    assert await phone.haptics() == [{"type": "impact", "impact_style": "medium"}]


@pytest.mark.parametrize(
    ("setting", "drawn", "passes"), [(True, "9c", True), (False, "9c", False), (True, "9h", False)]
)
async def test_only_a_forced_pass_is_made_for_a_player_who_wants_it(room, setting, drawn, passes):
    phone = await room.sit(makao("5c 6c", deck=drawn), settings={"forced": setting})
    await phone.page.evaluate(HURRY_LONG_TIMERS)
    await tap(phone["#deck"])
    await expect(phone["#ticker"]).to_contain_text("draws" if not passes else "passes")
    await phone.page.evaluate("new Promise((resolve) => setTimeout(resolve, 2900))")

    await phone.round_trip()
    assert (await room.stored()).state.turn == (1 if passes else 0)
