"""Long polling, for a machine that Telegram can't call. Asking for a later offset is the acknowledgement."""

import asyncio
import logging
from typing import Any

import msgspec
from telegram.error import Conflict, EndPointNotFound, RetryAfter, TelegramError

from telegram_bot import metrics
from telegram_bot.delivery.trouble import backoff, seconds_to_wait
from telegram_bot.intake.desk import Desk
from telegram_bot.intake.updates import KINDS, Update
from telegram_bot.store.port import StoreDown
from telegram_bot.world import World

log = logging.getLogger(__name__)

_WAIT = 25
_LONGEST_PAUSE = 8
_HINTS: dict[type, str] = {
    Conflict: " (is this bot running elsewhere?)",
    EndPointNotFound: " (has BOT_TOKEN been revoked?)",  # The library's name for a 401.
}


async def poll(world: World, desk: Desk, stop: asyncio.Event) -> None:
    offset, failures = None, 0
    async with asyncio.TaskGroup() as tasks:
        stopped = tasks.create_task(stop.wait())
        while not stop.is_set():
            asking = asyncio.ensure_future(_ask(world, offset))
            await asyncio.wait([asking, stopped], return_when=asyncio.FIRST_COMPLETED)
            if not asking.done():
                asking.cancel()
                break
            try:
                batch = asking.result()
                takings = (_take(desk, tasks, update) for update in batch)
                for outcome in await asyncio.gather(*takings, return_exceptions=True):
                    if outcome:
                        raise outcome
                # After a quiet week the ids start anew, perhaps below the old offset.
                offset, failures = batch[-1]["update_id"] + 1 if batch else None, 0
            except (TelegramError, StoreDown) as error:
                metrics.ERRORS.labels("telegram" if isinstance(error, TelegramError) else "store").inc()
                log.warning("polling: %s%s", error, _HINTS.get(type(error), ""))
                world.steady_since = world.clock()
                pause = backoff(failures, _LONGEST_PAUSE)
                failures += 1
                await asyncio.wait(
                    [stopped], timeout=seconds_to_wait(error) if isinstance(error, RetryAfter) else pause
                )


async def _ask(world: World, offset: int | None) -> Any:
    fields = {"offset": offset, "timeout": _WAIT, "allowed_updates": KINDS}
    return await world.bot.do_api_request("getUpdates", fields, read_timeout=_WAIT + 5)


async def _take(desk: Desk, tasks: asyncio.TaskGroup, data: Any) -> None:
    try:
        update = msgspec.convert(data, Update)
    except msgspec.ValidationError as error:
        log.warning("skipped an update: %s", error)
        return
    if answer := await desk.receive(update):
        tasks.create_task(desk.answer(answer))
