"""Bringing a game's or a lesson's live message up to date."""

import contextlib
from functools import partial

from telegram.error import TimedOut

from telegram_bot.api.errors import Failure
from telegram_bot.chat import links
from telegram_bot.chat.delivery.jobs import MENTION, Priority
from telegram_bot.chat.delivery.outgoing import NO_PHOTOS_FOR, ClaimedChat, Outgoing, digest_of
from telegram_bot.chat.delivery.wanted import Wanted, wanted_in
from telegram_bot.games.directory import game_or_cup
from telegram_bot.games.timers import shown_job
from telegram_bot.storage.documents.chat import Live
from telegram_bot.storage.documents.game import CupGame, Game, Lesson
from telegram_bot.storage.port import Job, StoreDown
from telegram_bot.storage.unit_of_work import UnitOfWork

REPOST_AFTER = 120
_HAND_WAITS_FOR_UPLOAD = 3
PAUSE = 60  # after there was nowhere to post, or after giving up


def plan_redraw(
    claimed: ClaimedChat, job: Job, id: str, subject: Game | CupGame | Lesson | None
) -> Outgoing | None:
    chat = claimed.chat
    if isinstance(subject, Game | CupGame) and not claimed.private and subject.display.chat != chat.id:
        chat.live.pop(id, None)  # The group has moved, and its messages with it.
        return None
    live = chat.live.get(id) or Live()
    if subject and (wanted := wanted_in(claimed, id, subject, live)):
        chat.live[id] = live
        return Redraw(claimed, job, id, live, wanted)
    claimed.discard(chat.live.pop(id, live).message)
    return None


class Redraw(Outgoing):
    def __init__(self, claimed: ClaimedChat, job: Job, game: str, live: Live, wanted: Wanted) -> None:
        super().__init__(claimed, job)
        self.game, self._id, self.live, self._wanted = game.removesuffix(MENTION), game, live, wanted
        self.label, self.priority = wanted.label, wanted.priority
        is_paused = live.resend_at == wanted.resend_at and wanted.priority is not Priority.PROMPT
        self.not_before = max(wanted.not_before, live.paused_until if is_paused else 0)
        if not live.message:
            self.not_before = max(self.not_before, claimed.chat.no_sends_until)
        self._digest, self._sends = 0, False
        if not claimed.private:
            self.since = min(job.at, live.written_at or job.at)

    def prepare(self) -> bool:
        claimed, live, wanted = self.claimed, self.live, self._wanted
        if not (screen := wanted.draw()):
            claimed.discard(claimed.chat.live.pop(self._id).message)
            return False
        if claimed.private:
            self._adopt(*wanted.tapped)
        self._digest = digest_of(screen)
        comes_down = 0 < wanted.comes_down_after <= claimed.now - live.posted_at
        if (
            live.message
            and live.digest == self._digest
            and live.resend_at == wanted.resend_at
            and not comes_down
        ):
            self._come_back()
            self._report_prompt()
            return False
        self.screen = self.affordable(screen)
        loses_its_photo = live.photo and not self.screen.picture
        if loses_its_photo and screen.picture and not claimed.private:
            # Each change from a photo to text is a new message, so it stays text for a while.
            claimed.chat.no_photos_until = claimed.now + NO_PHOTOS_FOR
        buried = wanted.reposts and claimed.now - live.posted_at >= REPOST_AFTER
        is_wanted_below = live.resend_at != wanted.resend_at or buried
        may_send = claimed.chat.no_sends_until <= claimed.now  # If not, an edit will do.
        self._sends = not live.message or loses_its_photo or (is_wanted_below and may_send)
        if not self._sends:
            live.resend_at = wanted.resend_at
            if live.digest == self._digest:
                return False
        self.makes_a_copy = self._sends and self.priority is not Priority.PROMPT
        return True

    async def run(self) -> None:
        claimed, live, picture = self.claimed, self.live, self.screen and self.screen.picture
        if claimed.private and picture and not claimed.calls.photos.file_id(picture):
            try:
                sent = await claimed.calls.within(_HAND_WAITS_FOR_UPLOAD, claimed.chat.id, self._write())
            except TimedOut:  # The edit may still land, so the hand moves to another message.
                self._drop()
                live.message = 0
                raise
        else:
            sent = await self._write()
        if sent:
            self._drop()
            live.message, live.posted_at, live.resend_at = sent, claimed.now, self._wanted.resend_at
        self._note_shown()
        if sent and self.is_table and links.to_message(claimed.chat.id, sent):
            with contextlib.suppress(StoreDown):
                await claimed.services.db.transact(partial(self._note_message, sent))

    async def _note_message(self, message: int, uow: UnitOfWork) -> None:
        if game := await game_or_cup(uow, self.game):
            game.display.message = message

    async def _write(self) -> int | None:
        """Returns the id of the message, if it is a new one."""
        assert self.screen
        calls, chat, live, wanted = self.claimed.calls, self.claimed.chat.id, self.live, self._wanted
        if not self._sends:
            await calls.edit(chat, live.message, self.screen)
            return None
        is_repeat = self.makes_a_copy and bool(self.attempts.unanswered)
        is_unasked = bool(live.message) and live.resend_at == wanted.resend_at
        return await calls.send(chat, wanted.thread, self.screen, wanted.silent or is_repeat or is_unasked)

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.UNCHANGED:
            self._note_shown()
            return None
        if failure is Failure.GONE:
            self._drop()
            self.live.message = 0
            return self.job
        if failure is Failure.NOWHERE:
            self._pause(PAUSE)
            return self.job
        if failure in (Failure.UNKNOWN, Failure.UNAVAILABLE):
            self.live.digest = 0
        return super().recover(failure)

    def give_up(self) -> None:
        """The next change tries again, after a pause that doubles."""
        self._pause(PAUSE * 2**self.live.given_up)
        self.live.given_up, self.live.posted_at = self.live.given_up + 1, self.claimed.now

    def _pause(self, seconds: float) -> None:
        self.live.paused_until, self.live.resend_at = self.claimed.now + seconds, self._wanted.resend_at

    def _report_prompt(self) -> None:
        game, now = self._wanted.prompts, self.claimed.now
        play = game.table.play if game and not game.table.alone else None
        if play and not play.clock.shown and self.live.prompted != play.clock.turn:
            self.live.prompted = play.clock.turn
            self.claimed.follow_ups.append(shown_job(self.game, play, now))

    def _note_shown(self) -> None:
        live = self.live
        live.digest, live.told, live.written_at = self._digest, self._wanted.told, self.claimed.now
        live.photo, live.given_up, live.paused_until = bool(self.screen and self.screen.picture), 0, 0
        self._report_prompt()
        self._come_back()

    def _come_back(self) -> None:
        """Chatter that we never hear of may bury a lobby."""
        if wait := self._wanted.comes_down_after:
            self.claimed.follow_ups.append(
                self.job._replace(at=max(self.live.posted_at + wait, self.claimed.now + 30))
            )

    def _drop(self) -> None:
        self.claimed.discard(self.live.message)
        self.live.dropped = (*self.live.dropped[-1:], self.live.message)

    def _adopt(self, message: int, tapped_at: float) -> None:
        """A send that timed out may have left a second hand. The one that they tap becomes the live one."""
        live, resend_at = self.live, self._wanted.resend_at
        if message not in (live.message, *live.dropped) and tapped_at > max(live.posted_at, resend_at):
            self._drop()
            live.message, live.posted_at, live.resend_at, live.digest = message, tapped_at, resend_at, 0
