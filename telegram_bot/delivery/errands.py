"""The writes that a chat's jobs call for. Each knows its urgency, how to make itself, and how to recover."""

import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass

import msgspec
from msgspec import structs

from telegram_bot.delivery import calls
from telegram_bot.delivery.jobs import DELETE, DISARM, Need, Notice, chat_job, notice_job
from telegram_bot.delivery.trouble import Trouble
from telegram_bot.documents.chat import Chat, Live
from telegram_bot.documents.game import Game, Player
from telegram_bot.screens import live as screens
from telegram_bot.screens.screen import Screen
from telegram_bot.store.port import Job
from telegram_bot.world import World

REPOST_AFTER = 120
PAUSE_WHEN_MUTED = 60


@dataclass
class Visit:
    """One worker's turn at one chat."""

    world: World
    chat: Chat
    follow_ups: list[Job]

    @property
    def private(self) -> bool:
        return self.chat.id > 0

    @property
    def takes_pictures(self) -> bool:
        return self.world.settings.table_pictures and self.chat.no_photos_until <= self.world.clock()

    def discard(self, message: int, after: float = 0) -> None:
        if message:
            self.follow_ups.append(chat_job(self.chat.id, DELETE, message, self.world.clock() + after))


class Errand(ABC):
    label: str  # for the metrics
    need: Need
    game = ""
    not_before = 0.0
    screen: Screen | None = None

    def __init__(self, visit: Visit, job: Job) -> None:
        self.visit, self.job = visit, job
        self.since = job.at

    @abstractmethod
    async def run(self) -> None:
        """Make the one call."""

    @abstractmethod
    def recover(self, trouble: Trouble) -> Job | None:
        """After a failed call: the job to try again with, if any."""


def _digest(screen: Screen | None) -> int:
    return zlib.crc32(msgspec.json.encode(screen)) + 1


class Redraw(Errand):
    """Brings a game's live message up to date."""

    def __init__(self, visit: Visit, job: Job, game: Game, player: Player | None) -> None:
        super().__init__(visit, job)
        self.game, self._game, self._player = game.id, game, player
        self.live = live = visit.chat.live.setdefault(game.id, Live())
        self.not_before = live.paused_until
        self.anew_at = player.anew_at if player else game.anew_at
        self.told = live.told if game.logged == live.told[1] else (live.told[1], game.logged)
        if player:
            self.screen = screens.in_private(game, player)
            if self.screen:
                self._adopt(*player.tapped)
            self.need = self._need(player)
            self.label = "prompt" if self.need is Need.PROMPT else "hand"
        else:
            self.screen = screens.in_group(game, self.told[0], visit.world.bot.username, visit.takes_pictures)
            self.need, self.label, self.since = Need.AWAITED, "table", min(job.at, live.written_at or job.at)
        self.digest = _digest(self.screen)

    @property
    def is_shown(self) -> bool:
        live = self.live
        return bool(live.message) and live.digest == self.digest and live.anew_at == self.anew_at

    async def run(self) -> None:
        world, chat, live, screen = self.visit.world, self.visit.chat.id, self.live, self.screen
        assert screen
        if self._goes_anew(screen):
            thread = None if self._player else self._game.thread
            silent = not self._player and bool(live.message or self._game.match)
            message = await calls.send(world, chat, thread, screen, silent)
            self._drop()
            live.message, live.posted_at, live.anew_at = message, round(world.clock(), 3), self.anew_at
        else:
            await calls.edit(world, chat, live.message, screen)
        self._shown()

    def recover(self, trouble: Trouble) -> Job | None:
        if trouble is Trouble.UNCHANGED:
            self._shown()
            return None
        if trouble is Trouble.GONE:
            self._drop()
            self.live.message = 0
        elif trouble is Trouble.UNKNOWN:
            self.live.digest = 0
        elif trouble is Trouble.NOWHERE:
            self.live.paused_until = self.visit.world.clock() + PAUSE_WHEN_MUTED
        elif trouble not in (Trouble.TOO_FAST, Trouble.NO_PHOTOS):
            return None
        return self.job

    def _shown(self) -> None:
        live, now = self.live, round(self.visit.world.clock(), 3)
        live.digest, live.told, live.written_at = self.digest, self.told, now
        live.photo = bool(self.screen and self.screen.picture)
        if self._player and self._game.on_turn is self._player and live.prompted[0] != self._game.step:
            live.prompted = (self._game.step, now)

    def _drop(self) -> None:
        self.visit.discard(self.live.message)
        self.live.dropped = (*self.live.dropped[-1:], self.live.message)

    def _goes_anew(self, screen: Screen) -> bool:
        live = self.live
        buried = self.visit.world.clock() - live.posted_at >= REPOST_AFTER
        repost = buried and not self._player and not self._game.options.quiet
        return (
            not live.message or live.anew_at != self.anew_at or repost or (live.photo and not screen.picture)
        )

    def _adopt(self, message: int, tapped_at: float) -> None:
        """A send that timed out may have left a second hand. The one that they tap becomes the live one."""
        live = self.live
        if message not in (live.message, *live.dropped) and tapped_at > max(live.posted_at, self.anew_at):
            self._drop()
            live.message, live.posted_at, live.anew_at, live.digest = message, tapped_at, self.anew_at, 0

    def _need(self, player: Player) -> Need:
        if self._game.on_turn is player and not player.stood_in:
            return Need.PROMPT
        awaited = player.seen_at >= self.live.written_at or self.live.anew_at != self.anew_at
        return Need.AWAITED if awaited or self._game.can_jump_in(player) else Need.BACKGROUND


