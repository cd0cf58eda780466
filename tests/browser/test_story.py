"""Everything that happens can be read: the last-move line, traces, hints and toasts."""

import pytest
from playwright.async_api import expect

from core.i18n import languages, texts_in
from tests.browser import audit
from tests.browser.phone import tap
from tests.browser.room import taps, told
from tests.browser.scenes import kabu, makao, oszust
from tests.texts.catalogue import messages, variables
from tests.webapp.site import friends

WIDEST_NAMES = tuple("W" * 12 + letter * 20 for letter in "MЖШЩЮQДЦ")
LONGEST_LINES = {
    "a podkład": (oszust((17, 17, 17), "A play Tc Td Ts Qs", "Tc Td Ts Qs", rules="podklad=4"), "B check"),
    "a new top": (
        oszust((17, 17, 17), "A play 9h; B play Th", "9h", second_hand="Th", rules="moving_target=on"),
        "C check",
    ),
    "a counter": (makao("Kh 9c 8d", "A play Kh", (0, 0, 4), second_hand="Ks 5d"), "B play Ks makao"),
    "a king": (makao("X 9c"), "A play X as Kh makao"),
    "a swap": (kabu("A draw; A discard", "Jd"), "A swap B1 C2"),
    "a miss": (kabu(), "B throw A2"),
}
SENTENCES = (
    "(root) => [...root.querySelectorAll(':scope > p > span, :scope > span')].map((each) => each.textContent)"
)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("case", LONGEST_LINES)
async def test_the_longest_lines_are_shown_whole_a_part_at_a_time(room, case, language):
    record, move = LONGEST_LINES[case]
    phone = await room.sit(record, "C", friends(3, language, WIDEST_NAMES), size=(320, 568))
    await phone.stop_time()
    await room.play(move)
    await phone.round_trip()

    shown = set()
    for _ in range(8):
        await phone.watch_for(1000)
        shown.update(await phone["#ticker"].evaluate(SENTENCES))
        assert [fault for fault in await audit.faults(phone, with_axe=False) if "cut" in fault] == []

    sentences = await phone["#log-lines li"].last.evaluate(SENTENCES)
    assert sentences
    assert set(sentences) <= shown


async def test_a_check_stays_on_show_while_people_play_on_and_its_verdict_waits_for_the_cards(room):
    phone = await room.sit(oszust((17, 17, 17), "A play 9c", "9c", second_hand="9h"), "C")
    await phone.stop_time()
    await room.play("B check; B play 9h")
    await expect(phone["#prompt"]).to_contain_text("check")
    await expect(phone["#ticker"]).not_to_contain_text("caught")

    await phone.watch_for(750)
    await phone.watch_for(1500)
    await expect(phone["#ticker"]).to_contain_text("caught cheating")
    await phone.watch_for(500)
    await expect(phone["#ticker p"].last).to_contain_text("lays a card")


async def test_the_result_waits_until_the_last_line_is_read_and_says_why_the_game_ended(room):
    phone = await room.sit(oszust((1, 20, 20), hand="9h"), "B")
    await phone.stop_time()
    await room.play("A play 9h")
    await phone.round_trip()
    await phone.watch_for(2250)
    await told(phone, "is honest")
    await expect(phone["#result"]).to_be_hidden()

    await phone.watch_for(5000)
    await expect(phone[".winner p"]).to_have_text("\u2068Ania\u2069 is the first with no cards.")
    await expect(phone["#result"]).to_be_visible()


async def test_home_does_not_wait_behind_a_result_that_was_still_to_come(room):
    phone = await room.sit(oszust((1, 20, 20), hand="9h"), "B")
    await phone.stop_time()
    await room.play("A play 9h")
    await phone.round_trip()

    await phone.from_telegram("back_button_pressed", {})

    await expect(phone["#home"]).to_be_visible()


async def traces(phone):
    return await phone["[data-trace]"].evaluate_all(
        "all => Object.fromEntries(all.map((each) => [each.id, each.dataset.trace]))"
    )


async def test_a_trace_stays_until_the_player_has_moved_and_has_had_time_to_see_it(room):
    phone = await room.sit(makao("2h 9c", sizes=(0, 4, 4)), "C")
    await phone.stop_time()
    await room.play("A play 2h makao; B draw")
    await phone.round_trip()
    await phone.watch_for(60_000)
    assert await traces(phone) == {"seat-A": "MAKAO", "seat-B": "+2"}

    await taps(phone, "#do-draw")
    await phone.round_trip()
    await phone.watch_for(250)
    assert await traces(phone) == {"hand": "+1"}


