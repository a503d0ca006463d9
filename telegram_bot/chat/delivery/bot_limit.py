"""Telegram's limit for the whole bot, if it has one: learned from 429s, and shared through the store."""

import asyncio
import logging
from collections import deque
from functools import partial

from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.chat.services import Services
from telegram_bot.chat.token_bucket import TokenBucket
from telegram_bot.storage.documents.chat import Budget, is_private
from telegram_bot.storage.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

_ID = "bot"
KEY = Budget.key(_ID)
_CHATS, _WITHIN = 3, 5  # So many refused chats in so many seconds show a limit that is no one chat's.
_SETTLES_IN = 2  # Refusals this soon after a cut were on their way already.
_CUT = 0.85
_REGAINED_AFTER, _FORGOTTEN_AFTER = 60, 180
_SLOWEST = 4  # writes a second
_LONGEST_QUEUE = 4  # seconds for which prompts and results book ahead
# The share of the bucket that a write must leave for more urgent ones.
_SPARE = {Priority.AWAITED: 0.4, Priority.ROUTINE: 0.7, Priority.BACKGROUND: 1}


class BotLimit:
    def __init__(self, services: Services) -> None:
        self._services, self._clock = services, services.db.clock
        self.known: Budget | None = None  # as last read
        self._refused: dict[int, float] = {}
        self._accepted: deque[float] = deque(maxlen=1000)
        self._booking = asyncio.Lock()

    def bucket(self, budget: Budget | None) -> TokenBucket | None:
        """The rate stays a little under the one that was refused, and then grows until there is no limit."""
        if not budget or (age := max(0, self._clock() - budget.cut_at)) > _FORGOTTEN_AFTER:
            return None
        rate = max(_SLOWEST, budget.refused_rate * (_CUT + (1 - _CUT) * (age / _REGAINED_AFTER) ** 3))
        return TokenBucket(max(4, round(rate / 5)), 1 / rate)

    def has_room(self, priority: Priority) -> bool:
        return self._opens_at(self.known, priority) <= self._clock() + _patience(priority)

    async def take(self, priority: Priority) -> bool:
        """Prompts and results wait here for their turn. With no limit, this asks nothing of the store."""
        if not self.bucket(self.known):
            return True
        async with self._booking:
            at = await self._services.db.transact(partial(self._book, priority))
        if at is not None:
            await asyncio.sleep(max(0, at - self._clock()))
        return at is not None

    def note_accepted(self) -> None:
        self._accepted.append(self._clock())

    async def note_refused(self, chat: int) -> None:
        """Groups alone prove nothing: an admin's slow mode refuses us too."""
        now = self._clock()
        self._refused = {id: at for id, at in self._refused.items() if now - at < _WITHIN} | {chat: now}
        if len(self._refused) >= _CHATS and sum(map(is_private, self._refused)) >= _CHATS - 1:
            self._refused = {}
            await self._services.db.transact(self._cut)

    def _opens_at(self, budget: Budget | None, priority: Priority) -> float:
        if not budget or not (bucket := self.bucket(budget)):
            return 0
        return bucket.opens_at(budget.full_at, _SPARE.get(priority, 0) * (bucket.burst - 1))

    async def _book(self, priority: Priority, uow: UnitOfWork) -> float | None:
        self.known = budget = await uow.find(Budget, _ID)
        if (at := self._opens_at(budget, priority)) > uow.now + _patience(priority):
            return None
        if budget and (bucket := self.bucket(budget)):
            budget.full_at = bucket.taken(budget.full_at, uow.now)
        return at

    async def _cut(self, uow: UnitOfWork) -> None:
        self.known = budget = await uow.get(Budget, _ID)
        if uow.now - budget.cut_at < _SETTLES_IN:
            return
        if bucket := self.bucket(budget):
            rate = 1 / bucket.gap
        else:
            rate = _CUT * sum(uow.now - at < 1 for at in self._accepted) * self._services.heartbeat.workers
            uow.afterwards(partial(log.warning, "Telegram limits the whole bot: prompts now go first"))
        budget.refused_rate, budget.cut_at, budget.full_at = rate, uow.now, uow.now + 0.5


def _patience(priority: Priority) -> float:
    return 0 if priority in _SPARE else _LONGEST_QUEUE
