"""When a write may be made."""

import asyncio
import math
from dataclasses import dataclass

from telegram_bot.chat.services import Services
from telegram_bot.chat.token_bucket import TokenBucket
from telegram_bot.settings import Settings
from telegram_bot.storage.documents.chat import Background, Chat
from telegram_bot.storage.unit_of_work import UnitOfWork

_MINUTE_WITH_MARGIN = 62
_SHARE = 0.1  # seconds of the background budget that a worker takes at a time


@dataclass(frozen=True)
class Pace:
    """A chat's budget: a bucket that is so small and so slow that no minute holds too many writes."""

    bucket: TokenBucket

    @classmethod
    def of(cls, settings: Settings, private: bool) -> "Pace":
        rate = settings.chat_rate_per_min if private else settings.group_rate_per_min
        burst = max(1, int(rate / 30 if private else rate * 3 / 20))
        return cls(TokenBucket(burst, _MINUTE_WITH_MARGIN / (int(rate) + 1 - burst)))

    def opens_at(self, chat: Chat, spare: int = 0) -> float:
        """When the chat can take a write and still have `spare` left."""
        return max(chat.held_until, self.bucket.opens_at(chat.full_at, spare))

    def charge(self, chat: Chat, now: float) -> None:
        """Call it when the write has ended: Telegram counted it no later than that."""
        chat.full_at = self.bucket.taken(chat.full_at, now)


class BackgroundBudget:
    """Hands out evenly spaced moments, from stretches of time that this worker has booked in the store."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._gap = 1 / services.settings.background_rate_per_sec
        self._next = self._end = 0.0
        self._booking = asyncio.Lock()

    async def slot(self) -> float:
        async with self._booking:
            self._next = max(self._next, self._services.db.clock())
            if self._next + self._gap * 0.99 > self._end:
                self._next, self._end = await self._services.db.transact(self._book)
            self._next += self._gap
            return self._next - self._gap

    async def _book(self, uow: UnitOfWork) -> tuple[float, float]:
        budget = await uow.get(Background, "background")
        start = max(budget.free_at, uow.now)
        budget.free_at = start + math.ceil(_SHARE / self._gap) * self._gap
        return start, budget.free_at
