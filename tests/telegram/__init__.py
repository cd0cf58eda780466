"""A strict stand-in for the Telegram Bot API: a real server on loopback, for the real aiogram client.

    async with run_telegram(now=clock.now) as telegram:
        ...  # start the bot with telegram.url and telegram.token
        ann, bob = telegram.user("Ann"), telegram.user("Bob", language_code="pl")
        group = telegram.group(ann, bob)

        ann.command(group, "/kabu")
        lobby = await group.shows(button="Join")
        answer = await bob.press(lobby, "Join").answered()
        await telegram.until(lambda: "Bob" in lobby.text)

People act at once; only waiting is awaited. Errors come from the state of the chats, as Telegram's do.
Those that a correct bot never draws (bad HTML, a bad button, an unknown method or field) also go to
`telegram.bugs`, which fails any wait and the end of the block; a test that wants one clears it.

Setting up
    run_telegram(now, limits, token, username, has_main_web_app)
    telegram.user(name, language_code, last_name, username)
    telegram.group(owner, *members, admins, kind="basic" | "supergroup" | "forum", title, with_bot)
    telegram.webhook.route("https://cards.example", to="http://127.0.0.1:8080")

People, where `where` is a group, a topic or `user.private`
    user.command(where, "/kabu")     adds @bot in a group; `say` types text as it is, under privacy mode
    user.say(where, text, reply_to, posing_as="group" | "channel", style), forward(message, where)
    user.press(message, label)       gives a Press: `.answer` now, or `await .answered()`
    user.press_data(message, data, shown="inaccessible" | "absent")       a stale or forged press
    user.start_bot(parameter), allow_writing(), block_bot(), unblock_bot(), deactivate()
    user.known_to_bot = False        turns "can't initiate conversation" into "chat not found"
    user.init_data(start_param, auth_date, allows_write_to_pm, token, **fields)
    group.add_bot(), promote_bot(), mute_bot(), unmute_bot(), remove_bot(), kick_bot()
    group.add(user, admin), remove(user), other_bot_says(text), delete(), upgrade() -> the new group
    group.join(user), leave(user), ban(user)       these tell the bot; `group.hides_members = True` hides it
    group.channel_post(text)         replies to it are comments
    group.topic(name) -> topic.close(), reopen(), delete()
    message.delete()

Inline mode, which is off until `telegram.inline.is_on`. `InlineMode` has a switch for each unconfirmed point
    telegram.chat_between(ann, bob)  a chat that the bot cannot enter, like `group(..., with_bot=False)`
    user.type_inline(chat, text)     gives a query: `await .answered()`, `await .choose(title)` -> the message
    user.share(prepared_id, *chats)  as the Mini App's `shareMessage` does
    user.init_data(**user.opening_from(chat)), message.inline_id, message.inline_edits

Looking
    await telegram.until(predicate)  wakes on each change in Telegram, and returns the true value
    await chat.shows(text, button)   the bot's newest such message; `chat.find` does not wait
    chat.messages, bot_messages      what is there now; `history` has deleted and service messages too
    message.text, html, mentions, buttons, labels, button(label), topic, edited, earlier, silent, pinned
    telegram.calls, calls_to(method), refusals(status), chat.writes, busiest(calls, seconds)
    telegram.is_polling, updates.pending, updates.allowed, webhook.deliveries
    telegram.bot.commands[scope, language], descriptions, short_descriptions, menu_buttons

Faults
    telegram.fail(Fault.HANG, method, chat, times, retry_after)    lasts for a `with`, or until `.end()`
    telegram.refuse("NEW_WORDS", method, chat, times)              likewise, with any Bad Request
    telegram.wordings[wordings.MUTED] = "Bad Request: CHAT_RESTRICTED"     another of a cause's wordings
    telegram.push_raw({"message": {"date": "never"}})
    telegram.webhook.lose_next_answer()
    telegram.bot.token = ...         revokes the token
    telegram.limits = UNLIMITED      or other `Limits`; the default is 1/s a chat, 20/min a group, 30/s

`now` dates messages and calls, and drives flood limits and every expiry. Long polls, the delay before a
webhook is tried again and the patience of a wait run on real time.

Not modelled: media, Markdown, reply keyboards, ephemeral messages, guest mode, and a method sent back as the
answer to a webhook, which is ignored. None of this has been compared with live Telegram.
"""

from tests.telegram.calls import busiest
from tests.telegram.init_data import sign_init_data
from tests.telegram.outages import Fault
from tests.telegram.rates import UNLIMITED, Limits
from tests.telegram.stand_in import Telegram, run_telegram

__all__ = ["UNLIMITED", "Fault", "Limits", "Telegram", "busiest", "run_telegram", "sign_init_data"]
