"""What the actions and the front ends work with. Tests pass their own."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from telegram import Bot

from telegram_bot.api.link import Link
from telegram_bot.api.members import Members
from telegram_bot.games.runner import Runner
from telegram_bot.games.uptime import Heartbeat
from telegram_bot.settings import Settings
from telegram_bot.storage.unit_of_work import Database

Offload = Callable[..., Awaitable[Any]]  # runs slow, pure work off the event loop

# More threads would only take turns at the interpreter, each with memory of its own.
_THREADS = ThreadPoolExecutor(2)


def in_a_thread(function: Callable[..., Any], *arguments: object) -> Awaitable[Any]:
    return asyncio.get_running_loop().run_in_executor(_THREADS, function, *arguments)


@dataclass(frozen=True)
class Services:
    settings: Settings
    db: Database
    bot: Bot
    runner: Runner
    members: Members
    link: Link
    heartbeat: Heartbeat
    offload: Offload
    # A worker handles one request at a time for each person, so someone who hammers delays only themselves.
    queues: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
