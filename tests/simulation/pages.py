"""Mini App pages, each on the real stream of some worker."""

import asyncio
import json
from types import SimpleNamespace

from aiohttp import WSMsgType

from core.cards import KINDS
from tests.simulation.checks import Check, elapsed
from tests.simulation.ledger import UPDATE

_TURN_WORDS = ("draw", "pass", "accept", "challenge", "color")


class Page:
    """It stands in for the socket too. While it is out of view, its person plays on in the chat."""

    def __init__(self, person, wire, ledger, weather):
        self._person, self._wire, self._ledger, self._weather = person, wire, ledger, weather
        self._outbox, self._last, self._closes_at = asyncio.Queue(), None, 0
        self._unanswered = {}  # taps, which go again on the next stream
        self._is_visible = False

    async def use(self):
        rng = self._weather.rng
        while True:
            await asyncio.sleep(rng.uniform(1, 3))
            games = [id for id, game in self._ledger.games.items() if game.is_open]
            workers = [worker for worker in self._wire.workers.values() if worker.streams]
            if games and workers and not self._weather.over:
                self._open(rng.choice(games))
                worker = rng.choice(workers)
                await asyncio.wait([stream := worker.spawn(worker.streams.talk(self))])
                if not stream.cancelled():
                    stream.result()

    def _open(self, game):
        rng = self._weather.rng
        self._outbox, self._last, self._closes_at = asyncio.Queue(), None, elapsed() + rng.choice((5, 20))
        self._is_visible = rng.random() < 0.6
        hello = {"launch": self._person.launch_data(), "game": game}
        for message in ({"type": "hello", **hello}, *self._unanswered.values()):
            self._outbox.put_nowait(message)

    async def receive(self):
        try:
            async with asyncio.timeout_at(self._closes_at):
                message = await self._outbox.get()
        except TimeoutError:
            return SimpleNamespace(type=WSMsgType.CLOSE)
        UPDATE.set(None)  # A confirmation's commit is not the last tap's.
        if message["type"] == "tap":
            await asyncio.sleep(self._weather.rng.uniform(0.2, 1.5))
            tap = {"from": {"id": self._person.id}, "data": "{game}:{step}:{word}".format(**message)}
            UPDATE.set({"update_id": f"page {message['id']}", "callback_query": tap})
        return SimpleNamespace(type=WSMsgType.TEXT, data=json.dumps(message))

    async def send_frame(self, data, kind):
        if kind is WSMsgType.PING:
            return
        message = json.loads(data)
        if message["type"] == "answer":
            self._ledger.acknowledged(UPDATE.get())
            self._unanswered.pop(message["id"], None)
        elif message["type"] == "ping":
            self._confirm()
        elif message.pop("now", None):
            self._ledger.record.require(
                message != self._last, Check.PAGE_CHANGE, "a page was told of a change that it can't see"
            )
            self._last = message
            shown = set(_cards_in(message))
            self._ledger.check_names(Check.PAGE_NAMES, self._person.id, str(message))
            self._ledger.check_cards(self._person.id, message["game"], message["step"], shown)
            self._confirm()
            if self._is_visible and not self._unanswered and (moves := _moves_in(message)):
                self._tap(message, self._weather.rng.choice(moves))

    def _confirm(self):
        if self._is_visible and (state := self._last) and state.get("seated"):
            self._outbox.put_nowait({"type": "drawn", "game": state["game"], "turn": state.get("turn")})

    def _tap(self, state, word):
        rng = self._weather.rng
        id = str(rng.getrandbits(40))
        tap = {"type": "tap", "id": id, "game": state["game"], "step": state["step"], "word": word}
        self._unanswered[id] = tap
        for _ in range(2 if rng.random() < 0.1 else 1):
            self._outbox.put_nowait(tap)


def _moves_in(state):
    if not (table := state["table"]) or not table["my_turn"]:
        return []
    cards = [card["word"] for card in table["cards"] if card["word"] == card["card"]]
    cards += [key["word"] for chooser in table["choosers"].values() for key in chooser["buttons"]]
    others = [key["word"] for row in state["buttons"] for key in row if key["word"].startswith(_TURN_WORDS)]
    return cards or others


def _cards_in(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _cards_in(item)
    elif value in KINDS:
        yield value
