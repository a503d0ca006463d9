"""Real `unobaz run` processes, and the simulator that they reach over loopback.

UNOBAZ_PROGRAM names another `unobaz` to test, such as an installed one.
UNOBAZ_REAL_BUDGETS=1 plays the whole tables at Telegram's own pace, which takes minutes.
"""

import asyncio
import contextlib
import inspect
import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from telegram_bot import app
from telegram_bot.settings import Settings
from telegram_bot.simulator import Telegram
from telegram_bot.simulator.http import api_app
from tests.servers import free_port

PROGRAM = os.environ.get("UNOBAZ_PROGRAM") or Path(sys.executable).with_name("unobaz")
TOKEN = "123456:not-for-any-log"
PATIENCE = 90  # seconds; only a failing test waits that long
LIFTED = {"group_rate_per_min": 60_000, "chat_rate_per_min": 60_000, "background_rate_per_sec": 1000}


async def until(condition, what="the condition"):
    """Waits for a true value, and returns it."""
    deadline = time.monotonic() + PATIENCE
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        await asyncio.sleep(0.02)


class Worker:
    def __init__(self, folder, settings):
        self.settings = settings
        self.url = f"http://127.0.0.1:{settings['port']}"
        self.serving = False
        self._folder, self._log = folder, folder / f"{settings['port']}.log"

    @property
    def output(self):
        """Both streams, of every start."""
        return self._log.read_text("utf-8", errors="replace")

    def launch(self):
        inherited = {name: v for name, v in os.environ.items() if name.lower() not in Settings.model_fields}
        own = {name.upper(): str(value) for name, value in self.settings.items() if value is not None}
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [PROGRAM, "run"], cwd=self._folder, env=inherited | own, stdout=log, stderr=log
            )
        return self

    async def start(self):
        starts = self.output.count("is running") if self._log.exists() else 0
        self.launch()

        def is_running():
            assert self.process.poll() is None, self.output
            return self.output.count("is running") > starts

        self.serving = await until(is_running, "the worker to start")
        return self

    def kill(self):
        """`kill -9`."""
        self.serving = False
        self.process.kill()
        self.process.wait()

    async def exit_code(self):
        await until(lambda: self.process.poll() is not None, "the worker to exit")
        return self.process.returncode

    async def request(self, method, path, **options):
        """The status and the text."""
        async with aiohttp.request(method, self.url + path, **options) as response:
            return response.status, await response.text()

    async def health(self):
        return (await self.request("GET", "/healthz"))[0]

    async def metric(self, name):
        """Summed over its labels."""
        families = text_string_to_metric_families((await self.request("GET", "/metrics"))[1])
        return sum(sample.value for family in families for sample in family.samples if sample.name == name)


class Rig:
    """A Telegram and its bot's workers. Like a load balancer, it gives updates to each worker in turn."""

    def __init__(self, folder, tg, api_url, settings):
        self.tg, self.workers = tg, []
        self.statuses = []  # what the webhook has answered
        self.settings = {
            "bot_token": TOKEN,
            "telegram_api_url": api_url,
            "webhook_url": "https://bot.example/hook",
            "data_dir": folder / "data",
            "table_pictures": False,
        } | settings
        self._folder, self._turns = folder, itertools.count()
        self._post, tg.post = tg.post, self._balance

    @property
    def refused(self):
        """Workers that start within one second are bound to have a `setWebhook` put off."""
        calls = [call for call in self.tg.refused if (call.method, call.status) != ("setWebhook", 429)]
        return [f"{call.method}: {call.description}" for call in calls]

    def worker(self, **settings):
        self.workers.append(worker := Worker(self._folder, self.settings | {"port": free_port()} | settings))
        return worker

    async def start(self, count=1):
        return await asyncio.gather(*(self.worker().start() for _ in range(count)))

    @contextlib.asynccontextmanager
    async def store(self):
        """The one that the workers use."""
        store = app.open_store(Settings(**self.settings))
        try:
            yield store
        finally:
            await store.close()

    async def _balance(self, url, secret, body):
        serving = [worker for worker in self.workers if worker.serving]
        if not serving:
            raise ConnectionRefusedError
        status, reply = await self._post(
            f"{serving[next(self._turns) % len(serving)].url}/hook", secret, body
        )
        self.statuses.append(status)
        return status, reply


@contextlib.asynccontextmanager
async def rigged(folder, limits=None, rates=LIFTED, **settings):
    """Budgets are lifted on both sides unless given. It fails if a worker logs a traceback or the token."""
    tg = Telegram(token=TOKEN, limits=limits)
    async with app.listening(api_app(tg), "127.0.0.1", 0) as port:
        rig = Rig(folder, tg, f"http://127.0.0.1:{port}", rates | settings)
        try:
            yield rig
        finally:
            for worker in rig.workers:
                worker.kill()
                print(f"--- {worker.url}\n{worker.output}")
            await tg.close()
    for worker in rig.workers:
        assert "Traceback" not in worker.output
        assert TOKEN.partition(":")[2] not in worker.output
