"""A person's or the bot's standing in a chat, as the Bot API spells it."""

ADMIN_RIGHTS = dict.fromkeys(
    [
        "can_manage_chat",
        "can_delete_messages",
        "can_pin_messages",
        "can_restrict_members",
        "can_invite_users",
    ],
    True,
) | dict.fromkeys(
    [
        "can_be_edited",
        "can_change_info",
        "can_delete_stories",
        "can_edit_stories",
        "can_manage_topics",
        "can_manage_video_chats",
        "can_post_stories",
        "can_promote_members",
        "can_send_welcome_messages",
    ],
    False,
)
MUTED_RIGHTS = dict.fromkeys(
    [
        "can_add_web_page_previews",
        "can_change_info",
        "can_edit_tag",
        "can_invite_users",
        "can_manage_topics",
        "can_pin_messages",
        "can_react_to_messages",
        "can_send_audios",
        "can_send_documents",
        "can_send_messages",
        "can_send_other_messages",
        "can_send_photos",
        "can_send_polls",
        "can_send_video_notes",
        "can_send_videos",
        "can_send_voice_notes",
    ],
    False,
)
DETAILS = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, **ADMIN_RIGHTS},
    "member": {},
    "restricted": {"is_member": True, "until_date": 0, **MUTED_RIGHTS},
    "left": {},
    "kicked": {"until_date": 0},
}
ADMINS = {"creator", "administrator"}
ABSENT = {"left", "kicked"}


def member_wire(user: dict, status: str) -> dict:
    return {"user": user, "status": status, **DETAILS[status]}
