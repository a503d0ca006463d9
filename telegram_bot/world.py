"""Everything outside the program that handlers and delivery use. Tests pass their own."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from telegram import Bot

from telegram_bot.roster import Roster
from telegram_bot.settings import Settings
from telegram_bot.store.port import Store

# More threads would only take turns at the interpreter, each with memory of its own.
_THREADS = ThreadPoolExecutor(2)


def _in_a_thread(function: Callable[..., Any], *arguments: object) -> Awaitable[Any]:
    return asyncio.get_running_loop().run_in_executor(_THREADS, function, *arguments)


@dataclass
class World:
    settings: Settings
    store: Store
    bot: Bot
    clock: Callable[[], float] = time.time
    random: "random.Random" = field(default_factory=random.SystemRandom)
    offload: Callable[..., Awaitable[Any]] = _in_a_thread  # runs slow, pure work off the event loop
    new_work: asyncio.Event = field(default_factory=asyncio.Event)
    steady_since: float = 0  # this worker has been up, and its store too, since then

    def __post_init__(self) -> None:
        self.roster = Roster(self.bot, self.clock)
