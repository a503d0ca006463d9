"""One person's tap or command: who sent it, from where, and what it says."""

from dataclasses import dataclass
from typing import NamedTuple

from core.cup.transition import CupCommand
from core.table.denials import Denial, Denied
from core.table.events import TableEvent
from core.table.transition import Command
from locales import DEFAULT, Words, words
from telegram_bot.api import links
from telegram_bot.services import Services
from telegram_bot.storage.documents.game import Contest
from telegram_bot.storage.documents.person import Person, Receipt
from telegram_bot.storage.documents.place import InlineMessage, Thread
from telegram_bot.storage.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class InGroup:
    chat: int
    thread: Thread
    title: str
    sent_as: int | None = None  # the chat in whose name it was written: a channel, or this group by an admin


@dataclass(frozen=True)
class InPrivate:
    """The person's own chat with the bot."""


@dataclass(frozen=True)
class OnInlineMessage:
    """A message of the bot's in a chat that the bot isn't told of."""

    message: InlineMessage


@dataclass(frozen=True)
class OnPage:
    """The Mini App."""


Origin = InGroup | InPrivate | OnInlineMessage | OnPage


class Answer(NamedTuple):
    message: str
    arguments: dict[str, str | int]


@dataclass(kw_only=True)
class Request:
    services: Services
    uow: UnitOfWork
    receipt: Receipt
    person: Person
    name: str
    origin: Origin
    is_tap: bool  # or else it was typed
    word: str = ""  # the command's name, or the button's last field
    argument: str = ""  # what follows the command, or the slash in the word
    subject: str = ""  # a button's first field
    step: int = 0  # its second
    local_language: str = DEFAULT  # the table's or the group's
    contest: Contest | None = None  # what it is about, once that is known
    answer: Answer | None = None  # The front end shows it in its own way.
    advised: str = ""  # the move that a hint names
    admin_doubt: Denied | None = None  # what to say in place of "admins only", if they may well be one

    @property
    def head(self) -> str:
        """The word up to its first slash."""
        return self.word.partition("/")[0]

    @property
    def is_anonymous(self) -> bool:
        return isinstance(self.origin, InGroup) and self.origin.sent_as is not None

    @property
    def t(self) -> Words:
        """The language of the answer: the group's if the whole group reads it."""
        is_public = isinstance(self.origin, InGroup) and not self.is_tap
        return words(self.local_language if is_public else self.person.language or self.local_language)

    @property
    def bot(self) -> str:
        return self.services.bot.username

    def command(self, name: str) -> str:
        """A command as it must be written here: in a group, a bare one may not reach us."""
        return (
            f"\u2068/{name}@{self.bot}\u2069" if isinstance(self.origin, InGroup) else f"\u2068/{name}\u2069"
        )

    def is_about(self, contest: Contest) -> None:
        self.contest, self.local_language = contest, contest.display.looks.language

    async def run(self, contest: Contest, command: Command | CupCommand) -> list[TableEvent]:
        self.contest = contest
        return await self.services.runner.run(self.uow, contest, command)

    def say(self, message: str, /, **arguments: str | int) -> None:
        self.answer = Answer(message, arguments)

    def confirm(self, message: str, /, **arguments: str | int) -> None:
        """For a tap alone: what is typed needs no reply, since the screens show its effect."""
        if self.is_tap:
            self.say(message, **arguments)

    def send_to_private(self, kind: str, subject: object) -> None:
        """Answer a tap by opening the private chat, with a link that is good for this person alone."""
        self.receipt.url = links.personal(self.services.bot, self.person.id, kind, subject)


def number(field: str) -> int:
    """From a button's data, which anyone can have made up."""
    try:
        return int(field)
    except ValueError:
        raise Denied(Denial.UNKNOWN_COMMAND) from None
