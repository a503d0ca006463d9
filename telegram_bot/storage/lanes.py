"""The worker's loop: claim the lanes that are due, hand each to its server, and renew the claims."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import lru_cache, partial

from telegram_bot.monitoring import metrics
from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.port import Claim, Job, Release, StoreDown, Write
from telegram_bot.storage.unit_of_work import Database

log = logging.getLogger(__name__)

LEASE = 8.5  # A dead worker's lanes pass on within ten seconds.
AT_ONCE = 256
WAIT_FOR_NEWER = 5
_RENEW_AFTER = 2
_POLL = 1  # for work that another worker has left; our own commits set the alarm
_RETRY, _RETRY_FOR = 0.25, 60
_LONGEST_CLAIM = 180
_FAILING_JOB_ENDS_AFTER = 60 * 60

Server = Callable[[Claim], Awaitable[None]]


async def serve_lanes(db: Database, servers: Mapping[str, Server], stop: asyncio.Event) -> None:
    """Runs until `stop` is set, and then finishes what it has claimed. `servers` go by the lane's prefix."""
    held: dict[asyncio.Task[None], Claim] = {}
    store_is_up = True
    tokens = itertools.count(db.random.getrandbits(64))

    def finished(task: asyncio.Task[None]) -> None:
        if len(held) >= AT_ONCE or stop.is_set():
            db.alarm.set()
        del held[task]

    async with asyncio.TaskGroup() as tasks:
        while held or not stop.is_set():
            try:
                await _renew(db, held)
                if not stop.is_set() and (room := AT_ONCE - len(held)):
                    now = db.clock()
                    claims, next_at = await db.store.claim(now, now + LEASE, f"{next(tokens):x}", room)
                    for claim in claims:
                        held[task := tasks.create_task(_serve(db, servers, claim))] = claim
                        task.add_done_callback(finished)
                    db.wake_at(next_at)
                store_is_up = True
            except StoreDown as error:
                metrics.ERRORS.labels("store").inc()
                if store_is_up:
                    log.error("the store is down: %s", error)
                store_is_up = False
            db.alarm.set(_POLL)
            await db.alarm.wait()


async def release(db: Database, end: Release, writes: Sequence[Write] = (), jobs: Sequence[Job] = ()) -> bool:
    """End a claim, waiting out a short outage so its work isn't done twice. False if it has passed on."""
    return await retry_while_down(db, partial(db.store.commit, {}, writes, jobs, end))


async def retry_while_down(db: Database, commit: Callable[[], Awaitable[bool]]) -> bool:
    """Try a commit that is safe to repeat for as long as the store is down, up to a minute."""
    until = db.clock() + _RETRY_FOR
    while True:
        try:
            done = await commit()
        except StoreDown:
            if db.clock() > until:
                raise
            await asyncio.sleep(_RETRY)
        else:
            db.wake_at(db.store.next_due)
            return done


@lru_cache(maxsize=1024)
def note_newer(subject: str) -> None:
    """Logged once for each."""
    metrics.ERRORS.labels("newer-format").inc()
    log.warning("%s waits for a newer unobaz, which wrote it: upgrade this worker", subject)


async def _renew(db: Database, held: dict[asyncio.Task[None], Claim]) -> None:
    until = db.clock() + LEASE
    if old := {task: claim for task, claim in held.items() if claim.until < until - _RENEW_AFTER}:
        await db.store.renew(list(old.values()), until)
        held.update((task, claim._replace(until=until)) for task, claim in old.items() if task in held)


async def _serve(db: Database, servers: Mapping[str, Server], claim: Claim) -> None:
    """If the store fails, the claim lapses and its jobs are tried again."""
    again, rest = claim.jobs, float(WAIT_FOR_NEWER)
    try:
        if server := servers.get(claim.lane.partition(":")[0]):
            async with asyncio.timeout(_LONGEST_CLAIM):
                await server(claim)
            return
        note_newer(claim.lane)
    except NewerFormat:
        note_newer(claim.lane)
    except StoreDown as error:
        metrics.ERRORS.labels("store").inc()
        log.warning("%s: %s", claim.lane, error)
        return
    except Exception:
        metrics.ERRORS.labels("bug").inc()
        log.exception("%s failed", claim.lane)
        again = [job for job in again if db.clock() - job.at < _FAILING_JOB_ENDS_AFTER]
        rest = max([rest, *(db.clock() - job.at for job in again)])
    with contextlib.suppress(StoreDown):
        await release(db, Release(claim, again, db.clock() + rest))
