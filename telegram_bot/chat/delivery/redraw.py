"""Bringing a live message up to date: carries out what `decide` says, and notes what is then shown."""

from msgspec import structs
from telegram.error import TimedOut

from telegram_bot.api.errors import Failure
from telegram_bot.chat.delivery.claimed import Claimed
from telegram_bot.chat.delivery.decision import (
    Action,
    Decision,
    Wanted,
    after_tap,
    decide,
    digest_of,
    replaced,
)
from telegram_bot.chat.delivery.jobs import Priority, game_of
from telegram_bot.chat.delivery.outgoing import NO_PHOTOS_FOR, Outgoing
from telegram_bot.storage.documents.chat import Live
from telegram_bot.storage.port import Job

_HAND_WAITS_FOR_UPLOAD = 3
_PAUSE = 60  # after there was nowhere to post, or after giving up
_MOST_PAUSES = 3  # in a row, after which only a change makes us try again
_SOONEST_RETURN = 30


def plan_redraw(claimed: Claimed, job: Job, id: str, wanted: Wanted | None) -> Outgoing | None:
    """`id` names the live message among those at its address."""
    live = claimed.chat.live.get(id) or Live()
    if not wanted:
        claimed.discard(claimed.chat.live.pop(id, live).message)
        return None
    claimed.chat.live[id] = live
    return Redraw(claimed, job, id, wanted, game_of(id))


