"""Serves one claimed lane, whatever its address: makes the most urgent write that there is room for.

A claim makes one write at most. So a worker that dies has spent no more than its successor assumes.
"""

import contextlib
import math
from functools import partial

from telegram.error import RetryAfter

from telegram_bot.chat.delivery import bot_limit, failures, jobs, retries
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.capacity import Capacity
from telegram_bot.chat.delivery.claimed import Claimed
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.chat.delivery.outgoing import Outgoing
from telegram_bot.chat.delivery.pace import Pace
from telegram_bot.chat.delivery.planning import PLANS, Plan
from telegram_bot.chat.delivery.redraw import Redraw
from telegram_bot.monitoring import metrics
from telegram_bot.services import Services
from telegram_bot.storage.documents.chat import Budget
from telegram_bot.storage.lanes import release, retry_while_down
from telegram_bot.storage.port import Claim, Job, Release, StoreDown

_RECHECK_AFTER = 30  # By then a call that we gave up on has arrived, if it ever will.
_RECHECK_GRID = 5


class Sender:
    def __init__(self, services: Services) -> None:
        self._services, self._db = services, services.db
        self._calls = Calls(services)
        self.capacity = Capacity(services, self._calls)

    async def serve(self, claim: Claim) -> None:
        plan = PLANS[claim.lane.partition(":")[0]](self._db, claim)
        claimed = await self._open(claim, plan)
        chat, pace = claimed.chat, claimed.address.pace(self._services.settings)
        if claim.lapsed or any(jobs.kind_of(job) == jobs.RECHECK for job in claim.jobs):
            pace.charge(chat, self._db.clock())  # for a write that we may not know of
            self._forget_what_is_shown(claimed)
            chat.in_doubt = chat.in_doubt or claim.lapsed
        made = await self._make_one(claim, plan, await plan.writes(claimed), pace)
        unfinished = {job.name for job in plan.later}
        for job in claim.jobs:
            if job.name not in unfinished:
                chat.attempts.pop(job.name, None)
        if chat.in_doubt and not chat.failures:
            self._schedule_recheck(claimed)
        rest_until = pace.opens_at(chat)
        end = Release(claim, plan.later, rest_until if rest_until > self._db.clock() else 0)
        if not await release(self._db, end, [plan.saved(claimed)], claimed.follow_ups) and made:
            await self._repair_late_write(made)

    async def _open(self, claim: Claim, plan: Plan) -> Claimed:
        keys = [bot_limit.KEY, *plan.keys]
        stored = dict(zip(keys, await self._db.store.read(keys), strict=True))
        self.capacity.limit.known = await self._db.decode(bot_limit.KEY, stored[bot_limit.KEY], Budget)
        address, chat = await plan.open(stored)
        return Claimed(self._services, self._calls, self.capacity, claim.lane, address, chat)

    async def _make_one(
        self, claim: Claim, plan: Plan, writes: list[Outgoing], pace: Pace
    ) -> Outgoing | None:
        """Returns the write that was tried, if any. The jobs that are left over go to `plan.later`."""
        made = None
        for write in writes:
            if made or self._db.clock() > claim.until - 1:
                plan.later.append(write.job)
            elif (wait_until := self._wait_until(write, pace)) > self._db.clock():
                # If the whole lane rests that long anyway, the job keeps its time, and so its place in line.
                lane_rests = wait_until <= pace.opens_at(write.claimed.chat)
                plan.later.append(write.job if lane_rests else write.job._replace(at=wait_until))
            elif not self._prepare(plan, write):
                continue
            elif not await self.capacity.take(write.priority):
                plan.later.append(write.job._replace(at=self.capacity.retry_at(write.priority)))
            else:
                made = write
                if retry := await self._make(write, pace):
                    plan.later.append(retry)
        return made

    def _wait_until(self, write: Outgoing, pace: Pace) -> float:
        leaves_room_for_a_prompt = write.claimed.address.is_private and write.priority >= Priority.AWAITED
        spare = 1 if leaves_room_for_a_prompt else 0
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
        chat, retry = write.claimed.chat, None
        self.capacity.under_way += 1
        try:
            if retries.needs_a_working_link(write.attempts) and not await self._services.link.answers():
                return failures.without_a_link(write)
            await write.run()
        except Exception as error:
            retry = failures.after_failure(write, error)
            if isinstance(error, RetryAfter):
                with contextlib.suppress(StoreDown):
                    await self.capacity.limit.note_refused(write.claimed.address)
        else:
            self.capacity.limit.note_accepted()
            metrics.DELIVERY_LAG.labels(write.label).observe(self._db.clock() - write.job.at)
            chat.failures = 0
        finally:
            self.capacity.under_way -= 1
        if write.is_paced:
            pace.charge(chat, self._db.clock())
        chat.table_went_last = write.is_table and not retry
        return retry

    def _forget_what_is_shown(self, claimed: Claimed) -> None:
        claimed.chat.last_notice = None
        for id, live in claimed.chat.live.items():
            live.digest = 0
            claimed.follow_ups.append(claimed.job(jobs.SCREEN, id, self._db.clock()))

    def _schedule_recheck(self, claimed: Claimed) -> None:
        claimed.chat.in_doubt = False
        # The job is named by its time, or it would merge with an earlier one and come too soon.
        at = math.ceil((claimed.now + _RECHECK_AFTER) / _RECHECK_GRID) * _RECHECK_GRID
        claimed.follow_ups.append(claimed.job(jobs.RECHECK, at, at))

    async def _repair_late_write(self, write: Outgoing) -> None:
        """Our claim has passed on, so our write may have landed on top of a newer one. Nobody else knows."""
        claimed, now = write.claimed, self._db.clock()
        repairs = [claimed.job(jobs.RECHECK, "", now)]
        if isinstance(write, Redraw) and write.live.message:  # It is spared if it is the live one.
            repairs.append(claimed.job(jobs.DELETE, write.live.message, now))
        await retry_while_down(self._db, partial(self._db.store.commit, {}, jobs=repairs))
