"""What the bot tells Telegram about itself when it starts."""

import asyncio
import contextlib
import itertools
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot, BotCommandScopeAllGroupChats, InputProfilePhotoStatic
from telegram.error import BadRequest, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from locales import Words
from telegram_bot.api.errors import backoff, seconds_to_wait
from telegram_bot.api.transport import UPLOAD_TIMEOUT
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


async def turn_on_modes(bot: Bot, t: Words, stop: asyncio.Event) -> None:
    """Inline and guest mode. On an older server only BotFather can, and `doctor` gives the steps."""
    if bot.bot.supports_inline_queries and bot.bot.supports_guest_queries:
        return
    modes = dict.fromkeys(("supports_inline_queries", "supports_guest_queries"), True)
    fields = modes | {"inline_query_placeholder": t("inline-placeholder")}
    try:
        await retry_until_answered(partial(bot.do_api_request, "setMySettings", fields), stop)
        await retry_until_answered(bot.get_me, stop)  # The buttons go by what this says.
    except TelegramError as error:
        log.warning("inline and guest mode were not turned on (%s); `unobaz doctor` says how to", error)


async def set_menus(bot: Bot, private: Menu, group: Menu, stop: asyncio.Event) -> None:
    try:
        await retry_until_answered(partial(bot.set_my_commands, private), stop)
        await retry_until_answered(partial(bot.set_my_commands, group, BotCommandScopeAllGroupChats()), stop)
    except TelegramError as error:
        log.warning("the command menu was not set: %s", error)


async def fill_profile(
    bot: Bot, t: Words, draw: Callable[[], Awaitable[bytes]] | None, stop: asyncio.Event
) -> None:
    """Only what is blank is set, so whatever the owner has chosen stays."""

    async def description() -> None:
        if not (await bot.get_my_description()).description:
            await bot.set_my_description(t.directed(t("profile-description")))

    async def short_description() -> None:
        if not (await bot.get_my_short_description()).short_description:
            await bot.set_my_short_description(t.directed(t("profile-short-description")))

    async def picture() -> None:
        if draw and not (await bot.get_user_profile_photos(bot.id, limit=1)).total_count:
            await bot.set_my_profile_photo(InputProfilePhotoStatic(await draw()), read_timeout=UPLOAD_TIMEOUT)

    for fill in (description, short_description, picture):
        try:
            if not stop.is_set():
                await fill()
        except TelegramError as error:  # The next start tries again.
            log.warning("the profile's %s was not set: %s", fill.__name__.replace("_", " "), error)


def is_certificate_error(error: Exception) -> bool:
    return "certificate" in str(error).lower()


async def retry_until_answered(call: Callable[[], Awaitable[object]], stop: asyncio.Event) -> bool:
    """False if told to stop first. A refusal that won't pass is raised."""
    unresolved = 0
    for attempt in itertools.count():
        pause = backoff(attempt, longest=30, first=0.5)
        try:
            await call()
            return True
        except (InvalidToken, EndPointNotFound):
            raise
        except BadRequest as error:
            unresolved += 1
            if "failed to resolve host" not in error.message.lower() or unresolved > _DNS_RETRIES:
                raise
            log.warning("Telegram can't look up the host in WEBHOOK_URL (%s). Trying again.", error)
        except RetryAfter as error:  # Workers that start together set the webhook within the same second.
            pause = seconds_to_wait(error)
        except TelegramError as error:
            what = "'s certificate is not trusted" if is_certificate_error(error) else " can't be reached"
            log.warning("Telegram%s (%s); `unobaz doctor` can tell why. Trying again.", what, error)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), pause)
            break
    return False
