"""Finding outages: the times at which no worker could reach both Telegram and the store."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial

from core.table.clock import Tick
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

_REPORT_EVERY, _RETRY_EVERY = 4, 1
_OUTAGE_AFTER = 7  # seconds without a report
_WORKER_IS_GONE_AFTER = 20
_KEPT = 50
NOTES_WITHIN = 2 * _REPORT_EVERY + 2  # A running worker writes at least this often.


class Heartbeat:
    """Each beat also tells this worker of the others, and of their time."""

    def __init__(self, db: Database, link_is_up: Callable[[], Awaitable[bool]]) -> None:
        self._db, self._link_is_up = db, link_is_up
        self._name = f"{db.random.getrandbits(32):x}"
        self._known = Uptime()

    @property
    def workers(self) -> int:
        return len(self._known.workers) or 1

    def tick(self) -> Tick:
        """An outage that ended since our last beat is missing here, but then it still seems to go on."""
        return Tick(self._known.outages, self._db.clock() - self._known.heard_at > _OUTAGE_AFTER)

    async def run(self) -> None:
        """Until it is cancelled."""
        steady = asyncio.get_running_loop().time  # A step of the clock must not pass for a slow answer.
        while True:
            asked_at, pause = steady(), _RETRY_EVERY
            with contextlib.suppress(StoreDown):
                is_up = await self._ask_the_link()
                await self.beat(steady() - asked_at if is_up else None)
                pause = _REPORT_EVERY if is_up else _RETRY_EVERY
            await asyncio.sleep(pause)

    async def _ask_the_link(self) -> bool:
        """A worker that waits for Telegram still notes that it is there, or a restore could miss it."""
        noting = asyncio.create_task(self._note_meanwhile())
        try:
            return await self._link_is_up()
        finally:
            noting.cancel()

    async def _note_meanwhile(self) -> None:
        while True:
            await asyncio.sleep(_REPORT_EVERY)
            with contextlib.suppress(StoreDown):
                await self.beat()

    async def sign_off(self) -> None:
        async def leave(uow: UnitOfWork) -> None:
            (await uow.get(Uptime, self._known.id)).workers.pop(self._name, None)

        with contextlib.suppress(StoreDown):
            await self._db.transact(leave)

    async def beat(self, answered_in: float | None = None) -> None:
        self._known = await self._db.transact(partial(self._report, answered_in))

    async def _report(self, answered_in: float | None, uow: UnitOfWork) -> Uptime:
        uptime = await uow.get(Uptime, self._known.id)
        self._db.clock.catch_up(max([uptime.heard_at, *uptime.workers.values()]))
        now = self._db.clock.rounded()
        alive = {name: at for name, at in uptime.workers.items() if now - at < _WORKER_IS_GONE_AFTER}
        uptime.workers = alive | {self._name: now}
        if answered_in is not None:  # The time that Telegram took to answer is no outage.
            if now - answered_in - uptime.heard_at > _OUTAGE_AFTER:
                uptime.outages = [*uptime.outages, (uptime.heard_at, now)][-_KEPT:]
            uptime.heard_at = max(uptime.heard_at, now)
        return uptime
