"""The one place where the parts are wired together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from urllib.parse import unquote, urlsplit

from aiohttp import web
from telegram import Bot
from telegram.request import BaseRequest

from telegram_bot import health, registration
from telegram_bot.change import Change, transact
from telegram_bot.delivery.courier import Courier
from telegram_bot.delivery.jobs import CHAT_LANE, REPORT_LANE
from telegram_bot.delivery.transport import Transport
from telegram_bot.documents.stamp import stamp
from telegram_bot.handlers import membership, timers
from telegram_bot.handlers.due import TIMER_LANE
from telegram_bot.intake.desk import Desk
from telegram_bot.intake.polling import poll
from telegram_bot.intake.webhook import MAX_BODY, Webhook
from telegram_bot.lanes import Server, release, serve_lanes
from telegram_bot.pictures.draw import warm_up
from telegram_bot.settings import Settings
from telegram_bot.store.port import Claim, Job, Release, Store
from telegram_bot.store.redis import RedisStore, connect
from telegram_bot.store.sqlite import SqliteStore
from telegram_bot.world import World

log = logging.getLogger(__name__)


def open_store(settings: Settings) -> Store:
    if settings.redis_url:
        return RedisStore(connect(settings.redis_url))
    return SqliteStore(settings.data_dir / "unobaz.sqlite3")


def make_bot(settings: Settings, request: BaseRequest | None = None) -> Bot:
    request = request or Transport(settings.proxy_url)
    return Bot(
        settings.bot_token, f"{settings.telegram_api_url}/bot", request=request, get_updates_request=request
    )


async def work(world: World, stop: asyncio.Event) -> None:
    """Deliver screens and run timers until told to stop."""
    servers: dict[str, Server] = {
        CHAT_LANE: Courier(world).serve,
        TIMER_LANE: partial(_run_jobs, world, timers.tick),
        REPORT_LANE: partial(_run_jobs, world, membership.reported),
    }
    await serve_lanes(world, servers, stop)


async def serve(settings: Settings, stop: asyncio.Event) -> None:
    """One worker, from start to a clean stop."""
    world = World(settings, open_store(settings), make_bot(settings))
    try:
        await stamp(world.store)
        if not await registration.patiently(world.bot.initialize, stop):
            return
        if settings.table_pictures:
            await world.offload(warm_up)
        desk, drained = Desk(world), asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(work(world, drained))
            async with listening(_web_app(world, desk), settings.host, settings.port):
                if await registration.patiently(partial(registration.connect, world), stop):
                    log.info(
                        "@%s is running, by %s",
                        world.bot.username,
                        "webhook" if settings.webhook_url else "polling",
                    )
                    tasks.create_task(registration.describe(world.bot, stop))
                    await (stop.wait() if settings.webhook_url else poll(world, desk, stop))
            drained.set()
            world.new_work.set()
    finally:
        await world.bot.request.shutdown()
        await world.store.close()


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Serves the app, and gives its port. On the way out, requests in flight are finished."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=8)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            why = str(error.strerror or error).rpartition(": ")[2]
            hint = "check HOST and PORT (for the demo, --port)"
            raise OSError(f"Can't listen on {host}:{port} ({why}): {hint}") from error
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


def _web_app(world: World, desk: Desk) -> web.Application:
    app = web.Application(client_max_size=MAX_BODY)
    app.add_routes(health.routes(world))
    if url := world.settings.webhook_url:
        app.router.add_post(unquote(urlsplit(url).path) or "/", Webhook(desk, world.settings.secret).__call__)
    return app


async def _run_jobs(world: World, handler: Callable[[Job, Change], Awaitable[None]], claim: Claim) -> None:
    """These handlers go by the state that they find, so running one twice does no harm."""
    for job in claim.jobs:
        await transact(world, partial(handler, job))
    await release(world, Release(claim))
