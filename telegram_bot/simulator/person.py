"""Someone with a Telegram account."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from .calls import Json
from .chat import Chat
from .links import bot_link
from .markup import plain
from .message import Message
from .taps import Answer

if TYPE_CHECKING:
    from .server import Telegram


class Person:
    def __init__(self, tg: Telegram, user_id: int, name: str, last_name: str | None) -> None:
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
        """Any data goes through, as from a modified client. With no message, the bot is told of none."""
        chat = message.chat if message else self.chat
        chat.active_at = self._tg.clock()
        tap_id, answer = self._tg.taps.open()
        query = {"id": tap_id, "from": self.to_json(), "chat_instance": str(chat.id), "data": data}
        if message:
            query["message"] = message.to_json()
        self._tg.updates.add("callback_query", self.id, query)
        return answer

    def open(self, url: str) -> Message:
        """Follow a start link. A client drops a payload that breaks the rules."""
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
