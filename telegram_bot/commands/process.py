"""What the commands share: settings, the store, the event loop, and a failure told in one line."""

import asyncio
import gc
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import typer
from telegram.error import BadRequest, InvalidToken

from telegram_bot import app
from telegram_bot import settings as configuration
from telegram_bot.commands import backup as backups
from telegram_bot.commands import controls, stores
from telegram_bot.commands.stores import Use
from telegram_bot.games.runner import Runner
from telegram_bot.monitoring import logs
from telegram_bot.settings import BadSettings, Settings
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.port import Store, StoreDown
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

T = TypeVar("T")

_NEW_OBJECTS_PER_COLLECTION = 10_000


def load_settings(warns: bool = True) -> Settings:
    try:
        settings = configuration.load()
    except BadSettings as error:
        fail(str(error))
    logs.set_up(settings.secrets)
    for miss in configuration.near_misses() if warns else ():
        typer.echo(miss, err=True)
    return settings


def with_store(use: Use, work: Callable[[Settings, Store], Awaitable[T]]) -> T:
    settings = load_settings()

    async def run_it() -> T:
        async with stores.opened(settings, use) as store:
            return await work(settings, store)

    return run_to_the_end(run_it(), settings)


def move_data(use: Use, move: Callable[..., Coroutine[Any, Any, int]], file: Path, force: bool) -> int:
    def progress(done: int, total: int | None) -> None:
        if done % 1000 == 0 or done == total:
            typer.echo(f"{done} of {total} items" if total else f"{done} items", err=True)

    try:
        return with_store(use, lambda _, store: move(store, file, force, progress))
    except backups.BadBackup as error:
        fail(f"{file}: {error}")


def with_database(use: Use, work: Callable[[Database, Runner], Awaitable[T]]) -> T:
    async def run_it(settings: Settings, store: Store) -> T:
        db = Database(store)
        db.clock.catch_up((await UnitOfWork(db).get(Uptime, Uptime().id)).heard_at)
        return await work(db, app.make_runner(settings, db))

    try:
        return with_store(use, run_it)
    except controls.BadArgument as error:
        fail(str(error))


def collect_garbage_less_often() -> None:
    """A worker makes few reference cycles, and a search of all its objects for them stalls every table."""
    gc.freeze()  # What has been imported stays for good, so it is never searched again.
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)


def until_stopped(
    service: Callable[[asyncio.Event], Coroutine[Any, Any, None]], settings: Settings | None = None
) -> None:
    async def with_signals() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await service(stop)

    run_to_the_end(with_signals(), settings)


def run_to_the_end(work: Coroutine[Any, Any, T], settings: Settings | None) -> T:
    """Failures that the host can mend end in one line."""
    try:
        if sys.platform == "win32":
            return asyncio.run(work)
        import uvloop

        return uvloop.run(work)
    except Exception as failure:
        error: BaseException = failure
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, InvalidToken):
            fail("BOT_TOKEN: Telegram does not accept it; get the current one from @BotFather (/token)")
        if not isinstance(error, BadRequest | StoreDown | OSError):
            raise
        cause = f"WEBHOOK_URL: Telegram refuses it: {error}" if isinstance(error, BadRequest) else str(error)
        fail(
            logs.redacted(cause, settings.secrets if settings else []),
            2 if isinstance(error, BadRequest) else 1,
        )


def fail(message: str, code: int = 2) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(code)
