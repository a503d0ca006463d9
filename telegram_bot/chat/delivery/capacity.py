"""Which writes must wait when something runs short: Telegram's limits, the connections or the CPU."""

import asyncio
import math
from collections import defaultdict

from telegram_bot.chat.delivery.bot_limit import BotLimit
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.chat.services import Services
from telegram_bot.chat.token_bucket import TokenBucket
from telegram_bot.storage.lanes import AT_ONCE

_LOOK_EVERY = 0.25
# A write waits while the event loop runs this many seconds late, or while so many calls are under way.
_MOST_LAG = {Priority.AWAITED: 0.25, Priority.ROUTINE: 0.06, Priority.BACKGROUND: 0.03}
_MOST_CALLS = {
    Priority.AWAITED: AT_ONCE * 0.8,
    Priority.ROUTINE: AT_ONCE * 0.6,
    Priority.BACKGROUND: AT_ONCE * 0.4,
}
_MOST_LAG_FOR_DRAWING = 0.1
_MOST_DRAWING, _MOST_DRAWING_FOR_A_TABLE = 24, 4
_LONGEST_WAIT = {Priority.ROUTINE: 5, Priority.BACKGROUND: 20}


class Capacity:
    def __init__(self, services: Services, calls: Calls) -> None:
        self._calls = calls
        self._services, self._clock = services, services.db.clock
        self.limit = BotLimit(services)
        self.under_way = 0  # calls
        self._lag = 0.0
        self._background_full_at = 0.0
        self._queue_ends = defaultdict[Priority, float](float)

    async def watch(self) -> None:
        """Measures how late the event loop runs, until it is cancelled."""
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _LOOK_EVERY
            await asyncio.sleep(_LOOK_EVERY)
            self._lag += (min(loop.time() - due, 0.5) - self._lag) / 4

    @property
    def is_busy(self) -> bool:
        return self._lag > _MOST_LAG_FOR_DRAWING or self._calls.drawing > _MOST_DRAWING

    def has_room(self, priority: Priority) -> bool:
        if self._lag > _MOST_LAG.get(priority, math.inf) or self.under_way > _MOST_CALLS.get(
            priority, math.inf
        ):
            return False
        if (
            priority is Priority.BACKGROUND
            and self._background.opens_at(self._background_full_at) > self._clock()
        ):
            return False
        if priority is Priority.ROUTINE and self._calls.drawing > _MOST_DRAWING_FOR_A_TABLE:
            return False
        return self.limit.has_room(priority)

    async def take(self, priority: Priority) -> bool:
        if priority is Priority.BACKGROUND:
            now, bucket = self._clock(), self._background
            if self._background_full_at < now - bucket.gap:  # Later moves have overtaken those in the queue.
                self._queue_ends[priority] = 0
            self._background_full_at = bucket.taken(self._background_full_at, now)
        return await self.limit.take(priority)

    def retry_at(self, priority: Priority) -> float:
        """Writes that found no room come back one after another, no faster than they could be made."""
        now, gap = self._clock(), (self.limit.bucket(self.limit.known) or self._background).gap
        latest = now + _LONGEST_WAIT.get(priority, 2)
        self._queue_ends[priority] = min(max(self._queue_ends[priority], now + 0.2) + gap, latest)
        return self._queue_ends[priority]

    @property
    def _background(self) -> TokenBucket:
        """This worker's share of `BACKGROUND_RATE_PER_SEC`."""
        rate = self._services.settings.background_rate_per_sec / self._services.heartbeat.workers
        return TokenBucket(max(1, int(rate / 5)), 1 / rate)
