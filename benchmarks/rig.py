"""A bot and its Redis as processes of their own, with the simulator and the players in this one."""

import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.baseline import ENDLESS
from benchmarks.players import Party, until
from telegram_bot.app import listening
from telegram_bot.simulator import Call, Limits, Message, Telegram
from telegram_bot.simulator.http import api_app
from telegram_bot.storage.redis import RedisStore, connect
from tests.servers import RedisServer, free_port

UNOBAZ, BASELINE = ("telegram_bot", "run"), ("benchmarks.baseline",)
_LIFTED = dict.fromkeys(("GROUP_RATE_PER_MIN", "CHAT_RATE_PER_MIN", "BACKGROUND_RATE_PER_SEC"), "1000000")
_WARM_UP = 3
# The simulator keeps only its last 1,000 files, and a slow upload leaves the bot unsure of a screen.
_HARMLESS = ("wrong file identifier", "not modified", "to edit not found")
_SEATED_AT_ONCE = 50


@dataclass
class Spent:
    """What a stretch of time took. CPU is in seconds, user and system together."""

    seconds: float
    taps: float
    moves: float
    calls: float
    bot_cpu: float
    redis_cpu: float
    simulator_cpu: float
    refusals: float
    uploaded: float  # bytes

    def __add__(self, other: "Spent") -> "Spent":
        return Spent(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))

    def __sub__(self, earlier: "Spent") -> "Spent":
        return Spent(*(a - b for a, b in zip(vars(self).values(), vars(earlier).values(), strict=True)))


class Rig:
    def __init__(self, tg: Telegram, bot: int, redis: int, store: RedisStore) -> None:
        self.tg, self.store = tg, store
        self.bot, self._redis = psutil.Process(bot), psutil.Process(redis)
        self.parties: list[Party] = []
        self.apps: list[str] = []  # the Mini App's address at each worker
        self.rate_limited = self._calls = 0
        self._party_in: dict[int, Party] = {}
        tg.watchers.append(self._watch)

    def add(self, party: Party) -> None:
        self.parties.append(party)
        self._party_in |= dict.fromkeys([party.group.id, *(person.id for person in party.people)], party)

    async def seat(self, tables: int, players: int = 4, kind: type[Party] = Party) -> None:
        """Open tables as people do, and deal."""
        self.parties = []
        for number in range(tables):
            self.add(kind(self.tg, players, random.Random(number)))
        await self.store.commit({}, [party.choosing(ENDLESS) for party in self.parties])
        for first in range(0, tables, _SEATED_AT_ONCE):
            await asyncio.gather(*(party.sit_down() for party in self.parties[first:][:_SEATED_AT_ONCE]))

    async def play(self, pause: float, seconds: float, warm_up: float = _WARM_UP) -> Spent:
        """Fails if a table stalls, since a bot that drops work would look fast."""
        for party in self.parties:
            party.play(pause)
        await asyncio.sleep(warm_up)
        for party in self.parties:
            party.prompt_waits, party.table_lags, party.hand_lags = [], [], []
            party.prompts_without_picture, party.table_gaps, party.turn_lengths = 0, [], []
        spent = await self.watch(seconds)
        for party in self.parties:
            party.pause = None
        await self.tg.idle()
        # The last turn may be unfinished, and so not shown.
        await until(lambda: all(party.is_waiting and len(party.unshown) <= 1 for party in self.parties))
        return spent

    async def watch(self, seconds: float) -> Spent:
        before = self._spent()
        await asyncio.sleep(seconds)
        return self._spent() - before

    @property
    def prompt_waits(self) -> list[float]:
        return [wait for party in self.parties for wait in party.prompt_waits]

    def _spent(self) -> Spent:
        taps, moves = sum(party.taps for party in self.parties), sum(party.moves for party in self.parties)
        bot, redis = (sum(process.cpu_times()[:2]) for process in (self.bot, self._redis))
        return Spent(
            time.monotonic(),
            taps,
            moves,
            self._calls,
            bot,
            redis,
            time.process_time(),
            self.rate_limited,
            self.tg.network.uploaded,
        )

    def _watch(self, call: Call, message: Message | None) -> None:
        self._calls += 1
        self.rate_limited += call.status == 429
        if message:
            self._party_in[message.chat.id].see(message)


@asynccontextmanager
async def running(
    program: tuple[str, ...] = UNOBAZ, real_budgets: bool = False, apps: int = 0, **settings: str
) -> AsyncIterator[Rig]:
    """Under real budgets a call takes 50 ms. Otherwise there are no limits, and a call takes no time.

    `apps` workers serve the Mini App. The first of them takes all of Telegram's updates.
    """
    tg = Telegram(latency=0.05, limits=Limits()) if real_budgets else Telegram(limits=None)
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer())
        api, port = await stack.enter_async_context(listening(api_app(tg), "127.0.0.1", 0)), free_port()
        ours = {
            "BOT_TOKEN": tg.token,
            "TELEGRAM_API_URL": f"http://127.0.0.1:{api}",
            "WEBHOOK_URL": f"http://127.0.0.1:{port}/hook",
            "PORT": str(port),
            "REDIS_URL": redis.url,
            "TABLE_PICTURES": "false",
        }
        ours |= ({} if real_budgets else _LIFTED) | settings
        urls = {
            at: f"http://127.0.0.1:{at}/app/" for at in [port, *(free_port() for _ in range(apps))][:apps]
        }
        workers = [{"PORT": str(at), "MINI_APP_URL": url} for at, url in urls.items()] or [{}]
        bot, *_ = [stack.enter_context(_process(program, ours | own)) for own in workers]
        store = RedisStore(connect(redis.url))
        stack.push_async_callback(store.close)
        stack.push_async_callback(tg.close)
        await until(lambda: tg.updates.webhook is not None)
        rig = Rig(tg, bot, redis.pid, store)
        rig.apps = list(urls.values())
        yield rig
        if refused := [
            call
            for call in tg.refused
            if call.status != 429 and not any(part in call.description for part in _HARMLESS)
        ]:
            raise RuntimeError(f"{len(refused)} calls were refused, first with: {refused[0].description}")


@contextmanager
def _process(program: tuple[str, ...], settings: dict[str, str]) -> Iterator[int]:
    """It runs in an empty folder with only these settings, so a real bot's `.env` never reaches it."""
    environment = {"PATH": os.environ["PATH"], "PYTHONPATH": str(Path(__file__).parents[1])} | settings
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", *program], cwd=folder, env=environment, stdout=log, stderr=log
        )
        try:
            yield process.pid
        except Exception as error:
            log.seek(0)
            error.add_note(f"The bot's log ends:\n{log.read()[-3000:]}")
            raise
        finally:
            process.kill()
            process.wait()
