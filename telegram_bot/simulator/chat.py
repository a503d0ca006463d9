"""A chat and its messages, which refer to each other."""

from __future__ import annotations

import base64
import hashlib
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Protocol

from .articles import Article
from .calls import Json, Upload, bad_request, too_many_requests
from .ephemeral import Ephemeral
from .files import File
from .keyboard import Button, keyboard_json
from .markup import Formatted, plain
from .members import User, member_json
from .membership import SUPERGROUP_OFFSET, Membership
from .queries import InlineQueries, OpenQueries
from .taps import Taps
from .updates import Updates

_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}


class Server(Protocol):
    """The part of `Telegram` that people and chats use."""

    username: str
    token: str
    main_app: str | None
    me: Json
    clock: Callable[[], float]
    history: int
    chats: dict[int, Chat]
    viewers: list[Callable[[Chat], None]]
    ephemeral: Ephemeral
    inline_mode: bool
    guest_mode: bool
    inline_queries: InlineQueries
    guest_queries: OpenQueries[Message]
    inline_messages: dict[str, Message]
    taps: Taps
    updates: Updates

    def user_json(self, user_id: int) -> Json | None: ...


class Chat(Membership):
    tg: Server

    def __init__(
        self,
        tg: Server,
        chat_id: int,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        forum: bool = False,
    ) -> None:
        super().__init__(tg, chat_id, title, members, admins, forum)
        self.chat_instance = str(int.from_bytes(_digest(f"chat {self.id}")[:8], signed=True))
        self.slow_mode: float = 0  # seconds from one of the bot's sends to the next
        self.bot_sent_at = -math.inf
        # A command with no @username goes to the bot that posted last. Clear this to simulate another bot.
        self.bot_posted_last = False
        self._topic_is_open: dict[int, bool] = {}
        self._messages: dict[tuple[int, int], Message] = {}
        self._ephemerals: dict[int, Message] = {}
        self._places = count(1)
        tg.chats[self.id] = self

    @property
    def messages(self) -> list[Message]:
        """Oldest first, without deleted messages. Service messages are sent to the bot but not kept."""
        return list(self._messages.values())

    @property
    def ephemerals(self) -> list[Message]:
        """Oldest first: all that the bot can edit, whether or not they are `shown`."""
        return list(self._ephemerals.values())

    @property
    def inline_budget(self) -> int:
        """The id whose budget the edits of its inline messages spend. It is a group's, in any chat."""
        return -abs(self.id)

    def seen_by(self, person: User) -> list[Message]:
        own = [message for message in self.ephemerals if message.receiver == person.id and message.shown]
        return sorted([*self.messages, *own], key=lambda message: message.place)

    def find_ephemeral(self, ephemeral_id: int | None) -> Message | None:
        return self._ephemerals.get(ephemeral_id or 0)

    def find(self, message_id: int | None) -> Message | None:
        return self._messages.get((self.id, message_id or 0))

    def receive(self, sender: User, text: str, **details: Any) -> Message:
        """Post a person's message, and tell the bot if it may hear it."""
        self.active_at = self.tg.clock()
        message = self.post(sender, plain(text), **details)
        if self.has_bot:
            if self.type == "private" or _passes_privacy_mode(message):
                self.tg.updates.add("message", self.id, message.to_json())
        elif self.tg.guest_mode and _calls_guest(message):
            query = {"guest_query_id": self.tg.guest_queries.open(message)}
            self.tg.updates.add("guest_message", self.id, message.to_json() | query)
        return message

    def post(self, sender: User | None, content: Formatted, **details: Any) -> Message:
        message = Message(next(self._message_ids), self, self.id, self.tg.clock(), sender, content, **details)
        self.bot_posted_last |= sender is None and message.via is None
        return self._keep(self._messages, (self.id, message.id), message)

    def post_inline(self, via: User, article: Article, **details: Any) -> Message:
        key = base64.urlsafe_b64encode(_digest(f"inline {len(self.tg.inline_messages)}")[:24]).decode()
        message = self.post(
            None, article.content, rows=article.rows, via=via, inline_message_id=key, **details
        )
        self.tg.inline_messages[key] = message
        return message

    def post_ephemeral(self, receiver: int, content: Formatted, **details: Any) -> Message:
        """Its id is not sequential, and is used again as soon as it is free."""
        key = next(key for n in count(1) if (key := n * 48271**2 % (2**31 - 1)) not in self._ephemerals)
        message = Message(0, self, self.id, self.tg.clock(), None, content, **details)
        message.receiver, message.ephemeral_id, message.shown = receiver, key, self.tg.ephemeral.arrives
        return self._keep(self._ephemerals, key, message)

    def _keep(self, kept: dict[Any, Message], key: object, message: Message) -> Message:
        message.place = next(self._places)
        kept[key] = message
        if len(kept) > self.tg.history:
            del kept[next(iter(kept))]
        self.changed()
        return message

    def delete(self, message: Message) -> None:
        self._messages.pop((message.chat_id, message.id), None)
        if message.ephemeral_id and self.find_ephemeral(message.ephemeral_id) is message:
            del self._ephemerals[message.ephemeral_id]
        self.changed()

    def pin(self, message: Message, by: User) -> None:
        self._send_service_message(by, pinned_message=message.to_json(quoted=True))

    def changed(self) -> None:
        for viewer in self.tg.viewers:
            viewer(self)

    # Membership

    def add_bot(self, by: User, start: str | None = None) -> None:
        """`start` is the payload of the `startgroup` link that was used, if one was."""
        if not self.has_bot:
            self.set_bot_status("member", by)
            if not self.members_hidden:
                self._send_service_message(by, new_chat_members=[self.tg.me])
        if start is not None:
            self.receive(by, f"/start@{self.tg.username} {start}")

    def migrate(self) -> None:
        """Become a supergroup. The old id stays known, so that calls to it can be refused."""
        if self.type != "group":
            raise ValueError("Only a basic group can become a supergroup.")
        old_id, new_id = self.id, self.id + SUPERGROUP_OFFSET
        by = (self.admins or self.members)[0]
        self._send_service_message(by, migrate_to_chat_id=new_id)
        self.id, self._message_ids = new_id, count(1)
        self.tg.chats[new_id] = self
        self._ephemerals.clear()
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

    def check_topic(self, topic: int) -> None:
        if topic not in self._topic_is_open:
            raise bad_request("message thread not found")
        if not self._topic_is_open[topic]:
            raise bad_request("TOPIC_CLOSED")

    def check_slow_mode(self) -> None:
        if (wait := round(self.bot_sent_at + self.slow_mode - self.tg.clock(), 4)) > 0:
            raise too_many_requests(math.ceil(wait))


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """A message as a person sees it. An edit changes this object in place."""

    id: int
    chat: Chat
    chat_id: int  # The chat's id when this was sent. It differs from `chat.id` after a migration.
    sent_at: float
    sender: User | None
    content: Formatted
    thread: int | None = None  # a forum's topic, or the id of the post that this comments on
    file: File | None = None
    rows: list[list[Button]] = field(default_factory=list)
    silent: bool = False
    anonymous: bool = False
    reply_to: Message | None = None
    edited_at: float | None = None
    has_comments: bool = False
    place: int = 0  # It orders a chat's ordinary and ephemeral messages together.
    receiver: int | None = None  # An ephemeral message has one, and its `id` is 0.
    ephemeral_id: int | None = None
    shown: bool = True  # False for an ephemeral message that never arrived or has vanished
    inline_message_id: str | None = None
    via: User | None = None  # who posted an inline message, or called the bot as a guest; `sender` is None
    guest: bool = False  # It is the bot's answer to a guest query.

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
        return self.receiver is not None or self.chat.find(self.id) is self

    @property
    def comment_thread(self) -> int | None:
        """The thread of comments that a reply to this message lands in."""
        return self.id if self.has_comments else None if self.chat.forum else self.thread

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
        if self.receiver is not None:
            body["receiver_user"] = self.chat.tg.user_json(self.receiver)
            body["ephemeral_message_id"] = self.ephemeral_id
        if self.via and not self.guest:
            body |= {"from": self.via.to_json(), "via_bot": self.chat.tg.me}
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
            body["message_thread_id"] = self.thread
            if self.chat.forum:
                body["is_topic_message"] = True
        if self.reply_to and self.reply_to.accessible and not quoted:
            body["reply_to_message"] = self.reply_to.to_json(quoted=True)
            if self.chat.type == "supergroup" and not self.chat.forum:
                # Outside forums a reply has a thread id too, but sending to that id is refused.
                body.setdefault("message_thread_id", self.reply_to.id)
        return body


def _digest(text: str) -> bytes:
    """For ids that tell the bot nothing, and are the same in every run."""
    return hashlib.sha256(text.encode()).digest()


def _calls_guest(message: Message) -> bool:
    if message.reply_to and message.reply_to.guest:
        return True
    return bool(re.search(rf"(?<!\w)@{message.chat.tg.username}\b", message.text, re.IGNORECASE))


def _passes_privacy_mode(message: Message) -> bool:
    if message.reply_to and message.reply_to.sender is None:
        return True
    entities = message.content.entities
    if not entities or entities[0]["offset"] != 0:
        return False
    _, _, addressee = message.text[: entities[0]["length"]].partition("@")
    return (
        addressee.lower() == message.chat.tg.username.lower() if addressee else message.chat.bot_posted_last
    )
