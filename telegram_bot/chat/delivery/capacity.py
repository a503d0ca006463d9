"""Which writes must wait when the bot as a whole runs short of writes, connections or CPU."""

import asyncio
import math
from collections import defaultdict
from typing import NamedTuple

from telegram_bot.chat.delivery.bot_limit import BotLimit
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.services import Services
from telegram_bot.storage.lanes import AT_ONCE
from telegram_bot.token_bucket import TokenBucket

_MEASURE_EVERY = 0.25


class _Load(NamedTuple):
    lag: float = math.inf  # seconds by which the event loop runs late
    calls: float = math.inf  # under way
    drawings: float = math.inf  # under way, or waiting for a thread


class _Share(NamedTuple):
    """What the writes of one priority may use."""

    most_load: _Load
    spare: float  # the part of the bot's bucket that they leave for more urgent writes
    books_ahead: float  # seconds for which they wait, holding their lane, for their turn at that bucket
    retries_within: float  # seconds, after they found no room


_URGENT = _Share(_Load(), spare=0, books_ahead=4, retries_within=2)
_SHARES = {
    Priority.RESULT: _URGENT,
    Priority.PROMPT: _URGENT,
    Priority.AWAITED: _Share(
        _Load(lag=0.25, calls=0.8 * AT_ONCE), spare=0.4, books_ahead=0.3, retries_within=0.7
    ),
    Priority.ROUTINE: _Share(
        _Load(lag=0.06, calls=0.6 * AT_ONCE, drawings=4), spare=0.7, books_ahead=0, retries_within=1
    ),
    Priority.BACKGROUND: _Share(
        _Load(lag=0.03, calls=0.4 * AT_ONCE), spare=1, books_ahead=0, retries_within=20
    ),
}
_MOST_LOAD_FOR_DRAWING = _Load(lag=0.1, drawings=24)


class Capacity:
    def __init__(self, services: Services, calls: Calls) -> None:
        self._services, self._calls, self._clock = services, calls, services.db.clock
        self.limit = BotLimit(services)
        self.under_way = 0  # calls
        self._lag = 0.0
        self._background_full_at = 0.0
        self._last_retry_at = defaultdict[Priority, float](float)

    async def watch(self) -> None:
        """Measures how late the event loop runs, until it is cancelled."""
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _MEASURE_EVERY
            await asyncio.sleep(_MEASURE_EVERY)
            self._lag += (min(loop.time() - due, 0.5) - self._lag) / 4

    @property
    def can_draw(self) -> bool:
        """Whether there is CPU to spare for a picture that only one message will show."""
        return self._is_within(_MOST_LOAD_FOR_DRAWING)

    def has_room(self, priority: Priority) -> bool:
        share, now = _SHARES[priority], self._clock()
        if priority is Priority.BACKGROUND and self._background.opens_at(self._background_full_at) > now:
            return False
        return (
            self._is_within(share.most_load) and self.limit.opens_at(share.spare) <= now + share.books_ahead
        )

    async def take(self, priority: Priority) -> bool:
        """Counts one write. False if another worker has used the room meanwhile."""
        if priority is Priority.BACKGROUND:
            now, bucket = self._clock(), self._background
            if self._background_full_at < now - bucket.gap:
                # The bucket has stood unused, so the writes that were told to wait are no longer needed.
                self._last_retry_at[priority] = 0
            self._background_full_at = bucket.taken(self._background_full_at, now)
        share = _SHARES[priority]
        return await self.limit.take(share.spare, share.books_ahead)

    def retry_at(self, priority: Priority) -> float:
        """Writes that found no room come back one after another, no faster than they could be made."""
        now, gap = self._clock(), (self.limit.bucket or self._background).gap
        next_in_line = max(self._last_retry_at[priority], now + 0.2) + gap
        self._last_retry_at[priority] = min(next_in_line, now + _SHARES[priority].retries_within)
        return self._last_retry_at[priority]

    def _is_within(self, most: _Load) -> bool:
        return self._lag <= most.lag and self.under_way <= most.calls and self._calls.drawing <= most.drawings

    @property
    def _background(self) -> TokenBucket:
        """This worker's share of `BACKGROUND_RATE_PER_SEC`."""
        rate = self._services.settings.background_rate_per_sec / self._services.heartbeat.workers
        return TokenBucket(max(1, int(rate / 5)), 1 / rate)
