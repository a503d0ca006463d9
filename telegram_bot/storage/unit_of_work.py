"""One atomic change to the store. If another commit gets in first, the work is run again."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, TypeVar

from telegram_bot.storage.documents.format import Document, decode, encode
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.port import Job, Store, StoreDown, Write

D = TypeVar("D", bound=Document)
T = TypeVar("T")

_ATTEMPTS = 60


@dataclass
class Database:
    """A store, with the clock by which its jobs fall due."""

    store: Store
    clock: Callable[[], float] = time.time
    random: Random = field(default_factory=SystemRandom)
    new_work: asyncio.Event = field(default_factory=asyncio.Event)  # set when this worker has added a job

    async def transact(self, work: Callable[["UnitOfWork"], Awaitable[T]]) -> T:
        for attempt in range(_ATTEMPTS):
            uow = UnitOfWork(self)
            result = await work(uow)
            if await uow.commit():
                return result
            await asyncio.sleep(self.random.uniform(0, 0.002 * attempt))
        raise StoreDown("other commits kept getting in first")


class UnitOfWork:
    """Documents got from here are changed in place. The commit writes those that differ."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.now = round(db.clock(), 3)
        self._found: dict[str, bytes | None] = {}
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
        key = kind.key(id)
        if kind_of(key) is not kind:
            return None
        if key not in self._open:
            await self.fetch(key)
            data = self._found[key]
            self._open[key] = decode(data, kind) if data else None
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

    def schedule(self, job: Job) -> None:
        earlier = self._jobs.get((job.lane, job.name), job)
        self._jobs[job.lane, job.name] = job._replace(at=min(job.at, earlier.at))

    def afterwards(self, effect: Callable[[], object]) -> None:
        """For logs and metrics, which must not count an attempt that is run again."""
        self._afterwards.append(effect)

    async def commit(self) -> bool:
        writes = []
        for key, document in self._open.items():
            write = document.write() if document else Write(key, None)
            if _differs(document, write.value, self._blank.get(key, self._found.get(key))):
                writes.append(write)
        if writes or self._jobs:
            if not await self._db.store.commit(self._found, writes, list(self._jobs.values())):
                return False
            if self._jobs:
                self._db.new_work.set()
        for effect in self._afterwards:
            effect()
        return True


def _differs(document: Document | None, new: bytes | None, old: bytes | None) -> bool:
    if document and new and old and new != old and len(new) == len(old):
        # The order in which a set is written varies from process to process.
        return document != decode(old, type(document))
    return new != old
