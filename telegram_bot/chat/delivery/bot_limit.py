"""Telegram's limit for the whole bot, if it has one: learned from 429s, and shared through the store."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from functools import partial

from telegram_bot.chat.delivery.address import Address
from telegram_bot.services import Services
from telegram_bot.storage.documents.chat import Budget
from telegram_bot.storage.unit_of_work import UnitOfWork
from telegram_bot.token_bucket import TokenBucket

log = logging.getLogger(__name__)

_ID = "bot"
KEY = Budget.key(_ID)
# The limit is the whole bot's if this many chats, and this many private ones, are refused in so many seconds.
_CHATS, _PRIVATE_CHATS, _WITHIN = 3, 2, 5
_WITHIN_ONCE_KNOWN = 15  # A refused prompt is late, so a steady trickle of refusals cuts the rate too.
_SETTLES_IN = 2  # Refusals this soon after a cut were on their way already.
_CUT, _DEEPEST_CUT = 0.9, 0.6
_REGAINED_AFTER, _FORGOTTEN_AFTER = 60, 180
_SLOWEST = 4  # writes a second


@dataclass(eq=False)
class _Booking:
    spare: float
    longest_wait: float
    at: float | None = None  # its turn, if it got one


class BotLimit:
    def __init__(self, services: Services) -> None:
        self._services, self._clock = services, services.db.clock
        self.known: Budget | None = None  # as last read
        self._refused_at: dict[Address, float] = {}
        self._accepted_at: deque[float] = deque(maxlen=1000)
        self._booking = asyncio.Lock()
        self._unbooked: list[_Booking] = []

    @property
    def bucket(self) -> TokenBucket | None:
        """The rate stays a little under the one that was refused, and then grows until there is no limit."""
        budget = self.known
        if not budget or (age := max(0, self._clock() - budget.cut_at)) > _FORGOTTEN_AFTER:
            return None
        rate = max(_SLOWEST, budget.refused_rate * (_CUT + (1 - _CUT) * (age / _REGAINED_AFTER) ** 3))
        return TokenBucket(max(4, round(rate / 5)), 1 / rate)

    def opens_at(self, spare: float) -> float:
        """When a write can be made that leaves this part of the bucket unused."""
        if not self.known or not (bucket := self.bucket):
            return 0
        return bucket.opens_at(self.known.full_at, spare * (bucket.burst - 1))

    async def take(self, spare: float, longest_wait: float) -> bool:
        """Books a write, and waits for its turn. With no limit, this asks nothing of the store."""
        if not self.bucket:
            return True
        self._unbooked.append(booking := _Booking(spare, longest_wait))
        async with self._booking:
            if booking in self._unbooked:
                await self._book_all()
        if booking.at is None:
            return False
        await asyncio.sleep(max(0, booking.at - self._clock()))
        return True

    def note_accepted(self) -> None:
        self._accepted_at.append(self._clock())

    async def note_refused(self, address: Address) -> None:
        """Groups alone prove nothing: an admin's slow mode refuses us too."""
        now, within = self._clock(), _WITHIN_ONCE_KNOWN if self.bucket else _WITHIN
        recent = {other: at for other, at in self._refused_at.items() if now - at < within} | {address: now}
        self._refused_at = recent
        if len(recent) >= _CHATS and sum(other.is_private for other in recent) >= _PRIVATE_CHATS:
            self._refused_at = {}
            await self._services.db.transact(self._cut)

    async def _book_all(self) -> None:
        """In one commit, the most urgent first. With a commit each, a slow store would set the pace."""
        bookings, self._unbooked = sorted(self._unbooked, key=lambda booking: booking.spare), []
        turns = await self._services.db.transact(partial(self._book, bookings))
        for booking, at in zip(bookings, turns, strict=True):
            booking.at = at

    async def _book(self, bookings: list[_Booking], uow: UnitOfWork) -> list[float | None]:
        self.known = await uow.find(Budget, _ID)
        return [self._take_turn(booking, uow.now) for booking in bookings]

    def _take_turn(self, booking: _Booking, now: float) -> float | None:
        if (at := self.opens_at(booking.spare)) > now + booking.longest_wait:
            return None
        if self.known and (bucket := self.bucket):
            self.known.full_at = bucket.taken(self.known.full_at, now)
        return at

    async def _cut(self, uow: UnitOfWork) -> None:
        self.known = budget = await uow.get(Budget, _ID)
        if uow.now - budget.cut_at < _SETTLES_IN:
            return
        taken = sum(uow.now - at < 1 for at in self._accepted_at) * self._services.heartbeat.workers
        if bucket := self.bucket:
            # The first estimate may have come from a burst. But `taken` is only a guess from our own writes,
            # of which there may have been none in the last second.
            rate = min(1 / bucket.gap, max(taken, _DEEPEST_CUT / bucket.gap))
        else:
            rate = max(_SLOWEST, _CUT * taken)
            uow.afterwards(partial(log.warning, "Telegram limits the whole bot: prompts now go first"))
        budget.refused_rate, budget.cut_at, budget.full_at = rate, uow.now, uow.now + 0.5
