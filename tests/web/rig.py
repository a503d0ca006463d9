"""The real bot with its Mini App and the simulator, on a real clock and a real port, in this process."""

import asyncio
import contextlib
from urllib.parse import quote

import aiohttp

from telegram_bot import app
from telegram_bot.api.server import listening
from telegram_bot.chat.delivery.jobs import CHAT_LANE
from telegram_bot.chat.receiver import Receiver
from telegram_bot.storage.port import Job
from tests import virtual
from tests.scenery import Stage
from tests.servers import free_port

_FASTER = 40


class WebStage(Stage):
    """A `Stage` with no budgets, whose waits are short."""

    def __init__(self, **settings):
        self.port = free_port()
        lifted = dict.fromkeys(("group_rate_per_min", "chat_rate_per_min", "background_rate_per_sec"), 10**6)
        super().__init__(0, mini_app_url=f"http://127.0.0.1:{self.port}/app/", **lifted | settings)
        self.tg.budgets.limits = None

    async def wait(self, seconds=8):
        """And then until the chats are up to date, however busy the machine is."""
        await asyncio.sleep(max(0.05, seconds / _FASTER))
        async with asyncio.timeout(30):
            while len(self.tg.updates) or await self._has_writes_due():
                await asyncio.sleep(0.02)

    async def _has_writes_due(self):
        jobs = [item async for item in self.store.export() if isinstance(item, Job)]
        return any(job.lane.startswith(CHAT_LANE) and job.at <= virtual.now() for job in jobs)

    def url_for(self, person, game):
        return f"{self.settings.mini_app_url}?game={game}#tgWebAppData={quote(person.launch_data(), safe='')}"

    async def connect(self, person, game, confirms=True, **hello):
        socket = await self.session.ws_connect(f"{self.settings.mini_app_url}stream")
        await socket.send_json({"type": "hello", "launch": person.launch_data(), "game": game} | hello)
        return Client(socket, confirms)


class Client:
    def __init__(self, socket, confirms):
        self.socket, self.heard, self._taps, self.confirms = socket, [], 0, confirms
        self._hearing = asyncio.create_task(self._hear())

    async def _hear(self):
        async for message in self.socket:
            self.heard.append(message.json())
            if self.confirms and self.states and (state := self.states[-1]).get("seated"):
                with contextlib.suppress(ConnectionError):
                    await self.socket.send_json(
                        {"type": "drawn", "game": state["game"], "turn": state.get("turn")}
                    )

    @property
    def states(self):
        return [message for message in self.heard if message["type"] == "state"]

    async def until(self, holds):
        """The first message, of those so far and to come, for which it holds."""
        async with asyncio.timeout(20):
            while not (found := [message for message in self.heard if holds(message)]):
                await asyncio.sleep(0.01)
        return found[0]

    async def tap(self, word, id=None):
        await self.until(lambda message: message["type"] == "state")
        self._taps += 1
        state, id = self.states[-1], id or f"{object.__hash__(self)}-{self._taps}"
        self.heard = [message for message in self.heard if message.get("id") != id]
        await self.socket.send_json(
            {"type": "tap", "id": id, "game": state["game"], "step": state["step"], "word": word}
        )
        return await self.until(lambda message: message.get("id") == id)


@contextlib.asynccontextmanager
async def web_stage(**settings):
    with virtual.on_the_real_clock():
        stage = WebStage(**settings)
        await stage.start()
        web = app.web_app(stage.services, Receiver(stage.services))
        try:
            async with listening(web, "127.0.0.1", stage.port), aiohttp.ClientSession() as stage.session:
                yield stage
        finally:
            await stage.crash()
            await stage.tg.close()
            await stage.store.close()
