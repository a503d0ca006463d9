"""A message, as a person sees it and as the bot is told of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .calls import Json, Upload
from .files import File
from .keyboard import Button, keyboard_json
from .markup import Formatted

if TYPE_CHECKING:
    from .chat import Chat
    from .person import Person

_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """An edit changes it in place."""

    id: int
    chat: Chat
    chat_id: int  # The chat's id when this was sent; a migration leaves it behind.
    sent_at: float
    sender: Person | None
    content: Formatted
    thread: int | None = None
    file: File | None = None
    rows: list[list[Button]] = field(default_factory=list)
    silent: bool = False
    anonymous: bool = False
    reply_to: Message | None = None
    edited_at: float | None = None

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def html(self) -> str:
        return self.content.source

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]

    @property
    def photo(self) -> bytes | None:
        return self.file.upload.data if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> Upload | None:
        return self.file.upload if self.file and self.file.kind == "document" else None

    @property
    def accessible(self) -> bool:
        return self.chat.find(self.id) is self

    def __repr__(self) -> str:
        return f"<Message {self.id} in {self.chat_id}: {self.text!r} {[b.text for b in self.buttons]}>"

    def to_json(self, quoted: bool = False) -> Json:
        if not self.accessible:
            chat = self.chat.to_json()
            if self.chat_id != self.chat.id:
                chat = {"id": self.chat_id, "type": "group", "title": self.chat.title}
            return {"message_id": self.id, "date": 0, "chat": chat}
        body: Json = {
            "message_id": self.id,
            "date": int(self.sent_at),
            "chat": self.chat.to_json(),
            "from": self.sender.to_json() if self.sender else self.chat.tg.me,
        }
        if self.anonymous:
            body |= {"from": _ANONYMOUS_ADMIN, "sender_chat": body["chat"]}
        if self.edited_at is not None:
            body["edit_date"] = int(self.edited_at)
        if self.file:
            body |= self.file.to_json()
        if self.text:
            body["caption" if self.file else "text"] = self.text
        if self.content.entities:
            body["caption_entities" if self.file else "entities"] = self.content.entities
        if self.rows:
            body["reply_markup"] = keyboard_json(self.rows)
        if self.thread:
            body |= {"message_thread_id": self.thread, "is_topic_message": True}
        if self.reply_to and self.reply_to.accessible and not quoted:
            body["reply_to_message"] = self.reply_to.to_json(quoted=True)
            if self.chat.type == "supergroup" and not self.chat.forum:
                # A chain of replies has a thread id too, though nothing can be sent to it.
                body["message_thread_id"] = self.reply_to.id
        return body
