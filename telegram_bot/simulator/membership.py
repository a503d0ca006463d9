"""Who is in a chat, what the bot may do there, and how it hears of changes."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from itertools import count
from typing import Protocol

from .calls import Json, bad_request, forbidden
from .members import User, member_json
from .updates import Updates

SUPERGROUP_OFFSET = -(10**12)


class _Server(Protocol):
    me: Json
    clock: Callable[[], float]
    updates: Updates


class Membership(ABC):
    """The part of a `Chat` that knows nothing of its messages."""

    def __init__(
        self,
        tg: _Server,
        chat_id: int,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        forum: bool = False,
    ) -> None:
        self.tg = tg
        self.id = chat_id + SUPERGROUP_OFFSET if forum else chat_id
        self.title = title
        self.admins = list(admins)
        self.members = list(dict.fromkeys([*members, *self.admins]))
        self.forum = forum
        self.bot_status = "left"  # "member" once the bot is started or added; "kicked" if blocked or removed.
        self.can_send_text = True
        self.can_send_photos = True
        # As in a large group: getChatMember finds only admins, and no message tells of a leaver or a new bot.
        self.members_hidden = False
        self.hidden_admins: set[int] = set()  # the ids of those whom getChatAdministrators leaves out
        self.active_at = -math.inf
        self._message_ids = count(2)  # 1 is a forum's General topic.

    def __repr__(self) -> str:
        return f"<Chat {self.id} {self.title}>"

    @property
    def type(self) -> str:
        return "private" if self.id > 0 else "supergroup" if self.id < SUPERGROUP_OFFSET else "group"

    @property
    def has_bot(self) -> bool:
        return self.bot_status == "member"

    @abstractmethod
    def changed(self) -> None: ...

    def remove_bot(self, by: User) -> None:
        self._send_service_message(by, left_chat_member=self.tg.me)
        self.set_bot_status("kicked", by)

    def restrict_bot(self, by: User, text: bool = True, photos: bool = True) -> None:
        """Set what the bot may send: True allows it."""
        before = self.bot_json()
        self.can_send_text, self.can_send_photos = text, photos
        self._tell_bot_of_change(before, by)

    def set_bot_status(self, status: str, by: User) -> None:
        before = self.bot_json()
        self.bot_status = status
        self._tell_bot_of_change(before, by)

    def add(self, person: User) -> None:
        if person not in self.members:
            self.members.append(person)
            self._send_service_message(person, new_chat_members=[person.to_json()])

    def remove(self, person: User, by: User | None = None) -> None:
        self.members.remove(person)
        self.admins = [admin for admin in self.admins if admin is not person]
        if not self.members_hidden:
            self._send_service_message(by or person, left_chat_member=person.to_json())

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

    def check_rights(self, kind: str) -> None:
        if not (self.can_send_photos if kind == "photo" else self.can_send_text):
            raise bad_request(f"not enough rights to send {kind}s to the chat")

    # The Bot API's JSON

    def to_json(self) -> Json:
        if self.type == "private":
            return {"id": self.id, "type": "private"} | self.members[0].names_json()
        body = {"id": self.id, "type": self.type, "title": self.title}
        return body | {"is_forum": True} if self.forum else body

    def member_json(self, person: User) -> Json:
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

    def _record_activity(self, by: User) -> Json:
        self.active_at = self.tg.clock()
        return {"chat": self.to_json(), "from": by.to_json(), "date": int(self.active_at)}

    def _send_service_message(self, by: User, **service: object) -> None:
        if self.has_bot:
            message = self._record_activity(by) | {"message_id": next(self._message_ids)} | service
            self.tg.updates.add("message", self.id, message)

    def _tell_bot_of_change(self, before: Json, by: User) -> None:
        if (after := self.bot_json()) != before:
            change = self._record_activity(by) | {"old_chat_member": before, "new_chat_member": after}
            self.tg.updates.add("my_chat_member", self.id, change)
            self.changed()
