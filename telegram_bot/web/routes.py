"""The Mini App's paths. Everything comes from this one origin."""

import gzip
import hashlib
import html
import mimetypes
import re
from collections.abc import Awaitable, Callable
from importlib.resources import files
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from core.cards import COLORS, KINDS
from locales import LANGUAGES, words
from telegram_bot.pictures import svg
from telegram_bot.services import Services
from telegram_bot.settings import Settings
from telegram_bot.web.stream import Streams

_TYPES = {".js": "text/javascript", ".woff2": "font/woff2"}  # A system's own table may have these wrong.
_LOOPBACK = ("127.0.0.1", "localhost")  # The demo, which frames the page, answers to both.


def add_to(app: web.Application, services: Services) -> None:
    settings, streams = services.settings, Streams(services)
    base, policy = urlsplit(settings.mini_app_url or "").path, _policy(settings)
    app.router.add_get(f"{base}stream", streams.serve)
    app.on_shutdown.append(streams.close)
    served = {
        f"static/{file.name}": file.read_bytes() for file in files(__package__).joinpath("static").iterdir()
    }
    served["static/index.html"] = _with_notices(served["static/index.html"])
    served |= {f"assets/{language}.json": _assets(language) for language in LANGUAGES}
    for name, content in served.items():
        handler = _handler(name, content, policy)
        app.router.add_get(base + ("" if name == "static/index.html" else name), handler)


def _policy(settings: Settings) -> str:
    page, api = urlsplit(settings.mini_app_url or ""), urlsplit(settings.telegram_api_url)
    port = f":{api.port}" if api.port else ""
    demo = "".join(f" {api.scheme}://{host}{port}" for host in _LOOPBACK if api.hostname in _LOOPBACK)
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        f"connect-src 'self' {page.scheme.replace('http', 'ws')}://{page.netloc}; base-uri 'none'; "
        f"form-action 'none'; frame-ancestors https://web.telegram.org https://webk.telegram.org{demo}"
    )


def _with_notices(page: bytes) -> bytes:
    """The notices are in the page itself, in every language, since they show when nothing else loads."""

    def worded(id: re.Match[str]) -> str:
        return "<br>".join(
            f'<bdi lang="{language}">{html.escape(words(language)(id[1]))}</bdi>' for language in LANGUAGES
        )

    return re.sub(r"\{(opening-[a-z-]+)\}", worded, page.decode()).encode()


def _assets(language: str) -> bytes:
    t = words(language)
    return msgspec.json.encode(
        {
            "words": {id: t(id) for id in t.ids if id.startswith("app-")},
            "cards": {card: svg.card_svg(t, card) for card in sorted(KINDS)},
            "back": svg.back_svg(),
            "shapes": {color: svg.shape_svg(color) for color in COLORS},
            "carpet": svg.carpet_svg(360, 640),
        }
    )


def _handler(name: str, content: bytes, policy: str) -> Callable[[web.Request], Awaitable[web.Response]]:
    packed, tag = gzip.compress(content, mtime=0), f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
    kind = _TYPES.get("." + name.rpartition(".")[2]) or mimetypes.guess_type(name)[0] or "text/plain"
    headers = {
        "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text") else kind,
        "X-Content-Type-Options": "nosniff",
        "ETag": tag,
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
    }

    async def serve(request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(packed) < len(content):
            return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=content, headers=headers)

    return serve
