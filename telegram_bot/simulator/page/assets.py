"""The page's own files."""

from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}


def routes() -> list[web.RouteDef]:
    static, fonts = files(__package__) / "static", files("telegram_bot.pictures") / "fonts"
    served = [file for file in (*static.iterdir(), *fonts.iterdir()) if _suffix(file) in _TYPES]
    return [_route("/", static / "index.html"), *(_route(f"/static/{file.name}", file) for file in served)]


def _route(path: str, file: Traversable) -> web.RouteDef:
    async def serve(request: web.Request) -> web.Response:
        return web.Response(body=file.read_bytes(), headers={"Content-Type": _TYPES[_suffix(file)]})

    return web.get(path, serve)


def _suffix(file: Traversable) -> str:
    return file.name.rpartition(".")[2]
