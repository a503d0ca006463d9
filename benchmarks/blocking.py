"""How long a move's calls to a SQLite file hold the event loop, at 20 four-player tables in one process."""

import asyncio
import random
import tempfile
import time
import types
from collections.abc import Coroutine, Generator
from pathlib import Path
from typing import Any, cast

from benchmarks.baseline import ENDLESS
from benchmarks.players import Party
from benchmarks.report import Table, ms
from telegram_bot import app
from telegram_bot.api import registration
from telegram_bot.api.webhook import Webhook
from telegram_bot.chat.receiver import Receiver
from telegram_bot.settings import Settings
from telegram_bot.simulator import Message, Telegram
from telegram_bot.simulator.direct import DirectRequest
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.port import Store
from telegram_bot.storage.sqlite import SqliteStore
from telegram_bot.storage.unit_of_work import Database

_TABLES, _PAUSE, _SECONDS = 20, 3, 30


class _Timed:
    """A store that notes each stretch for which one of its calls runs without yielding to the event loop."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.stretches: list[float] = []

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._store, name)
        if not asyncio.iscoroutinefunction(found):
            return found

        async def call(*arguments: Any, **options: Any) -> Any:
            return await self._time(found(*arguments, **options))

        return call

    @types.coroutine
    def _time(self, call: Coroutine[Any, Any, Any]) -> Generator[Any, None, Any]:
        while True:
            began = time.perf_counter()
            try:
                awaited = call.send(None)
            except StopIteration as end:
                return end.value
            finally:
                self.stretches.append(time.perf_counter() - began)
            yield awaited


async def measure(scale: float) -> list[Table]:
    table = Table("Moves", "Event loop blocked a move", "Longest block", "Other threads' CPU a move")
    with tempfile.TemporaryDirectory() as folder:
        store = _Timed(SqliteStore(Path(folder, "unobaz.sqlite3")))
        table.add(*await _play(store, _SECONDS * scale))
        await store.close()
    return [table]


async def _play(store: _Timed, seconds: float) -> list[object]:
    tg, stop = Telegram(latency=0.05), asyncio.Event()
    settings = Settings(bot_token=tg.token, webhook_url="https://bot.example/hook", table_pictures=False)
    bot = app.make_bot(settings, DirectRequest(tg))
    services = app.assemble(settings, Database(cast(Store, store)), bot)
    await bot.initialize()
    webhook = Webhook(Receiver(services), settings.secret)
    tg.post = lambda url, secret, body: webhook.accept(body)
    await registration.connect(bot, settings)
    worker = asyncio.create_task(app.work(services, stop))

    parties = await _seat(tg, services.db.store)
    for party in parties:
        party.play(_PAUSE)
    store.stretches.clear()
    elsewhere = time.process_time() - time.thread_time()
    await asyncio.sleep(seconds)
    elsewhere = time.process_time() - time.thread_time() - elsewhere
    moves, blocked, longest = (
        sum(party.moves for party in parties),
        sum(store.stretches),
        max(store.stretches),
    )

    for party in parties:
        party.pause = None
    await tg.idle()
    stop.set()
    await worker
    await tg.close()
    return [moves, f"**{ms(blocked / moves)}**", ms(longest), ms(elsewhere / moves)]


async def _seat(tg: Telegram, store: Store) -> list[Party]:
    parties = [Party(tg, 4, random.Random(number)) for number in range(_TABLES)]
    party_in = {each.id: party for party in parties for each in (party.group, *party.people)}

    def watch(_: object, message: Message | None) -> None:
        if message:
            party_in[message.chat.id].see(message)

    tg.watchers.append(watch)
    await store.commit({}, [Group(party.group.id, options=ENDLESS).write() for party in parties])
    await asyncio.gather(*(party.sit_down() for party in parties))
    return parties