class Redraw(Outgoing):
    def __init__(self, claimed: Claimed, job: Job, id: str, wanted: Wanted, game: str) -> None:
        super().__init__(claimed, job)
        self.game, self._id, self._wanted = game, id, wanted
        self.label, self.priority = wanted.label, wanted.priority
        self._decision, self._digest, self._picture_was_wanted = Decision(Action.NOTHING), 0, False
        live = self.live
        is_paused = live.resend_at == wanted.resend_at and wanted.priority is not Priority.PROMPT
        self.not_before = max(wanted.not_before, live.paused_until if is_paused else 0)
        if not live.message:
            self.not_before = max(self.not_before, claimed.chat.no_sends_until)
        if claimed.address.is_shared:
            self.since = min(job.at, live.written_at or job.at)

    @property
    def live(self) -> Live:
        return self.claimed.chat.live[self._id]

    def prepare(self) -> bool:
        claimed, screen = self.claimed, self._wanted.draw()
        picture = self.picture_for(screen) if screen else None
        if screen:
            may_be_photo = claimed.services.settings.table_pictures and screen.picture is not None
            self._become(after_tap(self.live, self._wanted, may_be_photo))
        self._decision = decide(
            self.live,
            self._wanted,
            screen,
            claimed.address,
            claimed.now,
            has_picture=picture is not None,
            no_sends_until=claimed.chat.no_sends_until,
        )
        action = self._decision.action
        if action is Action.DELETE:
            claimed.discard(self.live.message)
        if not screen:
            del claimed.chat.live[self._id]
            return False
        if action is Action.NOTHING:
            self._note_up_to_date()
            return False
        self.screen = structs.replace(screen, picture=picture)
        self._digest = digest_of(screen, with_picture=picture is not None)
        self._picture_was_wanted = screen.picture is not None
        self.makes_a_copy = action is Action.SEND and self.priority is not Priority.PROMPT
        if self.makes_a_copy and self.live.given_up:
            # The write that we gave up may have arrived, so this is its repeat: one try, and a silent one.
            self.attempts.unanswered = max(1, self.attempts.unanswered)
        return True

    async def run(self) -> None:
        assert self.screen
        claimed, address, picture = self.claimed, self.claimed.address, self.screen.picture
        loses_photo = self.live.photo and self._picture_was_wanted and not picture
        if loses_photo and address.is_shared and address.can_send:
            # Each change from a photo to text is a new message, so it stays text for a while.
            claimed.chat.no_photos_until = claimed.now + NO_PHOTOS_FOR
        if address.is_private and picture and not claimed.calls.photos.file_id(picture):
            try:
                sent = await claimed.calls.within(_HAND_WAITS_FOR_UPLOAD, address.chat, self._write())
            except TimedOut:  # The edit may still land, so the hand moves to another message.
                self._replace_message(0)
                raise
        else:
            sent = await self._write()
        if sent:
            self._replace_message(sent)
            self.live.posted_at = claimed.now
        self._note_written()
        if sent and self._wanted.on_posted:
            await self._wanted.on_posted(sent)

    def recover(self, failure: Failure) -> Job | None:
        if failure is Failure.UNCHANGED:
            self._note_written()
            return None
        if failure is Failure.GONE and self.claimed.address.may_forget_photos and not self._is_photo:
            self.live.photo = True  # An edit of a photo's text fails in the same words.
            return self.job
        if failure is Failure.GONE:
            self._replace_message(0)
            return self.job
        if failure is Failure.NOWHERE:
            self._pause(_PAUSE)
            return self.job
        if failure in (Failure.UNKNOWN, Failure.UNAVAILABLE):
            self.live.digest = 0
            if self._is_photo and not self.claimed.address.can_send:
                # The photo may have arrived. An edit of the text would then fail, and lose the message.
                self.live.photo = True
        return super().recover(failure)

    def give_up(self) -> None:
        """A message that couldn't be posted anew is edited where it is. Any other waits out a pause."""
        claimed, live = self.claimed, self.live
        live.posted_at, live.resend_at = claimed.now, self._wanted.resend_at
        can_be_edited = live.message and (self._is_photo or not live.photo)
        if self._decision.action is Action.SEND and can_be_edited:
            claimed.follow_ups.append(self.job._replace(at=claimed.now))
            return
        # A prompt, or a message that was asked for, is tried during a pause too. That doesn't lengthen it.
        if live.paused_until <= claimed.now:
            self._pause(_PAUSE * 2**live.given_up)
            live.given_up += 1
        if live.given_up <= _MOST_PAUSES and claimed.address.stores_pauses:
            claimed.follow_ups.append(self.job._replace(at=live.paused_until))
        if self._decision.blanks_photo and self.claimed.address.can_delete:
            self._replace_message(0)  # No message is better than a picture of an old card.

    async def _write(self) -> int | None:
        """Returns the id of the message, if it is a new one."""
        assert self.screen
        calls, address, decision = self.claimed.calls, self.claimed.address, self._decision
        if decision.action is Action.EDIT:
            await calls.edit(address, self.live.message, self.screen, decision.blanks_photo)
            return None
        may_be_a_repeat = self.makes_a_copy and bool(self.attempts.unanswered)
        return await calls.send(address, self._wanted.thread, self.screen, decision.silent or may_be_a_repeat)

    @property
    def _is_photo(self) -> bool:
        return bool(self.screen and self.screen.picture) or self._decision.blanks_photo

    def _replace_message(self, message: int) -> None:
        self._become(replaced(self.live, message))

    def _become(self, live: Live) -> None:
        if live.message != self.live.message:
            self.claimed.discard(self.live.message)
        self.claimed.chat.live[self._id] = live

    def _pause(self, seconds: float) -> None:
        self.live.paused_until, self.live.resend_at = self.claimed.now + seconds, self._wanted.resend_at

    def _note_written(self) -> None:
        live = self.live
        live.digest, live.photo, live.told = self._digest, self._is_photo, self._wanted.told
        live.written_at, live.given_up, live.paused_until = self.claimed.now, 0, 0
        self._note_up_to_date()

    def _note_up_to_date(self) -> None:
        claimed, live, wanted = self.claimed, self.live, self._wanted
        live.resend_at = wanted.resend_at
        if wanted.prompt and live.prompted != wanted.prompt.turn:
            live.prompted = wanted.prompt.turn
            claimed.follow_ups.append(wanted.prompt.report(claimed.now))
        if wanted.comes_down_after:
            at = max(live.posted_at + wanted.comes_down_after, claimed.now + _SOONEST_RETURN)
            claimed.follow_ups.append(self.job._replace(at=at))
