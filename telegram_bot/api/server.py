"""The HTTP server. A client that keeps it waiting loses its connection."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from typing import Any, cast

from aiohttp import web
from aiohttp.typedefs import Handler

CLIENT_TIMEOUT = 20  # to take the last answer and send the next request's headers
MOST_WAITING = 256  # Telegram opens 100 connections at most, and a process often may have only 1,024 files.


@asynccontextmanager
async def listening(
    app: web.Application, host: str, port: int, most_waiting: float = math.inf
) -> AsyncIterator[int]:
    """Serves the app, and gives its port. On the way out, requests in flight are finished."""
    app.middlewares.append(_keep_open_while_handling)
    runner = web.AppRunner(app, shutdown_timeout=8)
    await runner.setup()
    try:
        accept = partial(_Connection, cast(web.Server, runner.server), {}, most_waiting)
        try:
            server = await asyncio.get_running_loop().create_server(accept, host, port, backlog=128)
        except OSError as error:
            why = str(error.strerror or error).rpartition(": ")[2]
            hint = "check HOST and PORT (for the demo, --port)"
            raise OSError(f"Can't listen on {host}:{port} ({why}): {hint}") from error
        with closing(server):
            yield server.sockets[0].getsockname()[1]
    finally:
        await runner.cleanup()


class _Connection(web.RequestHandler):
    """aiohttp's own time-out spares a client that never reads, and it doesn't limit their number."""

    def __init__(
        self, server: web.Server, waiting: dict["_Connection", asyncio.TimerHandle], most_waiting: float
    ) -> None:
        # A compressed body would be inflated as it arrives, before any handler could refuse it.
        # What is left of a refused one is discarded for a second, so that the refusal can be read.
        options: dict[str, Any] = {"auto_decompress": False, "lingering_time": 1, "access_log": None}
        super().__init__(server, loop=asyncio.get_running_loop(), **options)
        self._waiting, self._most_waiting = waiting, most_waiting  # shared by all; the longest wait is first
        self._socket: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._socket = cast(asyncio.Transport, transport)
        self.start_waiting()

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        self._socket = None
        self.stop_waiting()

    def start_waiting(self) -> None:
        if self._socket:
            self._waiting[self] = asyncio.get_running_loop().call_later(CLIENT_TIMEOUT, self._give_up)
            if len(self._waiting) > self._most_waiting:
                next(iter(self._waiting))._give_up()

    def stop_waiting(self) -> None:
        if timer := self._waiting.pop(self, None):
            timer.cancel()

    def _give_up(self) -> None:
        self.stop_waiting()
        if self._socket:
            self._socket.abort()  # `close` would wait until all that is unsent has been read.


@web.middleware
async def _keep_open_while_handling(request: web.Request, handler: Handler) -> web.StreamResponse:
    connection = cast(_Connection, request.protocol)
    connection.stop_waiting()
    try:
        return await handler(request)
    finally:
        connection.start_waiting()
