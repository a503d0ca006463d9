"""Long polling, for a machine that Telegram can't call. Asking for a later offset is the acknowledgement."""

import asyncio
import logging
from typing import Any

import msgspec
from telegram import Bot
from telegram.error import Conflict, RetryAfter, TelegramError, TimedOut

from telegram_bot.api.errors import backoff, described, seconds_to_wait
from telegram_bot.api.inbox import Receive, answer_tap
from telegram_bot.api.link import Link
from telegram_bot.api.updates import KINDS, Update
from telegram_bot.monitoring import metrics
from telegram_bot.storage.port import StoreDown

log = logging.getLogger(__name__)

_WAIT = 10  # While a proxy drops polls they get shorter, since moves wait until a dropped one times out.
_LONGEST_PAUSE = 8
_ELSEWHERE = " (is this bot running elsewhere?)"


async def poll(bot: Bot, link: Link, receive: Receive, stop: asyncio.Event) -> None:
    offset, failures, wait = None, 0, float(_WAIT)
    async with asyncio.TaskGroup() as tasks:
        stopped = tasks.create_task(stop.wait())
        while not stop.is_set():
            # After a failure it doesn't wait for updates, so that we soon know that the link is back.
            asking = asyncio.ensure_future(_get_updates(bot, offset, 0 if failures else int(wait)))
            await asyncio.wait([asking, stopped], return_when=asyncio.FIRST_COMPLETED)
            if not asking.done():
                asking.cancel()
                break
            try:
                batch = asking.result()
                link.polling_fails = False
                takings = (_take(bot, receive, tasks, update) for update in batch)
                for outcome in await asyncio.gather(*takings, return_exceptions=True):
                    if outcome:
                        raise outcome
                # After a quiet week the ids start anew, perhaps below the old offset.
                offset, failures = batch[-1]["update_id"] + 1 if batch else None, 0
                wait = min(_WAIT, wait + 0.01)
            except (TelegramError, StoreDown) as error:
                metrics.ERRORS.labels("telegram" if isinstance(error, TelegramError) else "store").inc()
                log.warning("polling: %s%s", described(error), _ELSEWHERE * isinstance(error, Conflict))
                if isinstance(error, TimedOut) and not failures:
                    wait = max(1, wait / 2)
                if isinstance(error, TelegramError):
                    link.note_failure(error)
                link.polling_fails = True
                pause = backoff(failures, _LONGEST_PAUSE)
                failures += 1
                await asyncio.wait(
                    [stopped], timeout=seconds_to_wait(error) if isinstance(error, RetryAfter) else pause
                )


async def _get_updates(bot: Bot, offset: int | None, wait: int) -> Any:
    fields = {"offset": offset, "timeout": wait, "allowed_updates": KINDS}
    return await bot.do_api_request("getUpdates", fields, read_timeout=max(wait + 4, 10))


async def _take(bot: Bot, receive: Receive, tasks: asyncio.TaskGroup, data: Any) -> None:
    try:
        update = msgspec.convert(data, Update)
    except msgspec.ValidationError as error:
        log.warning("skipped an update: %s", error)
        return
    if answer := await receive(update):
        tasks.create_task(answer_tap(bot, answer))
