"""Methods that change what people see."""

from dataclasses import replace

from tests.telegram.chats import Chat
from tests.telegram.errors import bad_request, bug, not_modelled
from tests.telegram.groups import Group, Topic
from tests.telegram.keyboards import Keyboard, parse_keyboard
from tests.telegram.messages import Message
from tests.telegram.methods.membership import reach
from tests.telegram.presses import Answer
from tests.telegram.text import Text, literal, parse_html, utf16_length
from tests.telegram.world import World

MAX_TEXT = 4096
MAX_ANSWER = 200
SECONDS_TO_ANSWER = 15
SECONDS_TO_DELETE = 48 * 3600
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


def send_message(
    world: World,
    *,
    chat_id: int,
    text: str = "",
    parse_mode: str = "",
    reply_markup: dict | None = None,
    message_thread_id: int | None = None,
    reply_parameters: dict | None = None,
    reply_to_message_id: int | None = None,
    allow_sending_without_reply: bool = False,
    disable_notification: bool = False,
    disable_web_page_preview: bool = False,
    link_preview_options: dict | None = None,
    protect_content: bool = False,
):
    content = parse_content(world, text, parse_mode, too_long="message is too long")
    keyboard = parse_keyboard(reply_markup, in_private=chat_id > 0)
    chat = _reach_and_spend(world, chat_id)
    if _is_muted(chat):
        raise bad_request("not enough rights to send text messages to the chat")

    reply = reply_parameters or {
        "message_id": reply_to_message_id,
        "allow_sending_without_reply": allow_sending_without_reply,
    }
    answered = chat.message(reply["message_id"])
    if reply["message_id"] and not answered and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")

    topic = _topic(chat, message_thread_id, answered)
    details = {"keyboard": keyboard, "topic": topic, "reply_to": answered, "silent": disable_notification}
    return chat.post(world.bot.wire(), content, **details).wire()


def edit_message_text(
    world: World,
    *,
    chat_id: int | None = None,
    message_id: int | None = None,
    inline_message_id: str = "",
    text: str = "",
    parse_mode: str = "",
    reply_markup: dict | None = None,
    disable_web_page_preview: bool = False,
    link_preview_options: dict | None = None,
):
    content = parse_content(world, text, parse_mode, too_long="MESSAGE_TOO_LONG")
    if (chat_id is None or message_id is None) != bool(inline_message_id):
        raise bug("message identifier is not specified")
    if inline_message_id:
        return _edit_inline(world, inline_message_id, content, reply_markup)
    return _edit(world, chat_id, message_id, content, reply_markup)


def edit_message_reply_markup(
    world: World, *, chat_id: int, message_id: int, reply_markup: dict | None = None
):
    return _edit(world, chat_id, message_id, None, reply_markup)


def delete_message(world: World, *, chat_id: int, message_id: int):
    chat = _reach_and_spend(world, chat_id)
    if (message := chat.message(message_id)) is None:
        raise bad_request("message to delete not found")
    has_right = message.from_bot or _has_admin_rights(chat)
    if not has_right or world.now() - message.sent_at > SECONDS_TO_DELETE:
        raise bad_request("message can't be deleted" + ("" if chat.type == "supergroup" else " for everyone"))
    message.delete()
    return True


def pin_chat_message(world: World, *, chat_id: int, message_id: int, disable_notification: bool = False):
    chat = reach(world, chat_id)
    if (message := chat.message(message_id)) is None:
        raise bad_request("message to pin not found")
    if not _has_admin_rights(chat):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    message.pinned = True
    return True


def answer_callback_query(
    world: World,
    *,
    callback_query_id: str,
    text: str = "",
    show_alert: bool = False,
    url: str = "",
    cache_time: int = 0,
):
    if utf16_length(text) > MAX_ANSWER:
        raise bug("MESSAGE_TOO_LONG")
    if url and not url.startswith(f"https://t.me/{world.bot.username}"):
        raise bug("URL_INVALID")
    press = world.presses.get(callback_query_id)
    if press is None or press.answer or world.now() - press.at > SECONDS_TO_ANSWER:
        raise bad_request(TOO_OLD)
    press.answer = Answer(text, show_alert, url or None)
    return True


def _edit(world: World, chat_id: int, message_id: int, content: Text | None, markup: dict | None) -> dict:
    """As in Telegram, an edit that brings no keyboard removes the one there was."""
    keyboard = parse_keyboard(markup, in_private=chat_id > 0)
    chat = _reach_and_spend(world, chat_id, editing=True)
    if (message := chat.message(message_id)) is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    if _is_muted(chat):
        raise bad_request("CHAT_WRITE_FORBIDDEN")
    _rewrite(world, message, content or message.content, keyboard)
    return message.wire()


def _edit_inline(world: World, inline_id: str, content: Text, markup: dict | None) -> bool:
    """It needs no right in the message's chat, but draws on that chat's limits."""
    keyboard = parse_keyboard(markup, in_private=False)
    if (message := world.inline.messages.get(inline_id)) is None:
        raise bug("invalid inline message identifier specified")
    world.limiter.spend(world.limits, message.chat.id, world.now())
    if message.deleted and world.inline.editing_a_deleted_message_fails:
        raise bad_request("MESSAGE_ID_INVALID")
    _rewrite(world, message, content, keyboard)
    return True


def _rewrite(world: World, message: Message, content: Text, keyboard: Keyboard) -> None:
    if (content, keyboard) == (message.content, message.keyboard):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly the same "
            "as a current content and reply markup of the message"
        )
    message.earlier.append(message.text)
    message.content, message.keyboard, message.edited_at = content, keyboard, world.now()


def parse_content(world: World, text: str, parse_mode: str, *, too_long: str) -> Text:
    if parse_mode.upper() not in {"", "HTML"}:
        raise not_modelled(f"parse_mode {parse_mode}")
    content = parse_html(text) if parse_mode else literal(text)
    if not content.plain:
        raise bug("message text is empty")
    if utf16_length(content.plain) > MAX_TEXT:
        raise bug(too_long)
    # A mention of nobody is shown as plain text.
    entities = [each for each in content.entities if each.user_id is None or each.user_id in world.users]
    return replace(content, entities=tuple(entities))


def _topic(chat: Chat, thread_id: int | None, answered: Message | None) -> Topic | None:
    if thread_id is None:
        topic = answered and answered.topic
    elif isinstance(chat, Group) and thread_id in chat.topics:
        topic = chat.topics[thread_id]
    else:
        raise bad_request("message thread not found")
    if topic and topic.closed:
        raise bad_request("TOPIC_CLOSED")
    return topic


def _reach_and_spend(world: World, chat_id: int, *, editing: bool = False) -> Chat:
    chat = reach(world, chat_id, editing=editing)
    world.limiter.spend(world.limits, chat_id, world.now())
    return chat


def _is_muted(chat: Chat) -> bool:
    return isinstance(chat, Group) and chat.bot_status == "restricted"


def _has_admin_rights(chat: Chat) -> bool:
    return not isinstance(chat, Group) or chat.bot_is_admin
