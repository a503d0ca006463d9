"""The Bot API's descriptions of a user, and of a chat's members."""

from dataclasses import dataclass

from .calls import Json

_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)
_OTHER_PERMISSIONS = (
    "can_send_audios",
    "can_send_documents",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)
_DETAILS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False} | dict.fromkeys(_ADMIN_RIGHTS, True),
    "restricted": {"is_member": True, "until_date": 0} | dict.fromkeys(_OTHER_PERMISSIONS, False),
    "kicked": {"until_date": 0},
}


@dataclass(eq=False, repr=False)
class User:
    id: int
    name: str
    last_name: str | None
    deactivated: bool = False

    def names_json(self) -> Json:
        return {"first_name": self.name} | ({"last_name": self.last_name} if self.last_name else {})

    def to_json(self) -> Json:
        return {"id": self.id, "is_bot": False, "language_code": "en"} | self.names_json()


def member_json(user: Json, status: str, **permissions: bool) -> Json:
    return {"user": user, "status": status} | _DETAILS.get(status, {}) | permissions
