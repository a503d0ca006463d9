"""/healthz and /metrics, for the host's own monitoring."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from telegram_bot.store.port import StoreDown
from telegram_bot.world import World


def routes(world: World) -> list[web.RouteDef]:
    async def healthz(_: web.Request) -> web.Response:
        try:
            await world.store.read(["health"])
        except StoreDown:
            return web.Response(status=503, text="the store is down\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/healthz", healthz), web.get("/metrics", metrics)]
