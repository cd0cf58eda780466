"""The Bot API's methods. A function's keyword parameters are the form fields that it accepts."""

import inspect

import msgspec

from tests.telegram.errors import ApiError, bug, not_modelled
from tests.telegram.methods import inline, membership, messaging, photos, profile, receiving
from tests.telegram.world import World

METHODS = {
    "answerCallbackQuery": messaging.answer_callback_query,
    "answerInlineQuery": inline.answer_inline_query,
    "deleteMessage": messaging.delete_message,
    "deleteWebhook": receiving.delete_webhook,
    "editMessageReplyMarkup": messaging.edit_message_reply_markup,
    "editMessageText": messaging.edit_message_text,
    "getChat": membership.get_chat,
    "getChatAdministrators": membership.get_chat_administrators,
    "getChatMember": membership.get_chat_member,
    "getFile": photos.get_file,
    "getMe": profile.get_me,
    "getUpdates": receiving.get_updates,
    "getUserProfilePhotos": photos.get_user_profile_photos,
    "getWebhookInfo": receiving.get_webhook_info,
    "leaveChat": membership.leave_chat,
    "pinChatMessage": messaging.pin_chat_message,
    "savePreparedInlineMessage": inline.save_prepared_inline_message,
    "sendMessage": messaging.send_message,
    "setChatMenuButton": profile.set_chat_menu_button,
    "setMyCommands": profile.set_my_commands,
    "setMyDescription": profile.set_my_description,
    "setMyShortDescription": profile.set_my_short_description,
    "setWebhook": receiving.set_webhook,
}


async def perform(world: World, method: str, fields: dict[str, str]):
    if method not in METHODS:
        raise ApiError(404, "Not Found: method not found", is_bug=True)
    function = METHODS[method]
    _, *parameters = inspect.signature(function).parameters.values()
    if unknown := fields.keys() - {parameter.name for parameter in parameters}:
        raise not_modelled(f"{method} with {', '.join(sorted(unknown))}")

    arguments = {}
    for parameter in parameters:
        if parameter.name in fields:
            arguments[parameter.name] = _decode(parameter, fields[parameter.name])
        elif parameter.default is parameter.empty:
            raise bug(f"{parameter.name} is empty")
    result = function(world, **arguments)
    return await result if inspect.isawaitable(result) else result


def _decode(parameter: inspect.Parameter, value: str):
    if parameter.annotation is str:
        return value
    try:
        return msgspec.json.decode(value, type=parameter.annotation)
    except msgspec.DecodeError as error:
        raise bug(f"can't parse {parameter.name}: {error}") from None
