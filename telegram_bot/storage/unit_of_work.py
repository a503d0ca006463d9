"""One atomic change to the store. If another commit gets in first, the work is run again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from typing import Any, TypeVar

from telegram_bot.monitoring import metrics
from telegram_bot.storage.alarm import Alarm
from telegram_bot.storage.clock import Clock
from telegram_bot.storage.documents import damaged
from telegram_bot.storage.documents.format import Document, Unreadable, decode, encode
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.port import Job, Store, StoreDown, Write

log = logging.getLogger(__name__)

D = TypeVar("D", bound=Document)
T = TypeVar("T")

_ATTEMPTS = 60


class Unusable(Exception):
    """A document that can be read makes no sense. It is set aside, and the work is run again without it."""

    def __init__(self, key: str, why: str) -> None:
        self.key, self.why = key, why


@dataclass
class Database:
    """A store, with the clock by which its jobs fall due."""

    store: Store
    clock: Clock = field(default_factory=Clock)
    random: Random = field(default_factory=SystemRandom)
    alarm: Alarm = field(default_factory=Alarm)  # wakes this worker's loop

    def wake_at(self, moment: float | None) -> None:
        if moment is not None:
            self.alarm.set(moment - self.clock())

    async def transact(self, work: Callable[["UnitOfWork"], Awaitable[T]]) -> T:
        for attempt in range(_ATTEMPTS):
            uow = UnitOfWork(self)
            try:
                result = await work(uow)
            except Unusable as error:
                uow.undo()
                uow.set_aside(error.key, error.why)
                await uow.commit()
                continue
            if await uow.commit():
                return result
            await asyncio.sleep(self.random.uniform(0, 0.002 * attempt))
        raise StoreDown("other commits kept getting in first")

    async def decode(self, key: str, data: bytes | None, kind: type[D]) -> D | None:
        """For what was read outside a unit of work."""
        try:
            return decode(data, kind) if data else None
        except Unreadable:
            await self.check(key)
            return None

    async def check(self, key: str) -> None:
        """Set the document aside if it is damaged."""
        if kind := kind_of(key):
            await self.transact(lambda uow: uow.find(kind, key.partition(":")[2]))


class UnitOfWork:
    """Documents got from here are changed in place. The commit writes those that differ."""

    def __init__(self, db: Database) -> None:
        self._db, self.random = db, db.random
        self.now = db.clock.rounded()
        self.wall_time = self.now - db.clock.ahead  # for the calendar
        self._found: dict[str, bytes | None] = {}
        self._damaged: dict[str, str] = {}  # why, by key
        self.undo()

    def undo(self) -> None:
        """Forget all that was changed so far."""
        self._open: dict[str, Document | None] = {}
        self._blank: dict[str, bytes] = {}
        self._jobs: dict[tuple[str, str], Job] = {}
        self._afterwards: list[Callable[[], object]] = []

    async def fetch(self, *keys: str) -> None:
        """Read several documents in one round trip, ahead of their use."""
        if missing := [key for key in keys if key not in self._found]:
            self._found.update(zip(missing, await self._db.store.read(missing), strict=True))

    async def find(self, kind: type[D], id: object) -> D | None:
        """None too if the key holds a sibling of this kind, such as a cup in place of a table."""
        key = kind.key(id)
        if key not in self._open:
            await self.fetch(key)
            try:
                self._open[key] = decode(data, kind_of(key) or kind) if (data := self._found[key]) else None
            except Unreadable as error:
                self.set_aside(key, str(error))
        document = self._open[key]
        return document if isinstance(document, kind) else None

    async def get(self, kind: type[D], id: Any) -> D:
        """The document, or a blank one, which is stored only if it is then changed."""
        if document := await self.find(kind, id):
            return document
        document = self.add(kind(id))
        if self._found[kind.key(id)] is None:
            self._blank[kind.key(id)] = encode(document)
        return document

    def add(self, document: D) -> D:
        self._open[document.key(document.id)] = document
        return document

    def delete(self, document: Document) -> None:
        self._open[document.key(document.id)] = None

    def set_aside(self, key: str, why: str) -> None:
        """From now on there is no such document. `undo` leaves this as it is."""
        self._open[key], self._damaged[key] = None, why

    def schedule(self, job: Job) -> None:
        earlier = self._jobs.get((job.lane, job.name), job)
        self._jobs[job.lane, job.name] = job._replace(at=min(job.at, earlier.at))

    def afterwards(self, effect: Callable[[], object]) -> None:
        """For logs and metrics, which must not count an attempt that is run again."""
        self._afterwards.append(effect)

    async def commit(self) -> bool:
        for key, why in self._damaged.items():
            self._open.setdefault(key, None)
            self.add(damaged.Damaged(key, self.now, why, self._found[key] or b""))
            self.schedule(Job(f"{damaged.LANE}:{key}", "tell", self.now))
            self.afterwards(metrics.ERRORS.labels("damaged").inc)
            self.afterwards(
                partial(log.error, "%s is damaged (%s), and is kept as damaged:%s", key, why, key)
            )
        writes = []
        for key, document in self._open.items():
            write, old = document.write() if document else Write(key, None), self._found.get(key)
            if key in self._damaged or _differs(document, write.value, self._blank.get(key, old)):
                writes.append(write)
        if any(job.at <= self.now for job in self._jobs.values()):
            self._db.alarm.set()  # The claim then follows the commit in the same round trip.
        if writes or self._jobs:
            if not await self._db.store.commit(self._found, writes, list(self._jobs.values())):
                return False
            if self._jobs:
                self._db.wake_at(self._db.store.next_due)
        for effect in self._afterwards:
            effect()
        return True


def _differs(document: Document | None, new: bytes | None, old: bytes | None) -> bool:
    if document and new and old and new != old and len(new) == len(old):
        # The order in which a set is written varies from process to process.
        return document != decode(old, type(document))
    return new != old
