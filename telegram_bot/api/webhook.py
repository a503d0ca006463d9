"""The webhook. It answers 200 only once the update's effect is stored."""

import asyncio
import hmac
from collections.abc import Mapping

import msgspec
from aiohttp import web

from telegram_bot.api.inbox import Receive
from telegram_bot.api.updates import Update
from telegram_bot.storage.port import StoreDown

MAX_BODY = 1024 * 1024
BODY_TIMEOUT = 20
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

_decoder = msgspec.json.Decoder(Update)


class Webhook:
    def __init__(self, receive: Receive, secret: str) -> None:
        self._receive, self._secret = receive, secret.encode()

    async def __call__(self, request: web.Request) -> web.Response:
        if not self._is_telegram(request.headers):
            return web.Response(status=403, text="wrong or missing secret token")
        if (request.content_length or 0) > MAX_BODY:
            return web.Response(status=413, text="the body is over 1 MB")
        try:
            async with asyncio.timeout(BODY_TIMEOUT):
                body = await request.read()
        except TimeoutError:
            return web.Response(status=408, text="the body took too long")
        except (ConnectionError, web.RequestPayloadError):
            return web.Response(status=400, text="the body is broken or cut short")
        status, reply = await self.accept(body)
        kind = "application/json" if status == 200 and reply else "text/plain"
        return web.Response(status=status, body=reply, content_type=kind)

    async def accept(self, body: bytes) -> tuple[int, bytes]:
        try:
            update = _decoder.decode(body)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            return 400, f"not an update: {error}".encode()
        try:
            answer = await self._receive(update)
        except StoreDown:
            return 503, b"the store is down"
        # A tap's answer rides on the reply, which saves a request.
        return 200, msgspec.json.encode({"method": "answerCallbackQuery", **answer}) if answer else b""

    def _is_telegram(self, headers: Mapping[str, str]) -> bool:
        return hmac.compare_digest(headers.get(SECRET_HEADER, "").encode(errors="replace"), self._secret)
