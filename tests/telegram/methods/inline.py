"""Methods that offer messages for people to post."""

import secrets

from tests.telegram.errors import bad_request, bug, not_modelled
from tests.telegram.inline import Prepared, Result
from tests.telegram.keyboards import parse_keyboard
from tests.telegram.methods.messaging import SECONDS_TO_ANSWER, TOO_OLD, parse_content
from tests.telegram.world import World

MOST_RESULTS = 50
MAX_ID_BYTES = 64
RESULT_FIELDS = {"type", "id", "title", "description", "input_message_content", "reply_markup"}
CONTENT_FIELDS = {"message_text", "parse_mode", "link_preview_options", "disable_web_page_preview"}


def answer_inline_query(
    world: World,
    *,
    inline_query_id: str,
    results: list[dict],
    cache_time: int = 300,
    is_personal: bool = False,
):
    if len(results) > MOST_RESULTS:
        raise bug("too many inline query results specified")
    offered = [_result(world, fields) for fields in results]
    if len({result.id for result in offered}) < len(offered):
        raise bug("RESULT_ID_DUPLICATE")
    query = world.inline.queries.get(inline_query_id)
    if query is None or query.results is not None or world.now() - query.at > SECONDS_TO_ANSWER:
        raise bad_request(TOO_OLD)
    query.results, query.is_reusable = offered, cache_time > 0 or not is_personal
    return True


def save_prepared_inline_message(
    world: World,
    *,
    user_id: int,
    result: dict,
    allow_user_chats: bool = False,
    allow_bot_chats: bool = False,
    allow_group_chats: bool = False,
    allow_channel_chats: bool = False,
):
    allowed = {
        "user": allow_user_chats,
        "bot": allow_bot_chats,
        "group": allow_group_chats,
        "channel": allow_channel_chats,
    }
    kinds, offered = frozenset(kind for kind in allowed if allowed[kind]), _result(world, result)
    if not kinds:
        raise bug("at least one chat type must be allowed")
    if user_id not in world.users:
        raise bad_request("user not found")
    if world.inline.preparing_needs_it_on and not world.inline.is_on:
        raise bad_request("BOT_INLINE_DISABLED")
    name, expires_at = secrets.token_urlsafe(12), world.now() + world.inline.prepared_lasts
    world.inline.prepared[name] = Prepared(user_id, offered, kinds, expires_at)
    return {"id": name, "expiration_date": int(expires_at)}


def _result(world: World, fields: dict) -> Result:
    content = fields.get("input_message_content", {})
    unknown = (fields.keys() - RESULT_FIELDS) | (content.keys() - CONTENT_FIELDS)
    if unknown or fields.get("type") != "article":
        raise not_modelled(f"inline results other than plain articles: {sorted(unknown)}")
    if not 1 <= len(fields.get("id", "").encode()) <= MAX_ID_BYTES:
        raise bug("RESULT_ID_INVALID")
    if not fields.get("title"):
        raise bug("ARTICLE_TITLE_EMPTY")
    text = parse_content(
        world, content.get("message_text", ""), content.get("parse_mode", ""), too_long="MESSAGE_TOO_LONG"
    )
    keyboard = parse_keyboard(fields.get("reply_markup"), in_private=False)
    return Result(fields["id"], fields["title"], fields.get("description", ""), text, keyboard)
