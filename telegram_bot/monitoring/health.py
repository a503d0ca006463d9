"""/healthz and /metrics, for the host's own monitoring."""

from collections.abc import Awaitable, Callable

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest


def routes(find_fault: Callable[[], Awaitable[str | None]]) -> list[web.RouteDef]:
    async def healthz(_: web.Request) -> web.Response:
        fault = await find_fault()
        return web.Response(status=503 if fault else 200, text=f"{fault or 'ok'}\n")

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/healthz", healthz), web.get("/metrics", metrics)]
