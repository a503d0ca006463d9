"""The Bot API over HTTP."""

from typing import Any

import msgspec
from aiohttp import BodyPartReader, web

from .calls import Json, Upload, bad_request
from .server import Telegram

_MAX_BODY = 50 * 2**20


def api_app(tg: Telegram) -> web.Application:
    async def serve(request: web.Request) -> web.Response:
        try:
            fields = {**request.query, **await _fields(request)}
        except (ValueError, msgspec.DecodeError):
            status, body = 400, bad_request("can't parse the request's body").to_json()
        else:
            status, body = await tg.call(request.match_info["method"], fields, request.match_info["token"])
        return web.Response(status=status, body=msgspec.json.encode(body), content_type="application/json")

    app = web.Application(client_max_size=_MAX_BODY)
    app.router.add_get("/bot{token}/{method}", serve)
    app.router.add_post("/bot{token}/{method}", serve)
    return app


async def _fields(request: web.Request) -> dict[str, Any]:
    if request.content_type == "application/json":
        return msgspec.json.decode(await request.read() or b"{}", type=Json)
    if request.content_type != "multipart/form-data":
        return dict(await request.post())
    # Read by hand, because `request.post()` puts each file on disk, through a thread.
    fields: dict[str, Any] = {}
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            data = bytes(await part.read())
            fields[part.name] = Upload(part.filename, data) if part.filename else data.decode()
    return fields
