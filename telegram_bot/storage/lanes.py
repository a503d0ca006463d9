"""The worker's loop: claim the lanes that are due, and hand each to whoever serves its kind."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

from telegram_bot.monitoring import metrics
from telegram_bot.storage.port import Claim, Job, Release, StoreDown, Write
from telegram_bot.storage.unit_of_work import Database

log = logging.getLogger(__name__)

LEASE = 8.5  # With the poll below, a dead worker's lanes pass on within ten seconds.
_POLL = 0.5  # for work that another worker has left; our own commits wake us at once
_BUSY_POLL = 0.05  # One look serves all the lanes that were released or fell due in this time.
_AT_ONCE = 128
_RETRY = 0.25

Server = Callable[[Claim], Awaitable[None]]


async def serve_lanes(db: Database, servers: Mapping[str, Server], stop: asyncio.Event) -> None:
    """Runs until `stop` is set, and then finishes what it has claimed. `servers` go by the lane's prefix."""
    running: set[asyncio.Task[None]] = set()
    store_is_up = True
    tokens = itertools.count(db.random.getrandbits(64))

    def finished(task: asyncio.Task[None]) -> None:
        if len(running) >= _AT_ONCE:
            db.new_work.set()
        running.discard(task)

    async with asyncio.TaskGroup() as tasks:
        while not stop.is_set():
            db.new_work.clear()
            now, next_at, was_busy = db.clock(), None, bool(running)
            try:
                if room := _AT_ONCE - len(running):
                    claims, next_at = await db.store.claim(now, now + LEASE, f"{next(tokens):x}", room)
                    for claim in claims:
                        running.add(task := tasks.create_task(_serve(servers, claim)))
                        task.add_done_callback(finished)
                store_is_up = True
            except StoreDown as error:
                metrics.ERRORS.labels("store").inc()
                if store_is_up:
                    log.error("the store is down: %s", error)
                store_is_up = False
            pause = _POLL if next_at is None else min(_POLL, max(_BUSY_POLL, next_at - db.clock()))
            if store_is_up and (was_busy or running):  # A lane may be due again as soon as it is released.
                pause = _BUSY_POLL
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await db.new_work.wait()


async def release(db: Database, end: Release, writes: Sequence[Write] = (), jobs: Sequence[Job] = ()) -> bool:
    """End a claim, waiting out a short outage so its work isn't done twice. False if it has passed on."""
    return await retry_while_down(db, partial(db.store.commit, {}, writes, jobs, end), end.claim.until)


async def retry_while_down(db: Database, commit: Callable[[], Awaitable[bool]], until: float) -> bool:
    """Try a commit that is safe to repeat, for as long as the store is down or until that moment."""
    while True:
        try:
            return await commit()
        except StoreDown:
            if db.clock() > until:
                raise
            await asyncio.sleep(_RETRY)


async def _serve(servers: Mapping[str, Server], claim: Claim) -> None:
    """Whatever goes wrong, the claim lapses and its jobs are tried again."""
    try:
        await servers[claim.lane.partition(":")[0]](claim)
    except StoreDown as error:
        metrics.ERRORS.labels("store").inc()
        log.warning("%s: %s", claim.lane, error)
    except Exception:
        metrics.ERRORS.labels("bug").inc()
        log.exception("%s failed", claim.lane)
