"""Seat A holds 5♥ K♠ joker 9♣, and the pile shows 5♦."""

import pytest
from playwright.async_api import expect

from tests.browser.phone import tap
from tests.browser.room import flying, is_lifted, taps, told
from tests.browser.scenes import FULL, kabu, kabu_rounds

TURNED = ".slot.turned"


async def is_empty(phone, slot):
    await expect(phone[f"#slot-{slot} .hole"]).to_be_attached()


async def places(phone):
    await phone.settle()
    return await phone[".slot"].evaluate_all(
        "all => Object.fromEntries(all.map((slot) => [slot.id, slot.getBoundingClientRect().toJSON()]))"
    )


async def test_a_peek_shows_two_cards_once(room):
    phone = await room.sit(kabu(pile="", phase="peek"))
    await taps(phone, "A1", "A2", "#do-peek")
    await expect(phone["#slot-A1"]).to_have_accessible_name("your card 1, 5 of hearts")
    await expect(phone[TURNED]).to_have_count(2)
    await taps(phone, "#do-ready")
    await expect(phone[TURNED]).to_have_count(0)


async def test_a_look_lifts_the_slot_for_all_turns_it_for_one_and_leaves_no_trace(room):
    looker = await room.sit(kabu("A take 1; B draw; B discard", "Td"), "B")
    owner = await room.open(room.user("A"))
    await taps(looker, "A2", "#do-look")
    await expect(looker["#slot-A2"]).to_have_accessible_name("\u2068Ania\u2069, card 2, king of spades")
    await expect(owner["#slot-A2"]).to_contain_class("lifted")

    async def traces(phone):
        page = await phone.page.content() + await phone.page.evaluate("JSON.stringify({...localStorage})")
        return [sign for sign in ("rank-K", "king of spades", "Ks", 'K<i class="pip s"') if sign in page]

    assert await traces(looker) == ["rank-K", "king of spades"]
    assert await traces(owner) == []
    await taps(looker, "#do-done")
    await expect(looker[TURNED]).to_have_count(0)
    assert await traces(looker) == []


async def test_a_seven_looks_only_at_ones_own(room):
    phone = await room.sit(kabu(deck="7d"))
    await taps(phone, "#do-draw", "#do-discard")
    await expect(phone["#hand .wanted"]).to_have_count(4)
    await expect(phone["#seats .wanted"]).to_have_count(0)
    await taps(phone, "A3", "#do-look")
    await expect(phone["#slot-A3"]).to_have_accessible_name("your card 3, joker")


@pytest.mark.parametrize(("card", "looks"), [("Jd", []), ("Qd", ["A2"]), ("Kc", ["A2", "C1"])])
async def test_a_court_card_looks_and_swaps_face_down(room, card, looks):
    phone = await room.sit(kabu("A draw; A discard", card))
    for count, slot in enumerate(looks, start=1):
        await taps(phone, slot, "#do-look")
        await expect(phone[TURNED]).to_have_count(count)
    await phone.settle()

    await taps(phone, "A2", "B3", "#do-swap")
    await told(phone, "swaps")
    assert await flying(phone) == ["back", "back"]
    await expect(phone[TURNED]).to_have_count(0)
    assert (await room.stored()).state.hands[1][2] == "Ks"


async def test_a_swap_takes_700_ms_marks_both_slots_for_3_s_and_names_them(room):
    phone = await room.sit(kabu("A draw; A discard", "Jd"), "C")
    await room.play("A swap A2 B3")
    await told(phone, "\u2068Ania\u2069’s card 2 with \u2068Bartek\u2069’s card 3")

    async def marked():
        return await phone[".slot"].evaluate_all(
            "all => all.filter((slot) => getComputedStyle(slot).boxShadow !== 'none').map(({id}) => id)"
        )

    await phone.wind_to(690)
    assert await flying(phone) == ["back", "back"]
    await phone.wind_to(710)
    assert await flying(phone) == []
    await phone.wind_to(3400)
    assert await marked() == ["slot-A2", "slot-B3"]
    await phone.wind_to(3710)
    assert await marked() == []


