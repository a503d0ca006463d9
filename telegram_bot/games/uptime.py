"""Finding outages: the times at which no worker could reach both Telegram and the store."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from core.table.clock import Tick
from telegram_bot.storage.documents.format import decode
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

_REPORT_EVERY, _RETRY_EVERY = 4, 1
_OUTAGE_AFTER = 7  # seconds without a report
_KEPT = 50
_ID = Uptime().id


async def keep_reporting(db: Database, link_is_up: Callable[[], Awaitable[bool]]) -> None:
    """Runs until it is cancelled."""
    while True:
        asked_at, pause = db.clock(), _RETRY_EVERY
        with contextlib.suppress(StoreDown):
            if await link_is_up():
                await db.transact(lambda uow, asked_at=asked_at: _report(uow, asked_at))  # type: ignore[misc]
                pause = _REPORT_EVERY
        await asyncio.sleep(pause)


async def tick_now(db: Database) -> Tick:
    """Read outside the tick's own transaction, which would otherwise conflict with every report."""
    (stored,) = await db.store.read([Uptime.key(_ID)])
    uptime = decode(stored, Uptime) if stored else Uptime()
    return Tick(uptime.outages, in_outage=db.clock() - uptime.heard_at > _OUTAGE_AFTER)


async def _report(uow: UnitOfWork, asked_at: float) -> None:
    """The time that Telegram took to answer is no outage."""
    uptime = await uow.get(Uptime, _ID)
    if asked_at - uptime.heard_at > _OUTAGE_AFTER:
        uptime.outages = [*uptime.outages, (uptime.heard_at, uow.now)][-_KEPT:]
    uptime.heard_at = max(uptime.heard_at, uow.now)
