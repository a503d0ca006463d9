"""Mini App pages that only watch, each on the real stream of some worker."""

import asyncio
import json
from types import SimpleNamespace

from aiohttp import WSMsgType

from core.cards import KINDS


class Page:
    """It stands in for the socket too. It stays out of view, so its person plays on in the chat."""

    def __init__(self, person, wire, ledger, weather):
        self._person, self._wire, self._ledger, self._weather = person, wire, ledger, weather
        self._hello = self._last = None

    async def watch(self):
        rng = self._weather.rng
        while not self._weather.over:
            await asyncio.sleep(rng.uniform(1, 3))
            games = [id for id, game in self._ledger.games.items() if game.is_open]
            workers = [worker for worker in self._wire.workers.values() if worker.streams]
            if games and workers:
                hello = {"launch": self._person.launch_data(), "game": rng.choice(games), "visible": False}
                self._hello, self._last, worker = {"type": "hello", **hello}, None, rng.choice(workers)
                await asyncio.wait([stream := worker.spawn(worker.streams.talk(self))])
                if not stream.cancelled():
                    stream.result()

    async def receive(self):
        hello, self._hello = self._hello, None
        if hello:
            return SimpleNamespace(type=WSMsgType.TEXT, data=json.dumps(hello))
        await asyncio.sleep(20)
        return SimpleNamespace(type=WSMsgType.CLOSE)

    async def send_frame(self, data, _):
        state = json.loads(data)
        if state.pop("now", None):
            self._weather.require(
                state != self._last, "secrets", "a page was told of a change that it can't see"
            )
            self._last = state
            self._ledger.check_cards(self._person.id, state["game"], state["step"], set(_cards_in(state)))


def _cards_in(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _cards_in(item)
    elif value in KINDS:
        yield value
