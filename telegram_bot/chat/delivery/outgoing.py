"""The writes that a chat's jobs call for. Each knows its urgency, how to make itself, and how to recover."""

import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass

import msgspec
from msgspec import structs

from core.table.view import view
from locales import words
from telegram_bot.api.errors import Failure
from telegram_bot.chat.delivery import calls
from telegram_bot.chat.delivery.jobs import DELETE, REMOVE_BUTTONS, Notice, Priority, chat_job, notice_job
from telegram_bot.chat.screens.announcement import announcement
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.services import Services
from telegram_bot.storage.documents.chat import Chat, is_private
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.port import Job


@dataclass
class ClaimedChat:
    """A chat whose lane this worker holds, and the jobs that its release will add."""

    services: Services
    chat: Chat
    follow_ups: list[Job]

    @property
    def private(self) -> bool:
        return is_private(self.chat.id)

    @property
    def now(self) -> float:
        return round(self.services.db.clock(), 3)

    @property
    def takes_pictures(self) -> bool:
        return self.services.settings.table_pictures and self.chat.no_photos_until <= self.services.db.clock()

    def discard(self, message: int, after: float = 0) -> None:
        if message:
            self.follow_ups.append(chat_job(self.chat.id, DELETE, message, self.services.db.clock() + after))


class Outgoing(ABC):
    label: str  # for the metrics
    priority: Priority
    game = ""
    not_before = 0.0
    screen: Screen | None = None

    def __init__(self, claimed: ClaimedChat, job: Job) -> None:
        self.claimed, self.job = claimed, job
        self.since = job.at

    @abstractmethod
    async def run(self) -> None:
        """Make the one call."""

    @abstractmethod
    def recover(self, failure: Failure) -> Job | None:
        """After a failed call: the job to try again with, if any."""


def digest_of(screen: Screen | None) -> int:
    return zlib.crc32(msgspec.json.encode(screen)) + 1


def plan_notice(claimed: ClaimedChat, job: Job, notice: Notice, game: Game | None) -> Outgoing | None:
    """News of a game that is no longer stored is dropped."""
    screen, chat = notice.screen, claimed.chat.id
    if notice.news and game:
        t, seen = words(game.display.language_in(chat)), view(game.table, chat if claimed.private else None)
        screen = announcement(
            t, notice.news, seen, claimed.services.bot.username, game.display.looks.illustrated
        )
    write = SendNotice(claimed, job, notice, screen) if screen else None
    return write if write and not write.is_shown else None


class SendNotice(Outgoing):
    label = "notice"

    def __init__(self, claimed: ClaimedChat, job: Job, notice: Notice, screen: Screen) -> None:
        super().__init__(claimed, job)
        self.notice, self.priority, self.game, self.since = notice, notice.priority, notice.game, notice.at
        self.screen: Screen = screen if claimed.takes_pictures else structs.replace(screen, picture=None)

    @property
    def is_shown(self) -> bool:
        return self.claimed.chat.last_notice == (self.notice.edit, digest_of(self.screen))

    async def run(self) -> None:
        services, chat, notice = self.claimed.services, self.claimed.chat, self.notice
        chat.last_notice = None
        # Button data can be forged onto any message, and a game's live one must not turn into a menu.
        if (message := notice.edit) and all(live.message != message for live in chat.live.values()):
            await calls.edit(services, chat.id, message, self.screen)
        else:
            message = await calls.send(services, chat.id, notice.thread, self.screen, notice.silent)
        if notice.lasts:
            self.claimed.discard(message, notice.lasts)
        chat.last_notice = (message, digest_of(self.screen))

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.GONE and self.notice.edit:
            return self.sent_to(self.claimed.chat.id)
        return self.job if failure in (Failure.TOO_FAST, Failure.UNKNOWN, Failure.NO_PHOTOS) else None

    def sent_to(self, chat: int) -> Job:
        """The same notice as a new message."""
        return notice_job(chat, self.job.name.partition(":")[2], structs.replace(self.notice, edit=0))


class Remove(Outgoing):
    """Deletes a message that has been replaced or, where that can't be done, takes its buttons away."""

    label, priority = "tidying", Priority.TIDYING

    def __init__(self, claimed: ClaimedChat, job: Job, kind: str, message: int) -> None:
        super().__init__(claimed, job)
        self.kind, self.message = kind, message

    async def run(self) -> None:
        method = "deleteMessage" if self.kind == DELETE else "editMessageReplyMarkup"
        fields = {"chat_id": self.claimed.chat.id, "message_id": self.message}
        await self.claimed.services.bot.do_api_request(method, fields)

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.STUCK:
            return chat_job(self.claimed.chat.id, REMOVE_BUTTONS, self.message, self.job.at)
        return self.job if failure in (Failure.TOO_FAST, Failure.UNKNOWN) else None
