"""A request that came through a chat, with what only a chat knows of it."""

from dataclasses import dataclass

from core.table.denials import Denied
from core.table.results import ANONYMOUS
from telegram_bot.actions.request import InGroup, InPrivate, OnInlineMessage, Origin, Request
from telegram_bot.api.updates import Message, Tap, User
from telegram_bot.chat.messages import ways
from telegram_bot.chat.messages.screen import Button
from telegram_bot.games.directory import games_at, games_of, group_of
from telegram_bot.screens.names import cleaned
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.place import MAIN_THREAD, InlineMessage, Thread

_READING_TAKES_MS = 1000


def origin_of(content: Message | Tap) -> Origin:
    if isinstance(content, Message):
        return _origin_in(content, content.sender_chat.id if content.sender_chat else None)
    if content.message:
        return _origin_in(content.message, None)
    return OnInlineMessage(InlineMessage(content.inline_message_id, content.chat_instance))


def _origin_in(message: Message, sent_as: int | None) -> Origin:
    if message.chat.is_private:
        return InPrivate()
    return InGroup(message.chat.id, message.thread, cleaned(message.chat.title), sent_as)


def _button_data(message: Message | None) -> list[str]:
    rows = message.reply_markup.inline_keyboard if message and message.reply_markup else []
    return [key.callback_data for row in rows for key in row if key.callback_data]


@dataclass(kw_only=True)
class ChatRequest(Request):
    message: Message | None  # the command, or the message whose button was tapped
    tap_id: str = ""
    way_on: Button | None = None  # It goes under the reply to a command that is turned down.

    @property
    def chat(self) -> int:
        """Where a reply goes."""
        return self.origin.chat if isinstance(self.origin, InGroup) else self.person.id

    @property
    def is_private(self) -> bool:
        return isinstance(self.origin, InPrivate)

    @property
    def thread(self) -> Thread:
        return self.origin.thread if isinstance(self.origin, InGroup) else MAIN_THREAD

    @property
    def replied_to(self) -> User | None:
        """In a topic or under a channel's post, every message counts as a reply to the one that opened it."""
        replied = self.message.reply_to_message if self.message and not self.is_tap else None
        if not replied or replied.sender_chat or replied.forum_topic_created is not None:
            return None
        return replied.sender if replied.sender and not replied.sender.is_bot else None

    @property
    def replied_subject(self) -> str | None:
        """The game whose message this replies to."""
        replied = self.message.reply_to_message if self.message else None
        return next((data.partition(":")[0] for data in _button_data(replied)), None)

    @property
    def asker(self) -> int:
        """For a menu that answers this request."""
        return ANONYMOUS if self.is_anonymous else self.person.id

    @property
    def taps_anothers_menu(self) -> bool:
        """A menu names its asker as the subject of its `cancel` button."""
        askers = [data.partition(":")[0] for data in _button_data(self.message) if data.endswith(":cancel")]
        return any(asker not in ("", str(self.person.id)) for asker in askers)

    @property
    def step_of_a_question(self) -> int:
        """For the buttons of a question that may come up under the finger: the millisecond of asking."""
        return round(self.uow.now * 1000)

    @property
    def answers_unread(self) -> bool:
        """It came too soon after such a question, so it is the second half of a double tap."""
        return 0 <= self.step_of_a_question - self.step < _READING_TAKES_MS

    def subject_of_button(self, word: str) -> str | None:
        """Of another button on the tapped message. None if it has no such button."""
        found = (data for data in _button_data(self.message) if data.endswith(f":{word}"))
        return next((data.partition(":")[0] for data in found), None)

    def require_group(self) -> None:
        if not isinstance(self.origin, InGroup):
            self.way_on = ways.in_a_group(self.t, self.bot)
            raise Denied("groups-only")

    def require_own_name(self) -> None:
        if self.is_anonymous:
            raise Denied("masked")

    async def group(self) -> Group:
        """This chat's or, in private, the person's own."""
        return await group_of(self.uow, self.chat)

    async def titled_group(self) -> Group:
        """The group, with its title brought up to date."""
        group = await self.group()
        if isinstance(self.origin, InGroup):
            group.title = self.origin.title
        return group

    async def games(self) -> list[Game]:
        """This topic's open games or, in private, those in which the person sits."""
        if isinstance(self.origin, InGroup):
            return await games_at(self.uow, await self.group(), self.thread.topic)
        return await games_of(self.uow, self.person)
