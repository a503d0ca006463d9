"""What the bot tells Telegram about itself when it starts."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, BotCommandScopeAllGroupChats
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from telegram_bot.api.errors import backoff, seconds_to_wait
from telegram_bot.api.updates import KINDS
from telegram_bot.settings import Settings

log = logging.getLogger(__name__)

_DNS_RETRIES = 25  # about ten minutes, after which the name is taken to be wrong

Menu = list[tuple[str, str]]  # commands and their descriptions


async def connect(bot: Bot, settings: Settings) -> None:
    if settings.webhook_url:
        await bot.set_webhook(
            settings.webhook_url, allowed_updates=KINDS, secret_token=settings.secret, max_connections=100
        )
    else:
        await bot.delete_webhook()


async def set_menus(bot: Bot, private: Menu, group: Menu, stop: asyncio.Event) -> None:
    try:
        await retry_until_answered(partial(bot.set_my_commands, private), stop)
        await retry_until_answered(partial(bot.set_my_commands, group, BotCommandScopeAllGroupChats()), stop)
    except TelegramError as error:
        log.warning("the command menu was not set: %s", error)


async def retry_until_answered(call: Callable[[], Awaitable[object]], stop: asyncio.Event) -> bool:
    """False if told to stop first. A refusal that won't pass is raised."""
    unresolved = 0
    for attempt in itertools.count():
        pause = backoff(attempt, longest=30, first=0.5)
        try:
            await call()
            return True
        except InvalidToken:
            raise
        except BadRequest as error:
            unresolved += 1
            if "failed to resolve host" not in error.message.lower() or unresolved > _DNS_RETRIES:
                raise
            log.warning("Telegram can't look up the host in WEBHOOK_URL (%s). Trying again.", error)
        except RetryAfter as error:  # Workers that start together set the webhook within the same second.
            pause = seconds_to_wait(error)
        except TelegramError as error:
            log.warning("Telegram can't be reached (%s); `unobaz doctor` can tell why. Trying again.", error)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), pause)
            break
    return False
