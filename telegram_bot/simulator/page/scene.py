"""What the page shows, as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..calls import Json
from ..chat import Chat, Message
from ..person import Person
from ..server import Telegram

MAX_PEOPLE = 12
_MESSAGES_SHOWN = 80


@dataclass
class Scene:
    tg: Telegram
    group: Chat
    people: list[Person]
    words: Mapping[str, str]

    @property
    def chats(self) -> list[Chat]:
        return [self.group, *(person.chat for person in self.people)]

    def to_json(self, changed: set[Chat]) -> Json:
        return {
            "now": self.tg.clock(),
            "username": self.tg.username,
            "description": self.tg.profile.descriptions.get("", ""),
            "people": [{"id": person.id, "name": person.name} for person in self.people],
            "full": len(self.people) >= MAX_PEOPLE,
            "chats": [self._chat(place, chat) for place, chat in enumerate(self.chats) if chat in changed],
        }

    def _chat(self, place: int, chat: Chat) -> Json:
        return {
            "place": place,
            "id": chat.id,
            "title": chat.title,
            "group": chat is self.group,
            "hasBot": chat.has_bot,
            "commands": self.tg.profile.menu(chat.id),
            "messages": [_message(message) for message in chat.messages[-_MESSAGES_SHOWN:]],
        }


def message_key(message: Message) -> str:
    """Message ids start again after a migration, so the key includes the chat's id."""
    return f"{message.chat_id}/{message.id}"


def _message(message: Message) -> Json:
    file, is_start = message.file, message.sender and message.text.startswith("/start ")
    return {
        "key": message_key(message),
        "sender": message.sender.id if message.sender else None,
        "text": "/start" if is_start else message.text,  # Telegram's apps hide a link's payload.
        "entities": message.content.entities,
        "file": {"kind": file.kind, "url": f"/files/{file.id}", **file.details} if file else None,
        "rows": message.rows,
        "silent": message.silent,
        "sentAt": message.sent_at,
        "edited": message.edited_at is not None,
    }
