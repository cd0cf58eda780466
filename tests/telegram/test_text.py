import pytest
from aiogram.exceptions import TelegramBadRequest


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("żż <x>a</x>", 'Unsupported start tag "x" at byte offset 5'),
        ("a<br>b", 'Unsupported start tag "br" at byte offset 1'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("I <3", "Unclosed start tag at byte offset 2"),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<i><b>a</i></b>", 'Unmatched end tag at byte offset 7, expected "</b>", found "</i>"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</b", "Unclosed end tag at byte offset 4"),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
async def test_bad_html_is_a_bug(bot, group, refused, html, reason):
    description = f"Bad Request: can't parse entities: {reason}"
    await refused(bot.send_message(group.id, html), TelegramBadRequest, description, bug=True)


@pytest.mark.parametrize("html", ["", " \n", "<b></b>"])
async def test_a_message_needs_text(bot, group, refused, html):
    description = "Bad Request: message text is empty"
    await refused(bot.send_message(group.id, html), TelegramBadRequest, description, bug=True)


async def test_length_counts_utf16_units_after_parsing(bot, group, refused):
    longest = "<b>" + "🂡" * 2047 + "</b>&lt;&amp;"
    sent = await bot.send_message(group.id, longest)

    send = bot.send_message(group.id, longest + "!")
    await refused(send, TelegramBadRequest, "Bad Request: message is too long", bug=True)
    edit = bot.edit_message_text(longest + "!", chat_id=group.id, message_id=sent.message_id)
    await refused(edit, TelegramBadRequest, "Bad Request: MESSAGE_TOO_LONG", bug=True)


async def test_a_person_sees_the_text_and_the_bot_gets_its_entities(bot, group, ann):
    html = (
        f' 🂡 <B>&lt;3</B> <a href="tg://user?id={ann.id}">Ann</a> <a href="tg://user?id=1">X</a> '
        "<span class='tg-spoiler'>&#65;&#x42;</span> & &nbsp; >\n"
    )

    sent = await bot.send_message(group.id, html)

    seen = group.find()
    assert (seen.text, seen.html, seen.mentions) == ("🂡 <3 Ann X AB & &nbsp; >", html, [ann.id])
    spans = [(entity.type, entity.extract_from(sent.text)) for entity in sent.entities]
    assert spans == [("bold", "<3"), ("text_mention", "Ann"), ("spoiler", "AB")]


async def test_without_a_parse_mode_tags_are_shown_as_typed(bot, group):
    await bot.send_message(group.id, "<b>A", parse_mode=None)

    assert group.find().text == "<b>A"


@pytest.mark.parametrize(
    "html",
    [
        '<tg-time unix="{}">soon</tg-time>',
        '<tg-emoji emoji-id="{}">🂡</tg-emoji>',
        '<a href="https://cards.example/{}">Rules</a>',
    ],
)
async def test_changing_only_an_attribute_is_an_edit(bot, group, html):
    sent = await bot.send_message(group.id, html.format(1))

    await bot.edit_message_text(html.format(2), chat_id=group.id, message_id=sent.message_id)

    assert group.find().html == html.format(2)
