"""One page's WebSocket, with its limits."""

import asyncio
from collections.abc import Callable

import msgspec
from aiohttp import WSMsgType, web

from telegram_bot.token_bucket import TokenBucket
from telegram_bot.web.protocol import FromPage

LONGEST_MESSAGE = 8 * 1024
FRAMES = TokenBucket(burst=30, gap=0.1)
_SEND_WITHIN = 15
_ASK_AFTER, _SILENT_FOR = 20, 45  # A phone that has lost its signal closes nothing.

_decoder = msgspec.json.Decoder(FromPage)


class Ended(Exception):
    """The page has gone, or has sent what no page of ours does."""


class Flooded(Ended):
    pass


class Link:
    def __init__(self, socket: web.WebSocketResponse, clock: Callable[[], float]) -> None:
        self._socket, self._clock = socket, clock
        self._full_at, self._heard_at = 0.0, clock()
        self._asked_at = self._heard_at

    async def receive(self) -> FromPage:
        """Pings and pongs count against the limit as messages do."""
        while True:
            frame, self._heard_at = await self._socket.receive(), self._clock()
            if FRAMES.opens_at(self._full_at) > self._heard_at:
                raise Flooded
            self._full_at = FRAMES.taken(self._full_at, self._heard_at)
            if frame.type is WSMsgType.TEXT:
                return _decoded(frame.data)
            if frame.type is WSMsgType.PING:
                await self.send(frame.data, WSMsgType.PONG)
            elif frame.type is not WSMsgType.PONG:
                raise Ended

    async def send(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        async with asyncio.timeout(_SEND_WITHIN):
            await self._socket.send_frame(data, kind)

    async def require_life(self) -> None:
        """Call it every few seconds. A browser answers a ping frame by itself."""
        now = self._clock()
        if now - self._heard_at > _SILENT_FOR:
            raise Ended
        if now - max(self._heard_at, self._asked_at) > _ASK_AFTER:
            self._asked_at = now
            await self.send(b"", WSMsgType.PING)


def _decoded(text: str) -> FromPage:
    try:
        message: FromPage = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Ended from error
    return message
