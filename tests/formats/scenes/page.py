"""A tap in the Mini App. The virtual loop has no sockets, so page and server are joined in memory."""

import asyncio

import aiohttp
from aiohttp import web

from telegram_bot import app
from telegram_bot.chat.receiver import Receiver
from tests.scenery import data_for


async def tap(stage, person, word):
    """Opens the page at this person's game, taps, and closes it once the tap is answered."""
    game, step, _ = data_for(stage.hand(person), word).split(":")
    runner = web.AppRunner(app.web_app(stage.services, Receiver(stage.services)))
    await runner.setup()
    async with (
        aiohttp.ClientSession(connector=_Connector(runner.server)) as session,
        session.ws_connect(f"{stage.settings.mini_app_url}stream") as socket,
    ):
        await socket.send_json({"type": "hello", "launch": person.launch_data(), "game": game})
        await socket.send_json({"type": "tap", "id": "1", "game": game, "step": int(step), "word": word})
        while (await socket.receive_json())["type"] != "answer":
            pass
    await runner.cleanup()


class _Connector(aiohttp.BaseConnector):
    def __init__(self, server):
        super().__init__()
        self._server = server

    async def _create_connection(self, *_):
        client, server = self._factory(), self._server()
        client.connection_made(_Pipe(client, server))
        server.connection_made(_Pipe(server, client))
        return client


class _Pipe(asyncio.Transport):
    def __init__(self, writer, reader):
        super().__init__()
        self._writer, self._reader, self._is_closed = writer, reader, False

    def write(self, data):
        asyncio.get_running_loop().call_soon(self._reader.data_received, bytes(data))

    def resume_reading(self):
        """It is never paused."""

    def is_closing(self):
        return self._is_closed

    def close(self):
        if not self._is_closed:
            self._is_closed = True
            asyncio.get_running_loop().call_soon(self._writer.connection_lost, None)
