"""The invitation that a player posts from the Mini App. Any process may prepare one, without aiogram."""

from core.i18n import texts_in
from core.tables.people.lookups import Invitation

PREFIX = "invitation"


def inline_result(invitation: Invitation) -> dict[str, object]:
    """Build the result that Telegram is to post. Its id and its button carry an `InvitationButton`.

    It has no link. That comes with the first edit, by when the link has stopped seating strangers.
    """
    t, game = texts_in(invitation.language), invitation.game
    payload = f"{PREFIX}:{invitation.table_id}:{invitation.key}:{invitation.language}"
    text = f"{t('bot-invitation', game=t(game))}\n{t(f'{game}-tagline')}"
    join = {"text": t("bot-join"), "callback_data": payload, "style": "success"}
    return {
        "type": "article",
        "id": payload,
        "title": t(game),
        "input_message_content": {"message_text": text},
        "reply_markup": {"inline_keyboard": [[join]]},
    }
