"""People who play through the Mini App's stream, as its page would, and the times that they see."""

import asyncio
import math
import random
import time
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import msgspec

from telegram_bot.simulator import Person

Json = dict[str, Any]
Progress = tuple[int, float]
_TURN_WORDS = ("color", "draw", "pass", "accept", "challenge", "next")


def choices(state: Json) -> list[str]:
    """The cards that this page may play, or else the other things that it is asked."""
    table = state["table"]
    if table and not table["my_turn"]:
        return []
    cards = [card["word"] for card in table["cards"] if card["word"] == card["card"]] if table else []
    cards += (
        [key["word"] for chooser in table["choosers"].values() for key in chooser["buttons"]] if table else []
    )
    keys = (key["word"] for row in state["buttons"] for key in row)
    return cards or [word for word in keys if word.partition("/")[0] in _TURN_WORDS]


def progress(state: Json) -> Progress:
    """It grows with every move that the table is told of."""
    events = state["table"]["events"] if state["table"] else [{"n": math.inf}]
    return state["step"], events[-1]["n"] if events else -1


def prompt(state: Json) -> object:
    """Tells one request to act from the next."""
    return progress(state), choices(state)


@dataclass
class Tally:
    pause: float | None = None  # before each tap; None stops play
    moves: int = 0
    lags: list[float] = field(default_factory=list)  # from a tap to each other page of its table


class Page:
    def __init__(self, person: Person, table: list["Page"], tally: Tally) -> None:
        self.state: Json = {}
        self.unseen: list[tuple[Progress, float]] = []  # where and when each move not yet shown was made
        self._person, self._table, self._tally = person, table, tally
        self._rng = random.Random(person.id)
        self._changed = asyncio.Event()
        table.append(self)

    async def open(self, session: aiohttp.ClientSession, app: str) -> None:
        self._socket = await session.ws_connect(f"{app}stream")
        await self._socket.send_json({"type": "hello", "launch": self._person.launch_data()})
        self.state = await self._socket.receive_json()

    async def watch(self) -> None:
        async for message in self._socket:
            if (state := msgspec.json.decode(message.data))["type"] == "state":
                self.state = state
                self._changed.set()
                while self.unseen and self.unseen[0][0] < progress(state):
                    self._tally.lags.append(time.monotonic() - self.unseen.pop(0)[1])
            if state["type"] != "answer" and self.state.get("seated"):
                drawn = {"type": "drawn", "game": self.state["game"], "turn": self.state.get("turn")}
                await self._socket.send_json(drawn)
        raise ConnectionError("the worker closed a page's stream")

    async def play(self) -> None:
        """The first pause is of random length, so that tables don't move in step."""
        share, tapped = self._rng.random(), None
        while pause := self._tally.pause:
            if not choices(self.state) or tapped == prompt(self.state):
                self._changed.clear()
                await self._changed.wait()
            else:
                await asyncio.sleep(pause * share)
                if self._tally.pause and (words := choices(self.state)):
                    tapped = prompt(self.state)
                    await self._tap(self._rng.choice(words))
            share = 1

    async def _tap(self, word: str) -> None:
        game, step = self.state["game"], self.state["step"]
        self._tally.moves += word != "next"
        if word not in ("next", "draw"):  # The others learn of a draw only once the turn ends.
            for other in self._table:
                other.unseen += [(progress(self.state), time.monotonic())] * (other is not self)
        await self._socket.send_json(
            {"type": "tap", "id": f"{step}:{word}", "game": game, "step": step, "word": word}
        )
