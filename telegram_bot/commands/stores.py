"""Opening the store for a command, and refusing one that the command must not touch."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator
from enum import Enum, auto
from pathlib import Path
from urllib.parse import urlsplit

from telegram_bot import app
from telegram_bot.games.uptime import NOTES_WITHIN
from telegram_bot.settings import Settings
from telegram_bot.storage.documents.format import Unreadable, decode
from telegram_bot.storage.documents.stamp import STAMP, check_format, is_older
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.port import Job, Store, StoreDown

_LOOK_EVERY = 0.25
_CLOCKS_AGREE_WITHIN = 60 * 60


class Use(Enum):
    READ = auto()
    STEER = auto()  # write what the workers will read
    CREATE = auto()


class WrongStore(StoreDown):
    """Nothing has changed. The message says what to do."""


@contextlib.asynccontextmanager
async def opened(settings: Settings, use: Use) -> AsyncIterator[Store]:
    if use is not Use.CREATE and not settings.redis_url and not settings.sqlite_file.exists():
        raise _never_used(settings)
    store = app.open_store(settings)
    try:
        found = await check_format(store)
        if use is not Use.CREATE and not found and not await has_data(store):
            raise _never_used(settings)
        if use is Use.STEER and is_older(found):
            raise WrongStore(
                "An older unobaz last ran on this store, and could not read what this one writes. "
                "Restart the bot with this release, and then run the command again."
            )
        yield store
    finally:
        await store.close()


async def has_data(store: Store) -> bool:
    async for item in store.export():
        if isinstance(item, Job) or item.key != STAMP.key:
            return True
    return False


async def require_no_worker(store: Store) -> None:
    """A worker that crashed is still listed, so this watches whether the list goes on being written."""
    first = await _uptime(store)
    if time.time() - max(first.workers.values(), default=0) > _CLOCKS_AGREE_WITHIN:
        return
    for _ in range(round(NOTES_WITHIN / _LOOK_EVERY)):
        await asyncio.sleep(_LOOK_EVERY)
        if not (now := await _uptime(store)).workers:
            return
        if any(at != first.workers.get(name) for name, at in now.workers.items()):
            raise WrongStore("The bot is running on this store. Stop every worker, and then restore.")


def where(settings: Settings) -> str:
    """With no password."""
    if not settings.redis_url:
        return str(settings.sqlite_file.absolute())
    url = urlsplit(settings.redis_url)
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"


async def _uptime(store: Store) -> Uptime:
    (found,) = await store.read([Uptime.key(Uptime().id)])
    with contextlib.suppress(Unreadable):
        return decode(found or b"", Uptime)
    return Uptime()


def _never_used(settings: Settings) -> WrongStore:
    env = Path(".env").absolute()
    source = f"The settings came from {env}" if env.is_file() else f"There is no {env}"
    return WrongStore(
        f"The bot has never run on the store at {where(settings)}. {source}. "
        "Run this from the folder of the bot's .env, as the bot's user; or start the bot first."
    )