async def test_a_card_is_taken_or_kept_in_either_order_of_taps(room):
    phone = await room.sit(kabu(deck="4d 6d", sizes=(4, 4)))
    await taps(phone, "#pile", "A4")
    await expect(phone["#pile"]).to_have_accessible_name("Pile, 9 of clubs")
    await room.play("B draw; B discard")
    await taps(phone, "#do-draw")
    await expect(phone["#hand-A"]).to_have_accessible_name("You drew, 6 of diamonds")
    await taps(phone, "#do-keep")
    await expect(phone["#prompt"]).to_contain_text("the drawn one replaces", use_inner_text=True)
    await taps(phone, "A2")
    await expect(phone["#pile"]).to_have_accessible_name("Pile, king of spades")


async def test_out_of_turn_the_button_throws_a_lifted_card(room):
    phone = await room.sit(kabu(), "B")
    await taps(phone, "A1")
    await expect(phone["#do-throw"]).to_contain_class("ready")
    await taps(phone, "#do-throw")
    await expect(phone["#seat-A .back"]).to_have_count(5)


async def test_throw_never_takes_a_card_that_was_lifted_to_be_replaced(room):
    phone = await room.sit(kabu("A draw"))
    await taps(phone, "A2")
    await expect(phone[".ready"]).to_have_text(["Keep"])

    await taps(phone, "#do-throw")
    await is_lifted(phone.card("A2"), False)
    await expect(phone["#prompt"]).to_have_text("Tap the card to throw", use_inner_text=True)
    await taps(phone, "A1")
    await is_empty(phone, "A1")
    await expect(phone["#hand .back"]).to_have_count(3)


async def test_a_miss_shows_the_card_for_a_moment_and_the_other_cards_stay_under_the_finger(room):
    phone = await room.sit(kabu(), "B", size=(390, 700))
    before = await places(phone)
    await room.play("A throw A2")
    await expect(phone["#slot-A5"]).to_be_attached()
    await phone.wind_to(1200)
    assert "s rank-K" in await flying(phone)

    after = await places(phone)
    assert all(abs(after[slot]["x"] - box["x"]) < box["width"] / 3 for slot, box in before.items())
    await expect(phone[".rank-K"]).to_have_count(0)


async def test_the_hand_is_one_tab_stop_and_arrows_reach_every_seat(room):
    phone = await room.sit(kabu())
    path = {"ArrowLeft": "slot-A1", "ArrowRight": "slot-A2", "ArrowUp": "slot-C2", "ArrowDown": "slot-A2"}
    for key, place in (path | {"Tab": "do-throw", "Shift+Tab": "slot-A1"}).items():
        await phone.page.keyboard.press(key)
        await expect(phone[f"#{place}"]).to_be_focused()


async def test_calling_kabu_asks_first(room):
    phone = await room.sit(kabu())
    await taps(phone, "#do-kabu")
    await tap(phone.button("Cancel"))
    await taps(phone, "#do-kabu")
    # A new language redraws every zone, as a reconnection does.
    for code in ("pl", "en"):
        await phone.choose_language(code)
    await expect(phone["#confirm"]).to_contain_text("Call Kabu?")
    await tap(phone["#confirm"].get_by_role("button", name="Kabu!"))
    await expect(phone["#aside"]).to_contain_text("Last lap")
    await expect(phone["#toast"]).to_be_empty()


async def test_the_score_sheet_shows_every_hand_and_total_without_scrolling(room):
    phone = await room.sit(kabu(kabu_rounds(2), sizes=FULL))
    totals = phone["#scores .sum"]
    await expect(totals).to_have_text([str(total) for total in (await room.stored()).state.totals])
    await expect(totals.last).to_be_in_viewport(ratio=1)
    await expect(phone["#scores .spread:visible"]).to_have_count(6)
    await tap(phone["#screen summary"])
    await room.play("B ready")
    await phone.round_trip()
    await expect(phone["#scores .spread:visible"]).to_have_count(12)

    await room.play("C ready; D ready; E ready; F ready")
    await tap(phone.button("Next round"))
    await expect(phone["#do-peek"]).to_be_visible()


@pytest.mark.parametrize(("seat", "words"), [("B", "Same rank? Throw it!"), (None, "")])
async def test_only_a_player_is_asked_to_throw(room, seat, words):
    phone = await room.sit(kabu("A draw; A discard", deck="4d 6d"), seat)
    await expect(phone["#aside"]).to_have_text(words)
