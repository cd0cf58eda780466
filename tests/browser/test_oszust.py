import pytest
from playwright.async_api import expect

from tests.browser.phone import tap
from tests.browser.room import flying, is_lifted, told
from tests.browser.scenes import ANYBODY, EIGHT_HANDS, oszust


async def prompt_is(phone, text):
    await expect(phone["#prompt"]).to_have_text(text, use_inner_text=True)


async def test_the_selection_says_whether_it_is_honest_and_more_cards_make_a_podklad(room):
    phone = await room.sit(oszust((17, 17, 17), hand="9h 9c"))
    await expect(phone.card("9h")).to_have_accessible_name("9 of hearts, matches")

    await tap(phone.card("9h"))
    await prompt_is(phone, "Your card matches: an honest move")
    await tap(phone.card("9c"))
    await prompt_is(phone, "A podkład: it will look like one card")
    await tap(phone.card("9h"))
    await prompt_is(phone, "This card does not match: cheating")

    await tap(phone.card("9h"))
    await tap(phone.button("Lay podkład"))
    await expect(phone["#hand button"]).to_have_count(15)
    await expect(phone["#pile"]).to_have_accessible_name("Pile · 1")
    await expect(phone["#top"]).to_have_accessible_name("To match, 7 of hearts")


async def test_a_check_turns_the_cards_over_for_everybody_after_a_pause(room):
    checker = await room.sit(oszust((17, 17, 17), "A play 9h Kc", "9h Kc"), "B")
    third = await room.open(room.user("C"))
    await tap(checker.button("Check!"))

    for phone in (checker, third):
        await expect(phone["#hand-A"]).to_have_accessible_name("17 cards")
        await phone.wind_to(450)
        assert set(await flying(phone)) == {"back", "Check!"}
        await phone.wind_to(1600)
        assert {"h rank-9", "c rank-K", "Podkład!"} <= set(await flying(phone))
        top, first = [await phone[place].bounding_box() for place in ("#top", "#flying .rank-9")]
        assert first["x"] > top["x"] + top["width"]
    await prompt_is(checker, "Your turn: lay a card face down")


async def test_cards_in_the_air_do_not_follow_a_player_who_leaves_the_table(room):
    phone = await room.sit(oszust((17, 17, 17), "A play 9h Kc", "9h Kc"), "B")
    await tap(phone.button("Check!"))
    await expect(phone["#hand-A"]).to_have_accessible_name("17 cards")
    await phone.wind_to(450)
    assert await flying(phone)

    await tap(phone["#back [data-go]"])
    await expect(phone["#home"]).to_be_visible()
    assert await phone["#flying > *"].count() == 0


async def test_every_card_of_fifty_can_be_picked_from_its_suits_row(room):
    phone = await room.sit(oszust((50, 1)), size=(320, 568))
    rows = await phone["#hand .row"].evaluate_all(
        "rows => rows.map((row) => [...new Set([...row.children].map((card) => card.dataset.words[1]))])"
    )
    assert sorted(rows) == [["c"], ["d"], ["h"], ["s"]]

    for card in (phone["#hand button"].first, phone["#hand button"].nth(20), phone["#hand button"].last):
        await tap(card)
        await is_lifted(card)
    await tap(phone["#do-play"])
    await expect(phone["#hand button"]).to_have_count(47)


async def test_a_card_beyond_the_podklads_limit_takes_the_place_of_the_first(room):
    phone = await room.sit(oszust((17, 17, 17), hand="9h 9c Kc 2d"))

    for card in ("9h", "9c", "Kc", "2d"):
        await tap(phone.card(card))

    await expect(phone['#hand [aria-pressed="true"]']).to_have_count(3)
    await expect(phone.card("9h")).to_have_attribute("aria-pressed", "false")


async def test_twins_and_the_last_of_ninety_six_cards_can_be_picked(room):
    phone = await room.sit(oszust((96, 1, 1, 1, 1, 1, 1, 1), hand="2c 2c As"), size=(320, 568))
    cards = phone["#hand button"]
    await expect(cards.last).not_to_be_in_viewport()

    for card in (cards.first, cards.nth(1), cards.last):
        await tap(card)
        await is_lifted(card)
    await tap(phone["#do-play"])

    await expect(cards).to_have_count(93)
    assert (await room.stored()).state.pile_cards == ("2c", "2c", "As")
    assert await phone[".held"].evaluate("hand => hand.scrollTop") > 0


async def test_check_is_there_out_of_turn_while_there_is_a_lay_to_check(room):
    phone = await room.sit(oszust(EIGHT_HANDS, "A play 9c", "9c", rules=ANYBODY), "E")

    await tap(phone.button("Check!"))

    await told(phone, "is caught cheating")
    await expect(phone.button("Check!")).to_be_disabled()
    assert (await room.stored()).state.turn == 1


async def test_a_check_begun_before_the_next_lay_is_too_late(room):
    phone = await room.sit(oszust((13, 13, 13, 12), "A play 9c", "9c", second_hand="9h", rules=ANYBODY), "D")
    await phone["#do-check"].hover()
    await phone.page.evaluate("thinkFirst()")
    await phone.page.mouse.down()
    await room.play("B play 9h")
    await expect(phone["#pile"]).to_have_accessible_name("Pile · 2")

    await phone.page.mouse.up()

    await expect(phone["#toast"]).to_contain_text("Too late")
    assert len((await room.stored()).state.pile) == 2


@pytest.mark.parametrize(("rules", "stays"), [(ANYBODY, True), (f"{ANYBODY} moving_target=on", False)])
async def test_anothers_check_puts_a_lifted_card_down_only_if_it_moves_the_target(room, rules, stays):
    phone = await room.sit(oszust((17, 17, 17), "A play 7c", "7c", second_hand="9h", rules=rules), "B")
    await tap(phone.card("9h"))
    await is_lifted(phone.card("9h"))

    await room.play("C check")

    await expect(phone.button("Check!")).to_be_disabled()
    await is_lifted(phone.card("9h"), stays)
