"""What the bot tells Telegram about itself when it starts."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, BotCommandScopeAllGroupChats
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from locales import DEFAULT, words
from telegram_bot.delivery.trouble import backoff, seconds_to_wait
from telegram_bot.intake.updates import KINDS
from telegram_bot.screens import guide
from telegram_bot.world import World

log = logging.getLogger(__name__)


async def connect(world: World) -> None:
    settings = world.settings
    if settings.webhook_url:
        await world.bot.set_webhook(
            settings.webhook_url, allowed_updates=KINDS, secret_token=settings.secret, max_connections=100
        )
    else:
        await world.bot.delete_webhook()


async def describe(bot: Bot, stop: asyncio.Event) -> None:
    """The command menu is Persian for everyone: many Iranians run Telegram in English."""
    t = words(DEFAULT)
    private = [(name, guide.description(t, name, private=True)) for name in guide.PRIVATE_MENU]
    group = [(name, guide.description(t, name, private=False)) for name in guide.GROUP_MENU]
    try:
        await patiently(partial(bot.set_my_commands, private), stop)
        await patiently(partial(bot.set_my_commands, group, BotCommandScopeAllGroupChats()), stop)
    except TelegramError as error:
        log.warning("the command menu was not set: %s", error)


async def patiently(call: Callable[[], Awaitable[object]], stop: asyncio.Event) -> bool:
    """Try until Telegram answers. False if told to stop first. A refusal that won't pass is raised."""
    for attempt in itertools.count():
        try:
            await call()
            return True
        except (InvalidToken, BadRequest):
            raise
        except RetryAfter as error:  # Workers that start together set the webhook within the same second.
            pause = seconds_to_wait(error)
        except TelegramError as error:
            pause = backoff(attempt, longest=30, first=0.5)
            log.warning("Telegram can't be reached (%s); `unobaz doctor` can tell why. Trying again.", error)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), pause)
            break
    return False
