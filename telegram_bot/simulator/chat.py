"""People, their chats and the messages in them. Each of the three refers to the other two."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Protocol

from .calls import Json, Upload, bad_request, forbidden
from .files import File
from .keyboard import Button, keyboard_json
from .links import bot_link
from .markup import Formatted, plain
from .members import member_json
from .taps import Answer, Taps
from .updates import Updates

_SUPERGROUP_OFFSET = -(10**12)
_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


class Server(Protocol):
    """The part of `Telegram` that people and chats use."""

    username: str
    me: Json
    clock: Callable[[], float]
    history: int
    chats: dict[int, Chat]
    viewers: list[Callable[[Chat], None]]
    taps: Taps
    updates: Updates


class Person:
    def __init__(self, tg: Server, user_id: int, name: str, last_name: str | None) -> None:
        self._tg = tg
        self.id = user_id
        self.name = name
        self.last_name = last_name
        self.deactivated = False
        self.chat = Chat(tg, user_id, name, [self])

    def __repr__(self) -> str:
        return f"<Person {self.id} {self.name}>"

    def say(
        self,
        text: str,
        chat: Chat | None = None,
        thread: int | None = None,
        anonymous: bool = False,
        reply_to: Message | None = None,
    ) -> Message:
        chat = chat or self.chat
        if chat is self.chat:
            self.unblock()
            chat.bot_status = "member"
        chat.active_at = self._tg.clock()
        message = chat.post(self, plain(text), thread=thread, anonymous=anonymous, reply_to=reply_to)
        if chat is self.chat or (chat.has_bot and self._passes_privacy_mode(message)):
            self._tg.updates.add("message", chat.id, message.to_json())
        return message

    def tap(self, message: Message | None, data: str) -> asyncio.Future[Answer]:
        """`data` needn't be on a button, as with a modified client. The query may also lack a message."""
        chat = message.chat if message else self.chat
        chat.active_at = self._tg.clock()
        tap_id, answer = self._tg.taps.open()
        query = {"id": tap_id, "from": self.to_json(), "chat_instance": str(chat.id), "data": data}
        if message:
            query["message"] = message.to_json()
        self._tg.updates.add("callback_query", self.id, query)
        return answer

    def open(self, url: str) -> Message:
        """Follow a start link. An invalid payload is dropped, as in Telegram's apps."""
        link = bot_link(url, self._tg.username)
        if link is None or link.kind == "startgroup":
            raise ValueError(f"Not a link to the bot's private chat: {url}")
        return self.say(f"/start {link.payload}" if link.valid else "/start")

    def block(self) -> None:
        self.chat.set_bot_status("kicked", by=self)

    def unblock(self) -> None:
        if self.chat.bot_status == "kicked":
            self.chat.set_bot_status("member", by=self)

    def deactivate(self) -> None:
        self.deactivated = True

    def names_json(self) -> Json:
        return {"first_name": self.name} | ({"last_name": self.last_name} if self.last_name else {})

    def to_json(self) -> Json:
        return {"id": self.id, "is_bot": False, "language_code": "en"} | self.names_json()

    def _passes_privacy_mode(self, message: Message) -> bool:
        if message.reply_to and message.reply_to.sender is None:
            return True
        entities = message.content.entities
        if not entities or entities[0]["offset"] != 0:
            return False
        _, _, addressee = message.text[: entities[0]["length"]].partition("@")
        return addressee.lower() == self._tg.username.lower() if addressee else message.chat.bot_posted_last


