"""A tap means what the player saw when they began it.

In Kabu, seat A holds 5♥ K♠ joker 9♣, and the pile shows 5♦.
"""

import pytest
from playwright.async_api import expect

from tests.browser.phone import centre, tap
from tests.browser.room import is_lifted, taps, told
from tests.browser.scenes import kabu, makao, oszust

LIFTED = '[data-pick][aria-pressed="true"]'
FIVE_FOR_B = {"second_hand": "5c"}
TOO_LATE = "Too late: the table has changed."


async def moves(room, phone):
    """The moves that were made since the deal."""
    await phone.round_trip()
    journal = await room.site.tables.archive.journal(await room.stored())
    return [line.record.strip() for line in journal[1:]]


async def prompt_is(phone, text):
    await expect(phone["#prompt"]).to_have_text(text, use_inner_text=True)


@pytest.mark.parametrize("gap", [80, 300])
async def test_a_real_double_tap_on_draw_does_not_pass(room, gap):
    phone = await room.sit(makao("9c 8d 5s", deck="6h"))
    await phone.double_tap(await centre(phone["#do-draw"]), gap)
    await expect(phone["#do-pass"]).to_be_visible()
    assert await moves(room, phone) == ["A draw"]


async def test_quick_play_stays_quick(room):
    phone = await room.sit(oszust((7, 20, 24), hand="2c 3c 4c Jh Ts Qs Ks"))
    points = [await centre(place) for place in (phone.card("2c"), phone.card("3c"), phone["#do-play"])]
    steps = [
        (kind, point, 90 * at + delay)
        for at, point in enumerate(points)
        for kind, delay in (("down", 0), ("up", 30))
    ]
    await phone.touch(*steps)
    await told(phone, "lays")
    assert await moves(room, phone) == ["A play 2c 3c"]


async def test_a_button_that_changes_while_the_finger_is_down_does_nothing(room):
    phone = await room.sit(makao("9c 8d 5s", deck="6h"))
    await phone.page.mouse.move(*await centre(phone["#do-draw"]))
    await phone.page.mouse.down()
    await room.play("A draw")
    await expect(phone["#do-pass"]).to_be_visible()
    await phone.settle()
    await phone.page.mouse.up()
    assert await moves(room, phone) == ["A draw"]


async def test_makao_is_not_taken_back_by_another_tap_or_a_reload_and_is_said_once(room):
    phone = await room.sit(makao("9h 9c", sizes=(0, 4)))
    await taps(phone, "#arm", "#arm")
    await phone.page.reload()
    await is_lifted(phone["#arm"])
    await taps(phone, "9h", "#do-play")
    await told(phone, "MAKAO")

    await room.play("B draw; B pass; A draw")
    await is_lifted(phone["#arm"], False)


async def test_two_cards_that_are_put_down_again_are_not_laid(room):
    phone = await room.sit(oszust((17, 17, 17), hand="9h 9c"))
    await taps(phone, "9h")
    await expect(phone.card("9h")).to_have_attribute("data-tip", "Lay")
    await taps(phone, "9c", "9c", "9h")
    await expect(phone[LIFTED]).to_have_count(0)
    assert await moves(room, phone) == []


@pytest.mark.parametrize(
    "record", [oszust((9, 9), second_hand="9h", hand="8h"), makao("8h 5c 6c", second_hand="9h")]
)
async def test_a_card_that_is_touched_while_waiting_joins_no_move(room, record):
    phone = await room.sit(record, "B")
    await taps(phone, "9h")
    await room.play("A play 8h")
    await told(phone, "lays")
    await expect(phone[LIFTED]).to_have_count(0)


async def test_the_peek_waits_for_its_button_and_ready_comes_in_another_place(room):
    phone = await room.sit(kabu(pile="", phase="peek"))
    peek = await centre(phone["#do-peek"])
    await taps(phone, "A1", "A2", "A2", "A3", "#do-peek")
    await expect(phone[".slot.turned"]).to_have_count(2)
    await phone.settle()
    await phone.page.touchscreen.tap(*peek)
    assert await moves(room, phone) == ["A peek 1 3"]


async def test_throw_waits_on_while_somebody_else_throws_first(room):
    phone = await room.sit(kabu(**FIVE_FOR_B), "B")
    await taps(phone, "#do-throw")
    await room.play("A throw A1")
    await told(phone, "throws")
    await phone.settle()
    await taps(phone, "B1")
    await told(phone, "reaches for card 1, too late")
    await expect(phone[LIFTED]).to_have_count(0)


async def test_a_new_rank_on_the_pile_ends_a_waiting_throw_aloud_and_takes_its_card_with_it(room):
    phone = await room.sit(kabu("A draw", **FIVE_FOR_B), "B")
    await taps(phone, "#do-throw")
    await phone.stop_time()
    await room.play("A keep 4")
    await expect(phone["#toast"]).to_have_text(TOO_LATE)
    await is_lifted(phone["#do-throw"], False)

    await taps(phone, "B1")
    await expect(phone[LIFTED]).to_have_count(0)
    await taps(phone, "B1")
    await is_lifted(phone.card("B1"))
    assert await moves(room, phone) == ["A draw", "A keep 4"]


