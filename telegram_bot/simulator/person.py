"""A person, and what they can do in Telegram's apps."""

import asyncio

from .articles import parse_article
from .calls import Json
from .chat import Chat, Message, Server
from .keyboard import Button
from .launch import launch_url, signed
from .links import bot_link, message_link, shared_text
from .members import User
from .taps import Answer


class Person(User):
    def __init__(self, tg: Server, user_id: int, name: str, last_name: str | None) -> None:
        super().__init__(user_id, name, last_name)
        self._tg = tg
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
        comment_on: Message | None = None,
    ) -> Message:
        """`comment_on` stands for a channel's post in its discussion group, or is a comment under one."""
        if comment_on:
            chat, reply_to = comment_on.chat, reply_to or comment_on
            if chat.type != "supergroup" or chat.forum:
                raise ValueError("Only a supergroup without topics has comments.")
            comment_on.has_comments = comment_on.thread is None
        chat = chat or self.chat
        thread = thread or (reply_to.comment_thread if reply_to else None)
        if chat is self.chat:
            self.unblock()
            chat.bot_status = "member"
        return chat.receive(self, text, thread=thread, anonymous=anonymous, reply_to=reply_to)

    async def inline(self, chat: Chat, query: str = "") -> list[Json]:
        """Type the bot's name and `query`. The results are empty if the bot gives none in time."""
        if not self._tg.inline_mode:
            raise ValueError("The bot's inline mode is off.")
        chat_type = "sender" if chat is self.chat else chat.type
        return await self._tg.inline_queries.ask(self.to_json(), query, chat_type)

    def post(self, chat: Chat, result: Json) -> Message:
        """Choose one of the results of `inline`. A bot that is in the chat hears of the message."""
        chat.active_at = self._tg.clock()
        message = chat.post_inline(self, parse_article(result, self._tg.username, self._tg.user_json))
        if chat.has_bot:
            self._tg.updates.add("message", chat.id, message.to_json())
        return message

    def share(self, url: str, chat: Chat) -> Message:
        """Follow a `t.me/share/url` link, choose `chat`, and send what the link filled in."""
        if not (text := shared_text(url)):
            raise ValueError(f"Not a link that shares another: {url}")
        return self.say(text, chat=chat)

    def tap(self, message: Message | None, data: str) -> asyncio.Future[Answer]:
        """`data` needn't be on a button, as with a modified client. The query may also lack a message."""
        chat = message.chat if message else self.chat
        if message and message.receiver not in (None, self.id):
            raise ValueError("Only its receiver sees an ephemeral message.")
        chat.active_at = self._tg.clock()
        tap_id, answer = self._tg.taps.open(self.id, chat.id)
        instance = "0" if message and message.receiver else chat.chat_instance
        query = {"id": tap_id, "from": self.to_json(), "chat_instance": instance, "data": data}
        if message and message.inline_message_id:
            query["inline_message_id"] = message.inline_message_id
        elif message:
            query["message"] = message.to_json()
        self._tg.updates.add("callback_query", self.id, query)
        return answer

    def open(self, url: str) -> Message:
        """Follow a link to a supergroup's message, which is returned, or a start link.

        An invalid payload is dropped, as in Telegram's apps.
        """
        if target := message_link(url):
            chat = self._tg.chats.get(target.chat_id)
            if not (chat and self in chat.members and (message := chat.find(target.message_id))):
                raise ValueError(f"Not a link to a message that {self.name} can see: {url}")
            return message
        link = bot_link(url, self._tg.username)
        if link is None or link.kind in ("startgroup", "startapp"):
            raise ValueError(f"Not a link to the bot's private chat: {url}")
        return self.say(f"/start {link.payload}" if link.valid else "/start")

    def launch_data(self, start_param: str | None = None, age: float = 0) -> str:
        """What Telegram hands to a Mini App that this person opened `age` seconds ago."""
        return signed(self._tg.token, self.to_json(), int(self._tg.clock() - age), start_param)

    def open_app(self, button: Button) -> str:
        """The URL that their client loads for a `web_app` button, or for a link to the bot's main app."""
        if button.web_app:
            return launch_url(button.web_app, self.launch_data())
        link = bot_link(button.url or "", self._tg.username)
        if not (link and link.kind == "startapp" and self._tg.main_app):
            raise ValueError(f"Not a button that opens a Mini App: {button}")
        return launch_url(self._tg.main_app, self.launch_data(link.payload), link.payload)

    def restart_app(self) -> None:
        """Their ephemeral messages vanish."""
        for chat in self._tg.chats.values():
            for message in chat.ephemerals:
                if message.receiver == self.id:
                    message.shown = False
                    if self._tg.ephemeral.tells_gone:
                        chat.delete(message)
                    chat.changed()

    def block(self) -> None:
        self.chat.set_bot_status("kicked", by=self)

    def unblock(self) -> None:
        if self.chat.bot_status == "kicked":
            self.chat.set_bot_status("member", by=self)

    def deactivate(self) -> None:
        self.deactivated = True