class Chat:
    def __init__(
        self,
        tg: Server,
        chat_id: int,
        title: str,
        members: Iterable[Person],
        admins: Iterable[Person] = (),
        forum: bool = False,
    ) -> None:
        self.tg = tg
        self.id = chat_id + _SUPERGROUP_OFFSET if forum else chat_id
        self.title = title
        self.admins = list(admins)
        self.members = list(dict.fromkeys([*members, *self.admins]))
        self.forum = forum
        self.bot_status = "left"  # "member" once the bot is started or added; "kicked" if blocked or removed.
        self.can_send_text = True
        self.can_send_photos = True
        # As in a large group: getChatMember finds only admins, and no message tells of a leaver or a new bot.
        self.members_hidden = False
        # A command with no @username goes to the bot that posted last. Clear this to simulate another bot.
        self.bot_posted_last = False
        self.active_at = -math.inf
        self._topic_is_open: dict[int, bool] = {}
        self._messages: dict[tuple[int, int], Message] = {}
        self._message_ids = count(2)  # 1 is a forum's General topic.
        tg.chats[self.id] = self

    def __repr__(self) -> str:
        return f"<Chat {self.id} {self.title}>"

    @property
    def type(self) -> str:
        return "private" if self.id > 0 else "supergroup" if self.id < _SUPERGROUP_OFFSET else "group"

    @property
    def has_bot(self) -> bool:
        return self.bot_status == "member"

    @property
    def messages(self) -> list[Message]:
        """Oldest first, without deleted messages. Service messages are sent to the bot but not kept."""
        return list(self._messages.values())

    def find(self, message_id: int | None) -> Message | None:
        return self._messages.get((self.id, message_id or 0))

    def post(self, sender: Person | None, content: Formatted, **details: Any) -> Message:
        message = Message(next(self._message_ids), self, self.id, self.tg.clock(), sender, content, **details)
        self._messages[self.id, message.id] = message
        if len(self._messages) > self.tg.history:
            del self._messages[next(iter(self._messages))]
        self.bot_posted_last |= sender is None
        self.changed()
        return message

    def delete(self, message: Message) -> None:
        self._messages.pop((message.chat_id, message.id), None)
        self.changed()

    def pin(self, message: Message, by: Person) -> None:
        self._send_service_message(by, pinned_message=message.to_json(quoted=True))

    def changed(self) -> None:
        for viewer in self.tg.viewers:
            viewer(self)

    # Membership

    def add_bot(self, by: Person, start: str | None = None) -> None:
        """`start` is the payload of the `startgroup` link that was used, if one was."""
        if not self.has_bot:
            self.set_bot_status("member", by)
            if not self.members_hidden:
                self._send_service_message(by, new_chat_members=[self.tg.me])
        if start is not None:
            by.say(f"/start@{self.tg.username} {start}", chat=self)

    def remove_bot(self, by: Person) -> None:
        self._send_service_message(by, left_chat_member=self.tg.me)
        self.set_bot_status("kicked", by)

    def restrict_bot(self, by: Person, text: bool = True, photos: bool = True) -> None:
        """Set what the bot may send: True allows it."""
        before = self.bot_json()
        self.can_send_text, self.can_send_photos = text, photos
        self._tell_bot_of_change(before, by)

    def set_bot_status(self, status: str, by: Person) -> None:
        before = self.bot_json()
        self.bot_status = status
        self._tell_bot_of_change(before, by)

    def add(self, person: Person) -> None:
        if person not in self.members:
            self.members.append(person)
            self._send_service_message(person, new_chat_members=[person.to_json()])

    def remove(self, person: Person, by: Person | None = None) -> None:
        self.members.remove(person)
        self.admins = [admin for admin in self.admins if admin is not person]
        if not self.members_hidden:
            self._send_service_message(by or person, left_chat_member=person.to_json())

    def migrate(self) -> None:
        """Become a supergroup. The old id stays known, so that calls to it can be refused."""
        if self.type != "group":
            raise ValueError("Only a basic group can become a supergroup.")
        old_id, new_id = self.id, self.id + _SUPERGROUP_OFFSET
        by = (self.admins or self.members)[0]
        self._send_service_message(by, migrate_to_chat_id=new_id)
        self.id, self._message_ids = new_id, count(1)
        self.tg.chats[new_id] = self
        if self.has_bot:
            self._tell_bot_of_change(member_json(self.tg.me, "left"), by)
        self._send_service_message(by, migrate_from_chat_id=old_id)
        self.changed()

    # Forums

    def open_topic(self) -> int:
        if not self.forum:
            raise ValueError("Only a forum has topics.")
        topic = next(self._message_ids)
        self._topic_is_open[topic] = True
        return topic

    def close_topic(self, topic: int) -> None:
        self._topic_is_open[topic] = False

    def delete_topic(self, topic: int) -> None:
        del self._topic_is_open[topic]
        for message in self.messages:
            if message.thread == topic:
                self.delete(message)

    # Checks on the bot's calls

    def check_reachable(self) -> None:
        if self.type == "private":
            if self.members[0].deactivated:
                raise forbidden("user is deactivated")
            if self.bot_status == "kicked":
                raise forbidden("bot was blocked by the user")
            if self.bot_status == "left":
                raise forbidden("bot can't initiate conversation with a user")
        elif self.bot_status == "kicked":
            raise forbidden(f"bot was kicked from the {self.type} chat")
        elif self.bot_status == "left":
            raise bad_request("chat not found")

    def check_topic(self, topic: int) -> None:
        if topic not in self._topic_is_open:
            raise bad_request("message thread not found")
        if not self._topic_is_open[topic]:
            raise bad_request("TOPIC_CLOSED")

    def check_rights(self, kind: str) -> None:
        if not (self.can_send_photos if kind == "photo" else self.can_send_text):
            raise bad_request(f"not enough rights to send {kind}s to the chat")

    # The Bot API's JSON

    def to_json(self) -> Json:
        if self.type == "private":
            return {"id": self.id, "type": "private"} | self.members[0].names_json()
        body = {"id": self.id, "type": self.type, "title": self.title}
        return body | {"is_forum": True} if self.forum else body

    def member_json(self, person: Person) -> Json:
        if person in self.admins:
            status = "creator" if person is self.admins[0] else "administrator"
        else:
            status = "member" if person in self.members else "left"
        return member_json(person.to_json(), status)

    def bot_json(self) -> Json:
        text, photos = self.can_send_text, self.can_send_photos
        if self.has_bot and not (text and photos):
            return member_json(self.tg.me, "restricted", can_send_messages=text, can_send_photos=photos)
        return member_json(self.tg.me, self.bot_status)

    def _record_activity(self, by: Person) -> Json:
        self.active_at = self.tg.clock()
        return {"chat": self.to_json(), "from": by.to_json(), "date": int(self.active_at)}

    def _send_service_message(self, by: Person, **service: object) -> None:
        if self.has_bot:
            message = self._record_activity(by) | {"message_id": next(self._message_ids)} | service
            self.tg.updates.add("message", self.id, message)

    def _tell_bot_of_change(self, before: Json, by: Person) -> None:
        if (after := self.bot_json()) != before:
            change = self._record_activity(by) | {"old_chat_member": before, "new_chat_member": after}
            self.tg.updates.add("my_chat_member", self.id, change)
            self.changed()


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """A message as a person sees it. An edit changes this object in place."""

    id: int
    chat: Chat
    chat_id: int  # The chat's id when this was sent. It differs from `chat.id` after a migration.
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
                # Outside forums a reply has a thread id too, but sending to that id is refused.
                body["message_thread_id"] = self.reply_to.id
        return body
