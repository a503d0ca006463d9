"""Serves one claimed chat: picks the most urgent write that there is room for, and makes it.

A claim makes one write at most. So a worker that dies has spent no more than its successor assumes.
"""

import contextlib
import math
from functools import partial

from telegram.error import RetryAfter

from telegram_bot.chat.delivery import bot_limit, failures, jobs, retries
from telegram_bot.chat.delivery.budget import Pace
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.capacity import Capacity
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.chat.delivery.outgoing import ClaimedChat, Outgoing
from telegram_bot.chat.delivery.planning import Plan
from telegram_bot.chat.delivery.redraw import Redraw
from telegram_bot.chat.services import Services
from telegram_bot.monitoring import metrics
from telegram_bot.storage.documents.chat import Budget, Chat
from telegram_bot.storage.documents.page import Pages
from telegram_bot.storage.lanes import release, retry_while_down
from telegram_bot.storage.port import Claim, Job, Release, StoreDown

_RECHECK_AFTER = 30  # By then a call that we gave up on has arrived, if it ever will.
_RECHECK_GRID = 5


class Sender:
    def __init__(self, services: Services) -> None:
        self._services, self._db = services, services.db
        self._paces = {private: Pace.of(services.settings, private) for private in (False, True)}
        self.calls = Calls(services)
        self.capacity = Capacity(services, self.calls)

    async def serve(self, claim: Claim) -> None:
        plan = Plan(claim.jobs, self._db.clock())
        claimed, writes = await self._read(claim, plan)
        chat, pace, again, made = claimed.chat, self._paces[claimed.private], plan.later, None
        for write in writes:
            if made or self._db.clock() > claim.until - 1:
                again.append(write.job)
            elif (wait_until := self._wait_until(write, pace)) > self._db.clock():
                # The lane's rest covers the most urgent ones, which so keep their age.
                again.append(
                    write.job if wait_until <= pace.opens_at(chat) else write.job._replace(at=wait_until)
                )
            elif not self._prepare(plan, write):
                continue
            elif not await self.capacity.take(write.priority):
                again.append(write.job._replace(at=self.capacity.retry_at(write.priority)))
            else:
                again += filter(None, [await self._make(made := write, pace)])
        for name in {job.name for job in claim.jobs} - {job.name for job in again}:
            chat.attempts.pop(name, None)
        if chat.in_doubt and not chat.failures:
            chat.in_doubt = False
            # It is named by its time, or it would merge with an earlier one and come too soon.
            at = math.ceil((claimed.now + _RECHECK_AFTER) / _RECHECK_GRID) * _RECHECK_GRID
            claimed.follow_ups.append(jobs.chat_job(chat.id, jobs.RECHECK, at, at))
        rest_until = pace.opens_at(chat)
        end = Release(claim, again, rest_until if rest_until > self._db.clock() else 0)
        if not await release(self._db, end, [chat.write()], claimed.follow_ups) and made:
            await self._repair_late_write(chat.id, made)

    async def _read(self, claim: Claim, plan: Plan) -> tuple[ClaimedChat, list[Outgoing]]:
        db, id = self._db, int(claim.subject)
        stored, budget, pages, *games = await db.store.read(
            [Chat.key(id), bot_limit.KEY, Pages.key(id), *plan.keys]
        )
        self.capacity.limit.known = await db.decode(bot_limit.KEY, budget, Budget)
        chat = await db.decode(Chat.key(id), stored, Chat) or Chat(id)
        claimed = ClaimedChat(self._services, self.calls, chat, [], self.capacity.is_busy)
        claimed.pages = (await db.decode(Pages.key(id), pages, Pages) or Pages(id)).until
        if claim.lapsed or any(jobs.kind_of(job) == jobs.RECHECK for job in claim.jobs):
            self._paces[claimed.private].charge(chat, db.clock())
            chat.last_notice, chat.in_doubt = None, chat.in_doubt or claim.lapsed
            for game, live in chat.live.items():
                live.digest = 0
                claimed.follow_ups.append(jobs.chat_job(id, jobs.SCREEN, game, db.clock()))
        subjects = dict(zip(plan.keys, games, strict=True))
        await plan.read_for_cups(claimed, subjects)
        writes = plan.writes(claimed, subjects)
        for key in plan.damaged:
            await db.check(key)
        return claimed, writes

    def _wait_until(self, write: Outgoing, pace: Pace) -> float:
        spare = int(write.claimed.private and write.priority >= Priority.AWAITED)
        opens_at = max(write.not_before, pace.opens_at(write.claimed.chat, spare))
        if opens_at > self._db.clock() or self.capacity.has_room(write.priority):
            return opens_at
        return self.capacity.retry_at(write.priority)

    def _prepare(self, plan: Plan, write: Outgoing) -> bool:
        with plan.preparing(write.job):
            return write.prepare()
        return False

    async def _make(self, write: Outgoing, pace: Pace) -> Job | None:
        """Returns the job to try again with, if any."""
        chat, again = write.claimed.chat, None
        self.capacity.under_way += 1
        try:
            if retries.needs_a_working_link(write.attempts) and not await self._services.link.answers():
                return failures.without_a_link(write)
            await write.run()
        except Exception as error:
            again = failures.after_failure(write, error)
            if isinstance(error, RetryAfter):
                with contextlib.suppress(StoreDown):
                    await self.capacity.limit.note_refused(chat.id)
        else:
            self.capacity.limit.note_accepted()
            metrics.DELIVERY_LAG.labels(write.label).observe(self._db.clock() - write.job.at)
            chat.failures = 0
        finally:
            self.capacity.under_way -= 1
        pace.charge(chat, self._db.clock())
        chat.table_went_last = write.is_table and not again
        return again

    async def _repair_late_write(self, chat: int, write: Outgoing) -> None:
        """Our claim has passed on, so our write may have landed on top of a newer one. Nobody else knows."""
        now = self._db.clock()
        repairs = [jobs.chat_job(chat, jobs.RECHECK, "", now)]
        if isinstance(write, Redraw) and write.live.message:  # It is spared if it is the live one.
            repairs.append(jobs.chat_job(chat, jobs.DELETE, write.live.message, now))
        await retry_while_down(self._db, partial(self._db.store.commit, {}, jobs=repairs))
