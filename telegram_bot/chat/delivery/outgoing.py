"""The writes that a lane's jobs call for. Each knows its urgency, how to make itself, and how to recover."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from msgspec import structs
from telegram import BotCommandScopeChat

from telegram_bot.api.errors import PASSING, Failure
from telegram_bot.chat.delivery.claimed import Claimed
from telegram_bot.chat.delivery.decision import digest_of
from telegram_bot.chat.delivery.jobs import (
    BLANK,
    BLANK_CAPTION,
    DELETE,
    Notice,
    Priority,
    notice_job,
    subject_of,
)
from telegram_bot.chat.delivery.photos import COVER
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.pictures.subjects import Picture
from telegram_bot.storage.documents.chat import Attempts, ShownNotice
from telegram_bot.storage.port import Job

NO_PHOTOS_FOR = 10 * 60
# While uploads take more seconds than this, no new picture is made.
_SLOWEST_SHARED_UPLOAD, _SLOWEST_PERSONAL_UPLOAD = 5, 1.5


class Outgoing(ABC):
    label: str  # its kind, as the metrics name it
    priority: Priority
    game = ""
    not_before = 0.0
    screen: Screen | None = None  # once it is prepared
    makes_a_copy = False  # whether making it twice would show two messages
    is_paced = True  # whether it counts against the address's pace

    def __init__(self, claimed: Claimed, job: Job) -> None:
        self.claimed, self.job = claimed, job
        self.since = job.at
        self.attempts = claimed.chat.attempts.get(job.name) or Attempts(claimed.now)

    @property
    def is_table(self) -> bool:
        return self.label == "table"

    def prepare(self) -> bool:
        """Word the screen, now that there is room to send it. False if there is no call to make."""
        return True

    @abstractmethod
    async def run(self) -> None:
        """Make the one write."""

    def recover(self, failure: Failure) -> Job | None:
        """After a failed call: the job to try again with, if any."""
        return self.job if failure in PASSING else None

    def give_up(self) -> None:  # noqa: B027
        """It won't be tried again."""

    def picture_for(self, screen: Screen) -> Picture | None:
        """The screen's own picture, or else one that Telegram already has, or else none."""
        claimed, address, photos = self.claimed, self.claimed.address, self.claimed.calls.photos
        if not screen.picture or not claimed.takes_pictures:
            return None
        if not address.can_upload and not photos.file_id(COVER):
            return None  # It would stay a photo, with nothing to put in place of an old card.
        slowest = _SLOWEST_SHARED_UPLOAD if address.is_shared else _SLOWEST_PERSONAL_UPLOAD
        if not address.can_upload or self.attempts.unanswered or photos.upload_time > slowest:
            return photos.known(screen.picture, screen.stock)
        return screen.picture if claimed.capacity.can_draw else screen.stock or screen.picture


class SendNotice(Outgoing):
    label = "notice"

    def __init__(self, claimed: Claimed, job: Job, notice: Notice, draw: Callable[[], Screen | None]) -> None:
        super().__init__(claimed, job)
        self.notice, self.priority, self.game, self.since = notice, notice.priority, notice.game, notice.at
        self._draw = draw
        # Button data can be forged onto any message, and a game's live one must not turn into a menu.
        replaces_a_live_one = any(live.message == notice.edit for live in claimed.chat.live.values())
        self.makes_a_copy = not notice.edit or replaces_a_live_one
        self.not_before = claimed.chat.no_sends_until if self.makes_a_copy else 0

    def prepare(self) -> bool:
        if not (screen := self._draw()):
            return False
        self.screen = structs.replace(screen, picture=self.picture_for(screen))
        return self.claimed.chat.last_notice != ShownNotice(self.notice.edit, digest_of(self.screen))

    async def run(self) -> None:
        assert self.screen
        claimed, notice = self.claimed, self.notice
        claimed.chat.last_notice, message = None, notice.edit
        if self.makes_a_copy:
            silent = notice.silent or bool(self.attempts.unanswered)
            message = await claimed.calls.send(claimed.address, notice.thread, self.screen, silent)
        else:
            await claimed.calls.edit(claimed.address, message, self.screen)
        if notice.lasts:
            claimed.discard(message, notice.lasts)
        claimed.chat.last_notice = ShownNotice(message, digest_of(self.screen))

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.UNKNOWN and self.notice.at_most_once:
            return None
        if failure is Failure.GONE and self.notice.edit:
            return self.sent_to(self.claimed.address.chat)
        return super().recover(failure)

    def sent_to(self, chat: int) -> Job:
        """The same notice as a new message."""
        return notice_job(chat, subject_of(self.job), structs.replace(self.notice, edit=0))


class Remove(Outgoing):
    """Deletes a message that has been replaced or, where that can't be done, empties it."""

    label, priority = "tidying", Priority.ROUTINE

    def __init__(self, claimed: Claimed, job: Job, kind: str, message: int) -> None:
        super().__init__(claimed, job)
        self.kind, self.message = kind, message

    def prepare(self) -> bool:
        """It may have been tapped since, and be the live one again."""
        return all(live.message != self.message for live in self.claimed.chat.live.values())

    async def run(self) -> None:
        calls, address = self.claimed.calls, self.claimed.address
        if self.kind == DELETE:
            await calls.delete(address, self.message)
        else:
            await calls.blank(address, self.message, is_photo=self.kind == BLANK_CAPTION)

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.STUCK:
            return self.claimed.job(BLANK, self.message, self.job.at)
        if failure is Failure.GONE and self.kind == BLANK:  # It may be a photo, which has no text.
            return self.claimed.job(BLANK_CAPTION, self.message, self.job.at)
        return super().recover(failure)


class SetMenu(Outgoing):
    label, priority = "menu", Priority.AWAITED

    def __init__(
        self, claimed: Claimed, job: Job, commands: Callable[[], Awaitable[list[tuple[str, str]]]]
    ) -> None:
        super().__init__(claimed, job)
        self._commands = commands

    async def run(self) -> None:
        scope = BotCommandScopeChat(self.claimed.address.chat)
        await self.claimed.services.bot.set_my_commands(await self._commands(), scope)
