"""Serves one claimed chat: picks the most urgent write that the budget allows, and makes it.

A claim makes one write at most. So a worker that dies has spent no more than its successor assumes.
"""

import logging
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from telegram_bot.api.errors import Failure, backoff, failure_of, seconds_to_wait
from telegram_bot.api.transport import CALL_TIMEOUT
from telegram_bot.chat.delivery import jobs
from telegram_bot.chat.delivery.budget import BackgroundBudget, Pace
from telegram_bot.chat.delivery.jobs import Notice, Priority, Report
from telegram_bot.chat.delivery.outgoing import ClaimedChat, Outgoing, Remove, SendNotice, plan_notice
from telegram_bot.chat.delivery.redraw import Redraw, plan_redraw
from telegram_bot.chat.services import Services
from telegram_bot.monitoring import metrics
from telegram_bot.storage.documents.chat import Chat
from telegram_bot.storage.documents.format import decode
from telegram_bot.storage.documents.game import Game, Lesson
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.lanes import release, retry_while_down
from telegram_bot.storage.port import Claim, Job, Release, StoreDown

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 15
_SLOT_KEEPS = 0.25  # A background slot that is older has been missed.
_NO_PHOTOS_FOR = 10 * 60
_REPAIR_WITHIN = 60
_REPORTED = (Failure.MIGRATED, Failure.NOWHERE, Failure.OUT_OF_REACH, Failure.REMOVED)


