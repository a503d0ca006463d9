"""Jobs that many chats have on the same day and nobody waits for: the weekly post, and reminders."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial

from telegram_bot.games.calendar import day_of, in_tehran, spread_over
from telegram_bot.storage import lanes
from telegram_bot.storage.port import Claim, Job, Release
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

_WAKING_HOURS = range(9, 22)
_LATE_AFTER, _SPREAD_OVER = 60, 60 * 60


async def serve(db: Database, claim: Claim, work: Callable[[Job, UnitOfWork], Awaitable[None]]) -> None:
    """The jobs that pile up during an outage are spread out again, and never into the night."""
    again, now, wall_time = [], db.clock(), db.clock.wall()
    for job in claim.jobs:
        if (hour := in_tehran(wall_time).hour) not in _WAKING_HOURS:
            day = day_of(wall_time) + timedelta(0 if hour < _WAKING_HOURS.start else 1)
            again.append(
                job._replace(at=now + spread_over(_WAKING_HOURS, day, int(claim.subject)) - wall_time)
            )
        elif now - job.at > _LATE_AFTER:
            again.append(job._replace(at=now + db.random.uniform(0, _SPREAD_OVER)))
        else:
            await db.transact(partial(work, job))
    await lanes.release(db, Release(claim, again))
