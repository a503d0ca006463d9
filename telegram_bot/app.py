"""The one place where the parts are wired together."""

import asyncio
import logging
from functools import partial
from urllib.parse import unquote, urlsplit

from aiohttp import web
from telegram import Bot
from telegram.request import BaseRequest

from locales import DEFAULT, words
from telegram_bot.api import registration
from telegram_bot.api.link import Link
from telegram_bot.api.members import Members
from telegram_bot.api.polling import poll
from telegram_bot.api.server import MOST_WAITING, listening
from telegram_bot.api.transport import Transport
from telegram_bot.api.webhook import MAX_BODY, Webhook
from telegram_bot.chat import listeners, parked
from telegram_bot.chat.delivery.jobs import CHAT_LANE, GROUP_HAND_LANE, INLINE_LANE, REPORT_LANE
from telegram_bot.chat.delivery.sender import Sender
from telegram_bot.chat.handlers import daily, damage, membership
from telegram_bot.chat.listeners import weekly
from telegram_bot.chat.messages import guide
from telegram_bot.chat.receiver import Receiver
from telegram_bot.games import allowance, census, directory_updates, history, regulars, ticks, timers
from telegram_bot.games.runner import Runner
from telegram_bot.games.uptime import Heartbeat
from telegram_bot.monitoring import health, logs
from telegram_bot.pictures.avatar import draw_avatar
from telegram_bot.pictures.draw import warm_up
from telegram_bot.services import Offload, Services, in_a_thread
from telegram_bot.settings import Settings
from telegram_bot.storage import lanes
from telegram_bot.storage.documents import damaged
from telegram_bot.storage.documents.stamp import stamp
from telegram_bot.storage.port import Store, StoreDown
from telegram_bot.storage.probe import try_a_write
from telegram_bot.storage.redis import RedisStore, connect
from telegram_bot.storage.sqlite import SqliteStore
from telegram_bot.storage.unit_of_work import Database
from telegram_bot.web import changes, routes

log = logging.getLogger(__name__)


def open_store(settings: Settings) -> Store:
    if settings.redis_url:
        return RedisStore(connect(settings.redis_url))
    return SqliteStore(settings.sqlite_file)


def make_bot(settings: Settings, request: BaseRequest | None = None) -> Bot:
    request = request or Transport(settings.proxy_url)
    return Bot(
        settings.bot_token, f"{settings.telegram_api_url}/bot", request=request, get_updates_request=request
    )


def make_runner(settings: Settings, db: Database) -> Runner:
    modules = [allowance, census, directory_updates, history, listeners, regulars, timers]
    if settings.mini_app_url:
        modules.append(changes)
    return Runner([module.listen for module in modules], db.random, settings.computer_delay_sec)


def assemble(settings: Settings, db: Database, bot: Bot, offload: Offload = in_a_thread) -> Services:
    link = Link(bot, db.clock.wall)
    runner, members = make_runner(settings, db), Members(bot, db.clock)
    return Services(settings, db, bot, runner, members, link, Heartbeat(db, link.is_up), offload)


async def work(services: Services, stop: asyncio.Event) -> None:
    """Deliver screens and run timers until told to stop."""
    sender = Sender(services)
    servers: dict[str, lanes.Server] = {
        CHAT_LANE: sender.serve,
        GROUP_HAND_LANE: sender.serve,
        INLINE_LANE: sender.serve,
        ticks.LANE: partial(timers.serve, services.db, services.runner, services.heartbeat),
        REPORT_LANE: partial(membership.serve_reports, services),
        weekly.LANE: partial(weekly.serve, services),
        daily.LANE: partial(daily.serve, services.db),
        census.LANE: partial(census.serve, services.db),
        damaged.LANE: partial(damage.serve, services.db),
        parked.LANE: partial(parked.serve, services),
    }
    async with asyncio.TaskGroup() as tasks:
        watchers = [tasks.create_task(watch()) for watch in (services.heartbeat.run, sender.capacity.watch)]
        await lanes.serve_lanes(services.db, servers, stop)
        for watcher in watchers:
            watcher.cancel()


async def serve(settings: Settings, stop: asyncio.Event) -> None:
    """One worker, from start to a clean stop."""
    db, bot = Database(open_store(settings)), make_bot(settings)
    services = assemble(settings, db, bot)
    try:
        await stamp(db.store)
        await services.heartbeat.beat()  # It sets our clock.
        if not await registration.retry_until_answered(bot.initialize, stop):
            return
        if settings.table_pictures:
            await services.offload(warm_up)
        receiver, drained = Receiver(services), asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(work(services, drained))
            counting = tasks.create_task(census.keep_gauges(db))
            async with listening(web_app(services, receiver), settings.host, settings.port, MOST_WAITING):
                if await registration.retry_until_answered(
                    partial(registration.connect, bot, settings), stop
                ):
                    log.info(
                        "@%s is running, by %s",
                        bot.username,
                        "webhook" if settings.webhook_url else "polling",
                    )
                    # The menu is Persian for everyone: many Iranians run Telegram in English.
                    private, group = (
                        guide.menu(words(DEFAULT), private, settings.random_tables)
                        for private in (True, False)
                    )
                    tasks.create_task(registration.turn_on_modes(bot, words(DEFAULT), stop))
                    tasks.create_task(registration.set_menus(bot, private, group, stop))
                    avatar = partial(services.offload, draw_avatar) if settings.table_pictures else None
                    tasks.create_task(registration.fill_profile(bot, words(DEFAULT), avatar, stop))
                    await (stop.wait() if settings.webhook_url else poll(bot, services.link, receiver, stop))
            counting.cancel()
            drained.set()
            db.alarm.set()
        await services.heartbeat.sign_off()
    finally:
        await bot.request.shutdown()
        await db.store.close()


def web_app(services: Services, receiver: Receiver) -> web.Application:
    app, settings = web.Application(client_max_size=MAX_BODY), services.settings
    app.add_routes(health.routes(partial(_find_fault, services)))
    if url := settings.webhook_url:
        app.router.add_post(unquote(urlsplit(url).path) or "/", Webhook(receiver, settings.secret).__call__)
    if settings.mini_app_url:
        routes.add_to(app, services)
    return app


async def _find_fault(services: Services) -> str | None:
    try:
        await try_a_write(services.db.store)
        fault = services.link.fault
    except StoreDown as error:
        fault = f"the store takes no writes: {error}"
    return fault and logs.redacted(fault, services.settings.secrets)
