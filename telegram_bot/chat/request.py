"""One person's tap or command: who sent it, where, and what it says."""

from dataclasses import dataclass

from core.table.events import TableEvent
from core.table.transition import Command
from locales import DEFAULT, Words, words
from telegram_bot.api.updates import Message, User
from telegram_bot.chat.services import Services
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.person import Person, Receipt
from telegram_bot.storage.unit_of_work import UnitOfWork


class Decline(Exception):
    """Undoes whatever the handler has changed, and tells the person why."""

    def __init__(self, message: str, /, **arguments: str | int) -> None:
        self.message, self.arguments = message, arguments


@dataclass
class Request:
    services: Services
    uow: UnitOfWork
    receipt: Receipt
    person: Person
    name: str
    message: Message | None  # the command, or the message whose button was tapped
    tap_id: str  # empty for a message
    word: str = ""  # the command's name, or the button's last field
    argument: str = ""  # what follows the command, or the slash in the word
    subject: str = ""  # a button's first field
    step: int = 0  # its second
    local_language: str = DEFAULT  # the table's or the group's
    game: Game | None = None  # what it is about, once that is known

    @property
    def is_tap(self) -> bool:
        return bool(self.tap_id)

    @property
    def chat(self) -> int:
        return self.message.chat.id if self.message else self.person.id

    @property
    def is_private(self) -> bool:
        return not self.message or self.message.chat.is_private

    @property
    def topic(self) -> int | None:
        return self.message.topic if self.message and not self.is_private else None

    @property
    def thread(self) -> int | None:
        return self.message.thread if self.message and not self.is_private else None

    @property
    def replied_to(self) -> User | None:
        """In a topic or under a channel's post, every message counts as a reply to the one that opened it."""
        replied = self.message.reply_to_message if self.message else None
        if not replied or replied.sender_chat or replied.forum_topic_created is not None:
            return None
        return replied.sender if replied.sender and not replied.sender.is_bot else None

    @property
    def replied_subject(self) -> str | None:
        """The game whose message this replies to."""
        replied = self.message.reply_to_message if self.message else None
        rows = replied.reply_markup.inline_keyboard if replied and replied.reply_markup else []
        return next(
            (key.callback_data.partition(":")[0] for row in rows for key in row if key.callback_data), None
        )

    @property
    def is_anonymous(self) -> bool:
        """Written as a channel or an anonymous admin, so that we don't know by whom."""
        return bool(self.message and self.message.sender_chat and not self.is_tap)

    @property
    def t(self) -> Words:
        """The language of the answer."""
        is_personal = self.is_tap or self.is_private
        return words((is_personal and self.person.language) or self.local_language)

    @property
    def bot(self) -> str:
        return self.services.bot.username

    def command(self, name: str) -> str:
        """A command as it must be written here: in a group, a bare one may not reach us."""
        return f"\u2068/{name}\u2069" if self.is_private else f"\u2068/{name}@{self.bot}\u2069"

    async def run(self, game: Game, command: Command) -> list[TableEvent]:
        self.game = game
        return await self.services.runner.run(self.uow, game, command)


def number(field: str) -> int:
    """From a button's data, which anyone can have made up."""
    try:
        return int(field)
    except ValueError:
        raise Decline("unknown-button") from None
