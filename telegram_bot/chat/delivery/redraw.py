"""Bringing a game's or a lesson's live message up to date."""

from dataclasses import dataclass

from core.table.view import HandView, view
from locales import words
from telegram_bot.api.errors import Failure
from telegram_bot.chat.delivery import calls
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.chat.delivery.outgoing import ClaimedChat, Outgoing, digest_of
from telegram_bot.chat.lesson import position_of
from telegram_bot.chat.screens import live as screens
from telegram_bot.chat.screens.lesson import lesson_screen
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.games.timers import shown_job
from telegram_bot.storage.documents.chat import Live
from telegram_bot.storage.documents.game import Game, HandMessage, Lesson
from telegram_bot.storage.port import Job

REPOST_AFTER = 120
PAUSE_WHEN_MUTED = 60


@dataclass
class Wanted:
    """What a live message should be."""

    screen: Screen
    label: str
    priority: Priority
    resend_at: float
    tapped: tuple[int, float] = (0, 0)
    told: tuple[int, int] = (0, 0)
    thread: int | None = None
    silent: bool = False
    reposts: bool = False  # when chatter may have buried it
    prompts: Game | None = None  # whose clock waits for this


def plan_redraw(claimed: ClaimedChat, job: Job, id: str, subject: Game | Lesson | None) -> Outgoing | None:
    """The write that the live message needs, if any. One that has no place here any more is let go."""
    chat, wanted = claimed.chat, None
    live = chat.live.get(id) or Live()
    if isinstance(subject, Lesson):
        wanted = _wanted_lesson(subject)
    elif subject and claimed.private:
        wanted = _wanted_hand(subject, chat.id, live)
    elif subject and subject.display.chat == chat.id:
        wanted = _wanted_table(subject, claimed, live)
    elif subject:  # The group has moved, and its messages with it.
        live = Live()
    if not wanted:
        chat.live.pop(id, None)
        claimed.discard(live.message)
        return None
    chat.live[id] = live
    redraw = Redraw(claimed, job, id, live, wanted)
    if not redraw.is_shown:
        return redraw
    redraw.report_prompt()
    return None


def _wanted_lesson(lesson: Lesson) -> Wanted | None:
    if lesson.paused or lesson.finished:
        return None
    screen = lesson_screen(lesson, position_of(lesson))
    return Wanted(screen, "prompt", Priority.PROMPT, lesson.hand.resend_at, lesson.hand.tapped)


def _wanted_hand(game: Game, person: int, live: Live) -> Wanted | None:
    if not (human := game.table.human(person)):
        return None
    seen, message = view(game.table, person), game.display.hands.get(person) or HandMessage()
    if not (screen := screens.in_private(words(game.display.language_in(person)), seen, message)):
        return None
    if game.table.awaited is human:
        return Wanted(screen, "prompt", Priority.PROMPT, message.resend_at, message.tapped, prompts=game)
    is_awaited = (
        max(human.seen_at, message.tapped[1]) >= live.written_at or live.resend_at != message.resend_at
    )
    can_jump_in = isinstance(seen, HandView) and seen.can_play_a_card
    priority = Priority.AWAITED if is_awaited or can_jump_in else Priority.BACKGROUND
    return Wanted(screen, "hand", priority, message.resend_at, message.tapped)


def _wanted_table(game: Game, claimed: ClaimedChat, live: Live) -> Wanted | None:
    seen, display, looks = view(game.table), game.display, game.display.looks
    logged = seen.logged if isinstance(seen, HandView) else live.told[1]
    told = live.told if logged == live.told[1] else (live.told[1], logged)
    pictures, bot = claimed.takes_pictures and looks.illustrated, claimed.services.bot.username
    if not (screen := screens.in_group(words(looks.language), seen, told[0], bot, pictures, looks.quiet)):
        return None
    return Wanted(
        screen,
        "table",
        Priority.AWAITED,
        display.resend_at,
        told=told,
        thread=display.thread,
        silent=bool(live.message or game.table.play),
        reposts=not looks.quiet,
    )


class Redraw(Outgoing):
    def __init__(self, claimed: ClaimedChat, job: Job, game: str, live: Live, wanted: Wanted) -> None:
        super().__init__(claimed, job)
        self.game, self.live, self._wanted = game, live, wanted
        self.screen, self.label, self.priority = wanted.screen, wanted.label, wanted.priority
        self.not_before, self._digest = live.paused_until, digest_of(wanted.screen)
        if claimed.private:
            self._adopt(*wanted.tapped)
        else:
            self.since = min(job.at, live.written_at or job.at)

    @property
    def is_shown(self) -> bool:
        live = self.live
        return bool(live.message) and live.digest == self._digest and live.resend_at == self._wanted.resend_at

    async def run(self) -> None:
        services, chat, live, wanted = self.claimed.services, self.claimed.chat.id, self.live, self._wanted
        if self._needs_a_new_message():
            message = await calls.send(services, chat, wanted.thread, wanted.screen, wanted.silent)
            self._drop()
            live.message, live.posted_at, live.resend_at = message, self.claimed.now, wanted.resend_at
        else:
            await calls.edit(services, chat, live.message, wanted.screen)
        self._note_shown()

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.UNCHANGED:
            self._note_shown()
            return None
        if failure is Failure.GONE:
            self._drop()
            self.live.message = 0
        elif failure is Failure.UNKNOWN:
            self.live.digest = 0
        elif failure is Failure.NOWHERE:
            self.live.paused_until = self.claimed.now + PAUSE_WHEN_MUTED
        elif failure not in (Failure.TOO_FAST, Failure.NO_PHOTOS):
            return None
        return self.job

    def report_prompt(self) -> None:
        game, now = self._wanted.prompts, self.claimed.now
        play = game.table.play if game and not game.table.alone else None
        if play and not play.clock.shown and self.live.prompted[0] != play.clock.turn:
            self.live.prompted = (play.clock.turn, now)
            self.claimed.follow_ups.append(shown_job(self.game, play, now))

    def _note_shown(self) -> None:
        live = self.live
        live.digest, live.told, live.written_at = self._digest, self._wanted.told, self.claimed.now
        live.photo = bool(self._wanted.screen.picture)
        self.report_prompt()

    def _drop(self) -> None:
        self.claimed.discard(self.live.message)
        self.live.dropped = (*self.live.dropped[-1:], self.live.message)

    def _needs_a_new_message(self) -> bool:
        live, wanted = self.live, self._wanted
        buried = wanted.reposts and self.claimed.now - live.posted_at >= REPOST_AFTER
        loses_its_photo = live.photo and not wanted.screen.picture
        return not live.message or live.resend_at != wanted.resend_at or buried or loses_its_photo

    def _adopt(self, message: int, tapped_at: float) -> None:
        """A send that timed out may have left a second hand. The one that they tap becomes the live one."""
        live, resend_at = self.live, self._wanted.resend_at
        if message not in (live.message, *live.dropped) and tapped_at > max(live.posted_at, resend_at):
            self._drop()
            live.message, live.posted_at, live.resend_at, live.digest = message, tapped_at, resend_at, 0
