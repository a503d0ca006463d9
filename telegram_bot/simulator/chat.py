"""A private chat or a group, and what its people can do to it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import count
from typing import TYPE_CHECKING, Any

from .calls import Json, bad_request, forbidden
from .markup import Formatted
from .members import member_json
from .message import Message

if TYPE_CHECKING:
    from .person import Person
    from .server import Telegram

_SUPERGROUP_OFFSET = -(10**12)


class Chat:
    def __init__(
        self,
        tg: Telegram,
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
        self.bot_status = "left"  # Until it is started or added; then "member", or "kicked".
        self.can_send_text = True
        self.can_send_photos = True
        self.members_hidden = False  # As in a large group: no getChatMember, and no word of who leaves.
        self.bot_posted_last = False  # Of the group's bots. Clear it to stand for another bot's post.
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
        """Those still there, oldest first. Service messages go to the bot only."""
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

    def changed(self) -> None:
        for viewer in self.tg.viewers:
            viewer(self)

    # Membership

    def add_bot(self, by: Person, start: str | None = None) -> None:
        """`start` is the payload of the `startgroup` link that was used, if one was."""
        if not self.has_bot:
            self.set_bot_status("member", by)
            self._announce(by, new_chat_members=[self.tg.me])
        if start is not None:
            by.say(f"/start@{self.tg.username} {start}", chat=self)

    def remove_bot(self, by: Person) -> None:
        self._announce(by, left_chat_member=self.tg.me)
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
            self._announce(person, new_chat_members=[person.to_json()])

    def remove(self, person: Person, by: Person | None = None) -> None:
        self.members.remove(person)
        self.admins = [admin for admin in self.admins if admin is not person]
        if not self.members_hidden:
            self._announce(by or person, left_chat_member=person.to_json())

    def migrate(self) -> None:
        """Become a supergroup. The old id stays known, so that calls to it can be refused."""
        if self.type != "group":
            raise ValueError("Only a basic group can become a supergroup.")
        old_id, new_id = self.id, self.id + _SUPERGROUP_OFFSET
        by = (self.admins or self.members)[0]
        self._announce(by, migrate_to_chat_id=new_id)
        self.id, self._message_ids = new_id, count(1)
        self.tg.chats[new_id] = self
        self._announce(by, migrate_from_chat_id=old_id)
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

    # What stands in the bot's way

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

    # As the Bot API tells it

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

    def _event(self, by: Person) -> Json:
        self.active_at = self.tg.clock()
        return {"chat": self.to_json(), "from": by.to_json(), "date": int(self.active_at)}

    def _announce(self, by: Person, **service: object) -> None:
        if self.has_bot:
            message = self._event(by) | {"message_id": next(self._message_ids)} | service
            self.tg.updates.add("message", self.id, message)

    def _tell_bot_of_change(self, before: Json, by: Person) -> None:
        if (after := self.bot_json()) != before:
            change = self._event(by) | {"old_chat_member": before, "new_chat_member": after}
            self.tg.updates.add("my_chat_member", self.id, change)
            self.changed()