@pytest.mark.parametrize(
    ("change", "stays"),
    [("A draw", True), ("A draw; A keep 4", False), ("A kabu", False), ("A throw B1", False)],
    ids=["nothing new", "another rank", "own turn", "the card has gone"],
)
async def test_a_lifted_card_goes_down_once_it_could_mean_something_else(room, change, stays):
    phone = await room.sit(kabu(**FIVE_FOR_B), "B")
    await taps(phone, "B1")
    await room.play(change)
    await phone.round_trip()
    await is_lifted(phone.card("B1"), stays)


@pytest.mark.parametrize(
    ("before", "answer", "move"),
    [("", "Throw it", "throw A1"), ("", "Take", "take 1"), ("A draw", "Keep", "keep 1")],
)
async def test_on_ones_turn_a_card_and_then_the_pile_asks_what_is_meant(room, before, answer, move):
    phone = await room.sit(kabu(before))
    await taps(phone, "A1", "#pile")
    await expect(phone["[data-answer]:visible"]).to_have_count(2)
    await tap(phone["#picker"].get_by_role("button", name=answer))
    await told(phone, "card 1")
    assert (await moves(room, phone))[bool(before) :] == [f"A {move}"]


@pytest.mark.parametrize(("before", "answer"), [("A throw A2", "take"), ("A throw A2; A draw", "keep")])
async def test_it_asks_somebody_who_may_not_throw_too_since_the_pile_names_no_other_move(
    room, before, answer
):
    phone = await room.sit(kabu(before))
    made = await moves(room, phone)
    await taps(phone, "A1", "#pile")
    await expect(phone["[data-answer]:visible"]).to_have_attribute("data-answer", answer)
    assert await moves(room, phone) == made


@pytest.mark.parametrize("first", [(), ("#do-keep",)])
async def test_the_pile_never_discards_the_drawn_card(room, first):
    phone = await room.sit(kabu("A draw"))
    await taps(phone, *first, "#pile")
    assert await moves(room, phone) == ["A draw"]
    await taps(phone, "A1", *(() if first else ("#do-keep",)))
    await told(phone, "card 1")
    assert await moves(room, phone) == ["A draw", "A keep 1"]


async def test_a_drag_throws_only_onto_the_pile(room):
    phone = await room.sit(kabu("A draw", sizes=(4, 4, 4, 4)))
    card, pile = phone.card, phone["#pile"]
    await phone.drag(card("A2"), phone["#hand-A"], milliseconds=100)
    await expect(phone[".ready"]).to_have_text(["Keep"])
    await phone.drag(card("A2"), card("B3"), milliseconds=100)
    await phone.drag(card("B3"), pile, share=0.5, milliseconds=50)
    await phone.drag(card("A2"), pile, share=0.5, rest=200)
    await expect(phone["#toast"]).to_contain_text("Nothing was thrown")
    assert await moves(room, phone) == ["A draw"]

    await phone.drag(card("A1"), pile)
    await told(phone, "throws their own card 1")


async def test_a_flick_of_ones_own_card_need_not_reach_the_pile(room):
    phone = await room.sit(kabu())
    await phone.drag(phone.card("A1"), phone["#pile"], share=0.4, milliseconds=80)
    await told(phone, "throws their own card 1")


async def test_a_drag_from_card_to_card_lifts_both_for_a_swap(room):
    phone = await room.sit(kabu("A draw; A discard", "Jd"))
    await phone.drag(phone.card("A2"), phone.card("B3"))
    await taps(phone, "#do-swap")
    await told(phone, "swaps")
    assert (await moves(room, phone))[2:] == ["A swap A2 B3"]


@pytest.mark.parametrize(("delay", "is_made"), [(460, False), (480, True)])
async def test_a_throw_at_the_card_that_the_pile_still_shows_is_too_late_and_costs_nothing(
    room, delay, is_made
):
    phone = await room.sit(kabu("A draw", **FIVE_FOR_B), "C")
    await phone.stop_time()
    await room.play("A keep 4")
    await told(phone, "keeps")
    await phone.skip_time(delay)
    await phone.drag(phone.card("B1"), phone["#pile"], milliseconds=50)

    assert (await moves(room, phone))[2:] == (["C throw B1"] if is_made else [])
    await expect(phone["#toast"]).to_have_text("" if is_made else TOO_LATE)


async def test_two_taps_and_swap_do_not_spend_a_kings_looks(room):
    phone = await room.sit(kabu("A draw; A discard", "Kc"))
    await taps(phone, "A2", "B3")
    await expect(phone[".ready"]).to_have_text(["Look"])
    await taps(phone, "#do-swap")
    await prompt_is(phone, "Pick two to swap, giving up your look")
    assert len(await moves(room, phone)) == 2

    await taps(phone, "A2", "B3")
    await told(phone, "swaps")
