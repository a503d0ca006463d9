"""When a write may be made."""

import asyncio
import math
from dataclasses import dataclass

from telegram_bot.change import Change, transact
from telegram_bot.documents.chat import Background, Chat
from telegram_bot.settings import Settings
from telegram_bot.world import World

_MINUTE_WITH_MARGIN = 62
_SHARE = 0.1  # seconds of the background budget that a worker takes at a time


@dataclass(frozen=True)
class Pace:
    """A bucket of `burst` writes that gains one every `gap` seconds, so that no minute holds too many."""

    burst: int
    gap: float

    @classmethod
    def of(cls, settings: Settings, private: bool) -> "Pace":
        rate = settings.chat_rate_per_min if private else settings.group_rate_per_min
        burst = max(1, int(rate / 30 if private else rate * 3 / 20))
        return cls(burst, _MINUTE_WITH_MARGIN / (int(rate) + 1 - burst))

    def opens_at(self, chat: Chat, spare: int = 0) -> float:
        """When the chat can take a write and still have `spare` left."""
        return max(chat.held_until, chat.full_at - max(0, self.burst - 1 - spare) * self.gap)

    def charge(self, chat: Chat, now: float) -> None:
        """Call it when the write has ended: Telegram counted it no later than that."""
        chat.full_at = max(chat.full_at, now) + self.gap


class BackgroundBudget:
    """Hands out evenly spaced moments, from stretches of time that this worker has booked in the store."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._gap = 1 / world.settings.background_rate_per_sec
        self._next = self._end = 0.0
        self._booking = asyncio.Lock()

    async def slot(self) -> float:
        async with self._booking:
            self._next = max(self._next, self._world.clock())
            if self._next + self._gap * 0.99 > self._end:
                self._next, self._end = await transact(self._world, self._book)
            self._next += self._gap
            return self._next - self._gap

    async def _book(self, change: Change) -> tuple[float, float]:
        budget = await change.get(Background, "background")
        start = max(budget.free_at, change.now)
        budget.free_at = start + math.ceil(_SHARE / self._gap) * self._gap
        return start, budget.free_at