class Sender:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._paces = {private: Pace.of(services.settings, private) for private in (False, True)}
        self._background = BackgroundBudget(services)

    async def serve(self, claim: Claim) -> None:
        services = self._services
        claimed, writes = await self._plan(claim)
        pace, again, done = self._paces[claimed.private], [], False
        for write in sorted(writes, key=lambda write: _order(claimed, write)):
            wait_until = 0 if done else await self._wait_until(write, pace)
            if wait_until > services.db.clock():
                # The lane's rest covers the most urgent ones, which so keep their age.
                resting = wait_until <= pace.opens_at(claimed.chat)
                again.append(write.job if resting else write.job._replace(at=wait_until))
            elif done or services.db.clock() + CALL_TIMEOUT > claim.until:
                again.append(write.job)
            else:
                again += await self._run(write, pace)
                done = True
        end = Release(claim, again, pace.opens_at(claimed.chat))
        if done and services.db.clock() > claim.until:
            await self._repair_late_write(claimed, writes)
        await release(services.db, end, [claimed.chat.write()], claimed.follow_ups)

    async def _repair_late_write(self, claimed: ClaimedChat, writes: list[Outgoing]) -> None:
        """We outlived our claim, so our write may have landed on top of a newer one. Nobody else knows."""
        chat, now = claimed.chat.id, self._services.db.clock()
        repairs = [jobs.chat_job(chat, jobs.RECHECK, "", now)]
        for write in writes:
            if isinstance(write, Redraw):
                repairs.append(write.job)
                if message := write.live.message:  # It is spared if it turns out to be the live one.
                    repairs.append(jobs.chat_job(chat, jobs.DELETE, message, now))
        await retry_while_down(
            self._services.db, partial(self._services.db.store.commit, {}, jobs=repairs), now + _REPAIR_WITHIN
        )

    async def _plan(self, claim: Claim) -> tuple[ClaimedChat, list[Outgoing]]:
        chat_id = int(claim.lane.partition(":")[2])
        named = [(job, *job.name.partition(":")[::2]) for job in claim.jobs]
        notices = {job.name: decode(job.payload, Notice) for job, kind, _ in named if kind == jobs.NOTICE}
        games = [subject for _, kind, subject in named if kind == jobs.SCREEN]
        games += [notice.game for notice in notices.values() if notice.news]
        stored, *found = await self._services.db.store.read([Chat.key(chat_id), *map(Game.key, games)])
        subjects = dict(zip(games, found, strict=True))
        claimed = ClaimedChat(self._services, decode(stored, Chat) if stored else Chat(chat_id), [])
        if claim.lapsed or any(kind == jobs.RECHECK for _, kind, _ in named):
            self._paces[claimed.private].charge(claimed.chat, self._services.db.clock())
            claimed.chat.last_notice = None
            for live in claimed.chat.live.values():
                live.digest = 0
        writes: list[Outgoing | None] = []
        for job, kind, subject in named:
            try:
                if kind == jobs.SCREEN:
                    writes.append(plan_redraw(claimed, job, subject, _decoded(subject, subjects[subject])))
                elif kind == jobs.NOTICE:
                    notice = notices[job.name]
                    game = subjects.get(notice.game)
                    writes.append(
                        plan_notice(
                            claimed, job, notice, decode(game, Game) if game and notice.news else None
                        )
                    )
                elif kind != jobs.RECHECK:
                    writes.append(Remove(claimed, job, kind, int(subject)))
            except StoreDown:
                raise
            except Exception:
                metrics.ERRORS.labels("bug").inc()
                log.exception("chat %s: could not prepare %s", chat_id, job.name)
        # A message that was to be deleted may have been tapped since, and be the live one again.
        kept = {live.message for live in claimed.chat.live.values()}
        return claimed, [e for e in writes if e and not (isinstance(e, Remove) and e.message in kept)]

    async def _wait_until(self, write: Outgoing, pace: Pace) -> float:
        claimed, chat = write.claimed, write.claimed.chat
        spare = int(claimed.private and write.priority >= Priority.AWAITED)
        opens_at, now = max(write.not_before, pace.opens_at(chat, spare)), self._services.db.clock()
        if write.priority is not Priority.BACKGROUND or not claimed.private or opens_at > now:
            return opens_at
        if chat.slot < now - _SLOT_KEEPS:
            chat.slot = await self._background.slot()
        return chat.slot

    async def _run(self, write: Outgoing, pace: Pace) -> list[Job]:
        chat, again = write.claimed.chat, None
        try:
            await write.run()
            chat.failures = 0
            metrics.DELIVERY_LAG.labels(write.label).observe(self._services.db.clock() - write.job.at)
        except Exception as error:
            again = self._failed(write, error)
        pace.charge(chat, self._services.db.clock())
        chat.table_went_last = write.label == "table" and not again
        if write.priority is Priority.BACKGROUND:
            chat.slot = 0
        return [again] if again else []

    def _failed(self, write: Outgoing, error: Exception) -> Job | None:
        claimed, chat, now = write.claimed, write.claimed.chat, self._services.db.clock()
        failure = failure_of(error, claimed.private)
        level = {Failure.OUR_BUG: logging.ERROR, Failure.UNKNOWN: logging.WARNING}.get(failure, logging.INFO)
        trace = None if isinstance(error, TelegramError) else error
        log.log(
            level,
            "game %s: %s to chat %s: %s",
            write.game or "-",
            write.label,
            chat.id,
            error,
            exc_info=trace,
        )
        if failure in (Failure.UNKNOWN, Failure.OUR_BUG):
            metrics.ERRORS.labels("telegram" if failure is Failure.UNKNOWN else "bug").inc()
        if failure is Failure.OUR_BUG and write.screen and write.screen.picture:
            failure = Failure.NO_PHOTOS  # The text may still get through.
        if isinstance(error, RetryAfter):
            metrics.RATE_LIMITED.inc()
            chat.held_until = now + seconds_to_wait(error)
        elif failure is Failure.UNKNOWN:
            chat.held_until = now + backoff(chat.failures, _LONGEST_BACKOFF)
            chat.failures += 1
        elif failure is Failure.NO_PHOTOS:
            chat.no_photos_until = now + _NO_PHOTOS_FOR
        elif failure in _REPORTED:
            new_chat = error.new_chat_id if isinstance(error, ChatMigrated) else 0
            claimed.follow_ups.append(jobs.report_job(Report(failure, chat.id, now, write.game, new_chat)))
            if new_chat and isinstance(write, SendNotice):
                claimed.follow_ups.append(write.sent_to(new_chat))
        return write.recover(failure)


def _decoded(id: str, stored: bytes | None) -> Game | Lesson | None:
    if not stored:
        return None
    return decode(stored, Lesson) if kind_of(Game.key(id)) is Lesson else decode(stored, Game)


def _order(claimed: ClaimedChat, write: Outgoing) -> tuple[int, bool, float]:
    if claimed.private:
        return write.priority, isinstance(write, Redraw), write.since
    # In a group the table takes every other write, so that neither it nor the replies can starve.
    its_turn = isinstance(write, Redraw) != claimed.chat.table_went_last
    return (
        0 if write.priority is Priority.RESULT else 1 if its_turn else 2,
        isinstance(write, Remove),
        write.since,
    )
