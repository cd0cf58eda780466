"""Whatever a player is called, the name is text and stays beside its own score."""

import pytest

from tests.tgbot.scene import mentions, plain, sent

HEBREW, ARABIC = "שלום 1", "مرحبا"
NAMES = {
    "markup": ("<b>A & {0} <3", "<b>A & {0} <3"),
    "template": ('{{7*7}} { -n } &lt;"', '{{7*7}} { -n } &lt;"'),
    "right to left": (HEBREW, HEBREW),
    "override": ("\u2069\u202eAnn\n1 Eve", "Ann 1 Eve"),
    "invisible": ("\u3164\u200b\u2800", "nobody"),
    "long": ("😀" * 64, "😀" * 20 + "…" + "😀" * 3),
    "links": ("@bob /stop x.com", "@\u2060bob /\u2060stop x.\u2060com"),
}


@pytest.mark.parametrize(("name", "shown"), NAMES.values(), ids=NAMES)
async def test_a_name_is_text_in_every_message(scene, telegram, name, shown):
    odd, other = telegram.user(name, username="nobody"), telegram.user(ARABIC)
    group, isolated = telegram.group(odd, other), f"\u2068{shown}\u2069"
    await scene.befriend(other)

    dealt = await scene.deal("oszust", group, odd, other)
    await scene.wait(20, step=5)
    await scene.pass_turn(dealt.id)
    await scene.wait(20, step=5)
    tables = await scene.ask(other, other.private, "/table")
    await scene.finish(dealt.id, odd)
    top = await scene.ask(other, group, "/top")

    table_message, mention, result, _ = sent(group)
    assert f"1. {isolated} · host" in table_message.earlier[0]
    assert f"• {isolated}: 25 cards\n▸ \u2068{ARABIC}\u2069: 25 cards" in table_message.earlier[-1]
    assert (mention.mentions, mention.text.splitlines()[0]) == ([odd.id], isolated)
    assert f"1. {isolated}: no cards 🏆\n2. \u2068{ARABIC}\u2069: 2 cards" in result.text
    assert f"1. {isolated}: rating" in top.text
    assert all(
        isolated in text for text in (table_message.text, sent(other.private)[0].text, tables.labels[0])
    )
    assert [message.html.count("<b>") for message in sent(group)] == [1, 0, 1, 2]


async def test_namesakes_are_told_apart_and_each_is_mentioned_as_themselves(scene, telegram):
    twins = [telegram.user("A very long name that two people share") for _ in range(2)]
    group = telegram.group(*twins)

    await scene.deal("kabu", group, *twins)
    await scene.wait()

    (notification,) = mentions(group)
    assert plain(notification).startswith("A very long name tha…are, A very long name tha…e 2\n")
    assert notification.mentions == [twin.id for twin in twins]


async def test_namesakes_from_different_tables_are_told_apart_in_the_scores(scene, telegram, bob):
    first, second = telegram.user("Ann"), telegram.user("Ann")
    group = telegram.group(first, second, bob)
    for winner in (first, second, first):
        await scene.played(group, winner, bob)

    top = plain(await scene.ask(bob, group, "/top"))
    assert [line.partition(":")[0] for line in top.splitlines()[1:4]] == ["1. Ann", "2. Ann 2", "3. Bob"]