async def test_a_large_pile_is_traced_with_its_whole_count(room):
    laid = "2c 3c 4c 5c 6c 8c 9c Tc Jc Qc Kc Ac"
    lays = "A play 2c 3c 4c; B play 5c 6c 8c; A play 9c Tc Jc; B play Qc Kc Ac"
    first, second = "2c 3c 4c 9c Tc Jc", "5c 6c 8c Qc Kc Ac"
    phone = await room.sit(oszust((20, 20), lays, first, second_hand=second), "B")
    await room.play("A check")
    await expect(phone["#hand"]).to_have_attribute("data-trace", f"+{len(laid.split())}")


async def test_each_changed_slot_says_how_it_changed(room):
    phone = await room.sit(kabu("A draw; A discard", "Jd", second_hand="Js"), "C")
    await room.play("A swap A2 C1; B throw B1; A throw A1; B draw; B keep 2; A throw A3")
    await phone.round_trip()
    assert await traces(phone) == {
        "slot-A2": "⇄",
        "slot-C1": "⇄",
        "slot-B1": "−",
        "slot-B2": "↻",
        "slot-A5": "+",
    }


async def test_a_hint_outlasts_its_moment_and_is_spent_only_by_time_in_view(room):
    phone = await room.sit(makao("9h 5c", second_hand="8h"), "C", settings={"hints": True})
    await phone.stop_time()
    await room.play("A play 9h makao")
    hint = phone[".hint:visible"]
    await expect(hint).to_contain_text("Did they say")
    await phone.watch_for(250)
    line, below = [await part.bounding_box() for part in (phone["#ticker"], hint)]
    await told(phone, "MAKAO")
    assert line["y"] + line["height"] <= below["y"]

    await room.play("B catch A; C catch A")
    await tap(phone.button("Menu"))
    await phone.watch_for(60_000)
    await tap(phone.button("Close"))
    await expect(hint).to_contain_text("Did they say")
    assert await phone.spent_hints() == []

    await phone.watch_for(6000)
    assert await phone.spent_hints() == ["makao-catch"]


@pytest.mark.parametrize("language", languages())
async def test_the_longest_refusals_cover_nothing_of_the_table(room, language):
    phone = await room.sit(kabu(), size=(320, 568))
    keys = [key for key in messages(language) if "-refused-" in key or key == "kabu-drop-on-pile"]
    said = [texts_in(language)(key, **dict.fromkeys(variables(language, key), 10)) for key in keys]

    for text in sorted(said, key=len)[-3:]:
        await phone["#toast"].evaluate("(toast, text) => (toast.textContent = text)", text)
        assert await audit.faults(phone, with_axe=False) == []


async def test_a_player_sees_their_own_lost_turns(room):
    record = makao("4h 4c 9c 8d", "A play 4h 4c; B pass", rules="several=on fours_add=on")
    phone = await room.sit(record, "B")
    await expect(phone["#prompt"]).to_have_text("You lose your next turn")


async def test_the_answers_to_a_penalty_are_named_in_words(room):
    phone = await room.sit(makao("3h 9c 8d", "A play 3h", rules="mix=on"), "B")
    await expect(phone["#aside"]).to_contain_text("or lay any 3, or the 2")


@pytest.mark.parametrize(
    ("record", "said", "unsaid"),
    [
        (oszust((9, 9), rules="moves=60 podklad=4"), ["After 60 moves", "at most 4 cards"], ["120", "three"]),
        (oszust((9, 9), rules="podklad=1"), ["plays without the podkład"], ["at most"]),
        (
            kabu(rules="rounds=3 late_cards=on"),
            ["after 3 rounds", "At this table. Late cards: on."],
            ["seven rounds", "7 rounds"],
        ),
        (makao("9h", rules="jokers=off"), ["At this table. Jokers: off."], ["There are two jokers"]),
    ],
    ids=["numbers", "no podkład", "kabu", "no jokers"],
)
async def test_the_help_is_true_of_this_table(room, record, said, unsaid):
    phone = await room.sit(record)
    await tap(phone.button("How to play"))
    for words in said:
        await expect(phone["#help"]).to_contain_text(words)
    for words in unsaid:
        await expect(phone["#help"]).not_to_contain_text(words)
