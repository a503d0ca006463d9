"""The writes that a chat's jobs call for. Each knows its urgency, how to make itself, and how to recover."""

import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass, field

import msgspec
from msgspec import structs
from telegram import BotCommandScopeChat

from core.table.view import view
from locales import DEFAULT, words
from telegram_bot.api.errors import PASSING, Failure
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.jobs import (
    DELETE,
    REMOVE_BUTTONS,
    Notice,
    Priority,
    chat_job,
    notice_job,
    subject_of,
)
from telegram_bot.chat.screens import cup, guide
from telegram_bot.chat.screens.announcement import announcement
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.services import Services
from telegram_bot.storage.documents.chat import Attempts, Chat, is_private
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.port import Job

NO_PHOTOS_FOR = 10 * 60
_SLOWEST_UPLOAD, _SLOWEST_FOR_A_HAND = 5, 1.5  # seconds; past that, no new picture is made


@dataclass
class ClaimedChat:
    """A chat whose lane this worker holds, and the jobs that its release will add."""

    services: Services
    calls: Calls
    chat: Chat
    follow_ups: list[Job]
    is_busy: bool = False  # the worker has no CPU to spare for drawing
    pages: dict[str, float] = field(default_factory=dict)  # until when its person's are in view, by game
    # For a cup's screens:
    cup_tables: dict[str, Game] = field(default_factory=dict)
    language: str | None = None  # of this chat's person

    @property
    def private(self) -> bool:
        return is_private(self.chat.id)

    @property
    def now(self) -> float:
        return self.services.db.clock.rounded()

    @property
    def takes_pictures(self) -> bool:
        return self.services.settings.table_pictures and self.chat.no_photos_until <= self.services.db.clock()

    def discard(self, message: int, after: float = 0) -> None:
        if message:
            self.follow_ups.append(chat_job(self.chat.id, DELETE, message, self.services.db.clock() + after))


class Outgoing(ABC):
    label: str  # its kind, as the metrics name it
    priority: Priority
    game = ""
    not_before = 0.0
    screen: Screen | None = None  # once it is prepared
    makes_a_copy = False  # whether making it twice would show two messages

    def __init__(self, claimed: ClaimedChat, job: Job) -> None:
        self.claimed, self.job = claimed, job
        self.since = job.at
        self.attempts = claimed.chat.attempts.get(job.name) or Attempts(claimed.now)

    @property
    def is_table(self) -> bool:
        return self.label == "table"

    def prepare(self) -> bool:
        """Word the screen, now that there is room to send it. False if there is nothing to do."""
        return True

    @abstractmethod
    async def run(self) -> None:
        """Make the one call."""

    def recover(self, failure: Failure) -> Job | None:
        """After a failed call: the job to try again with, if any."""
        return self.job if failure in PASSING else None

    def give_up(self) -> None:  # noqa: B027
        """It won't be tried again."""

    def affordable(self, screen: Screen) -> Screen:
        """With its own picture, or else with one that Telegram already has, or else as text."""
        photos, picture = self.claimed.calls.photos, None
        if screen.picture and self.claimed.takes_pictures:
            slowest = _SLOWEST_FOR_A_HAND if self.claimed.private else _SLOWEST_UPLOAD
            if not self.attempts.unanswered and photos.upload_time <= slowest:
                return (
                    structs.replace(screen, picture=screen.stock)
                    if screen.stock and self.claimed.is_busy
                    else screen
                )
            picture = photos.known(screen.picture, screen.stock)
        return structs.replace(screen, picture=picture)


def digest_of(screen: Screen | None) -> int:
    return zlib.crc32(msgspec.json.encode(screen)) + 1


class SendNotice(Outgoing):
    label = "notice"

    def __init__(self, claimed: ClaimedChat, job: Job, notice: Notice, game: Game | CupGame | None) -> None:
        super().__init__(claimed, job)
        self.notice, self.priority, self.game, self.since = notice, notice.priority, notice.game, notice.at
        self._subject = game
        # Button data can be forged onto any message, and a game's live one must not turn into a menu.
        self.makes_a_copy = not notice.edit or any(
            live.message == notice.edit for live in claimed.chat.live.values()
        )

        self.not_before = claimed.chat.no_sends_until if self.makes_a_copy else 0

    def prepare(self) -> bool:
        """News of a game that is no longer stored is dropped."""
        claimed, screen, game = self.claimed, self.notice.screen, self._subject
        if self.notice.news and isinstance(game, CupGame):
            t = words(claimed.language or game.display.looks.language)
            screen = cup.announcement(t, self.notice.news, game, claimed.chat.id if claimed.private else None)
        elif self.notice.news and isinstance(game, Game):
            chat, bot = claimed.chat.id, claimed.services.bot.username
            t, seen = (
                words(game.display.language_in(chat)),
                view(game.table, chat if claimed.private else None),
            )
            screen = announcement(t, self.notice.news, seen, bot, game.display.looks.illustrated)
        self.screen = screen and self.affordable(screen)
        return bool(screen) and claimed.chat.last_notice != (self.notice.edit, digest_of(self.screen))

    async def run(self) -> None:
        assert self.screen
        calls, chat, notice = self.claimed.calls, self.claimed.chat, self.notice
        chat.last_notice, message = None, notice.edit
        if self.makes_a_copy:
            silent = notice.silent or bool(self.attempts.unanswered)
            message = await calls.send(chat.id, notice.thread, self.screen, silent)
        else:
            await calls.edit(chat.id, message, self.screen)
        if notice.lasts:
            self.claimed.discard(message, notice.lasts)
        chat.last_notice = (message, digest_of(self.screen))

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.GONE and self.notice.edit:
            return self.sent_to(self.claimed.chat.id)
        return super().recover(failure)

    def sent_to(self, chat: int) -> Job:
        """The same notice as a new message."""
        return notice_job(chat, subject_of(self.job), structs.replace(self.notice, edit=0))


class Remove(Outgoing):
    """Deletes a message that has been replaced or, where that can't be done, takes its buttons away."""

    label, priority = "tidying", Priority.ROUTINE

    def __init__(self, claimed: ClaimedChat, job: Job, kind: str, message: int) -> None:
        super().__init__(claimed, job)
        self.kind, self.message = kind, message

    def prepare(self) -> bool:
        """It may have been tapped since, and be the live one again."""
        return all(live.message != self.message for live in self.claimed.chat.live.values())

    async def run(self) -> None:
        method = "deleteMessage" if self.kind == DELETE else "editMessageReplyMarkup"
        await self.claimed.calls.call(method, {"chat_id": self.claimed.chat.id, "message_id": self.message})

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.STUCK:
            return chat_job(self.claimed.chat.id, REMOVE_BUTTONS, self.message, self.job.at)
        return super().recover(failure)


class SetMenu(Outgoing):
    label, priority = "menu", Priority.AWAITED

    async def run(self) -> None:
        claimed = self.claimed
        person = await claimed.services.db.transact(lambda uow: uow.get(Person, claimed.chat.id))
        commands = guide.menu(words(person.language or DEFAULT), private=True)
        await claimed.services.bot.set_my_commands(commands, BotCommandScopeChat(claimed.chat.id))