class Post(Errand):
    """Sends a notice."""

    label = "notice"

    def __init__(self, visit: Visit, job: Job, notice: Notice) -> None:
        super().__init__(visit, job)
        self.notice, self.need, self.game, self.since = notice, notice.need, notice.game, notice.at
        self.screen: Screen = (
            notice.screen if visit.takes_pictures else structs.replace(notice.screen, picture=None)
        )

    @property
    def is_shown(self) -> bool:
        return self.visit.chat.last_notice == (self.notice.edit, _digest(self.notice.screen))

    async def run(self) -> None:
        world, chat, notice = self.visit.world, self.visit.chat, self.notice
        chat.last_notice = None
        # Button data can be forged onto any message, and a game's live one must not turn into a menu.
        if (message := notice.edit) and all(live.message != message for live in chat.live.values()):
            await calls.edit(world, chat.id, message, self.screen)
        else:
            message = await calls.send(world, chat.id, notice.thread, self.screen, notice.silent)
        if notice.lasts:
            self.visit.discard(message, notice.lasts)
        chat.last_notice = (message, _digest(notice.screen))

    def recover(self, trouble: Trouble) -> Job | None:
        if trouble is Trouble.GONE and self.notice.edit:
            return self.sent_to(self.visit.chat.id)
        return self.job if trouble in (Trouble.TOO_FAST, Trouble.UNKNOWN, Trouble.NO_PHOTOS) else None

    def sent_to(self, chat: int) -> Job:
        """The same notice as a new message."""
        return notice_job(chat, self.job.name.partition(":")[2], structs.replace(self.notice, edit=0))


class Tidy(Errand):
    """Deletes a message that has been replaced or, where that can't be done, takes its buttons away."""

    label, need = "tidying", Need.TIDYING

    def __init__(self, visit: Visit, job: Job, kind: str, message: int) -> None:
        super().__init__(visit, job)
        self.kind, self.message = kind, message

    async def run(self) -> None:
        method = "deleteMessage" if self.kind == DELETE else "editMessageReplyMarkup"
        fields = {"chat_id": self.visit.chat.id, "message_id": self.message}
        await self.visit.world.bot.do_api_request(method, fields)

    def recover(self, trouble: Trouble) -> Job | None:
        if trouble is Trouble.STUCK:
            return chat_job(self.visit.chat.id, DISARM, self.message, self.job.at)
        return self.job if trouble in (Trouble.TOO_FAST, Trouble.UNKNOWN) else None
