"""One worker process. It touches the world only through its store and its requests, where faults strike."""

import asyncio
import math
import random

import msgspec

from telegram_bot import app
from telegram_bot.api.polling import poll
from telegram_bot.api.webhook import Webhook
from telegram_bot.chat.delivery.redraw import _HAND_WAITS_FOR_UPLOAD, Redraw
from telegram_bot.chat.receiver import Receiver
from telegram_bot.simulator.direct import DirectRequest
from telegram_bot.storage.clock import Clock
from telegram_bot.storage.lanes import LEASE
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.unit_of_work import Database
from telegram_bot.web.stream import Streams
from tests import virtual
from tests.scenery import inline
from tests.simulation.checks import Check, elapsed
from tests.simulation.ledger import UPDATE
from tests.simulation.writes import WRITE, ChatWrite

_LONGEST_WITHOUT_A_NOTE = 10 * 60  # Stalls and outages are far shorter, and the clocks' jumps far longer.


class Worker:
    def __init__(self, name, settings, weather, ledger, wire):
        self.name, self.host, self.weather, self._ledger = name, name[0], weather, ledger
        self.record = ledger.record
        self.dead, self.webhook, self.streams = False, None, None
        self.tasks = []
        self.claims = {}  # by lane: its latest
        self._frozen_until = 0.0
        self.overdue = []  # tasks that a stall has held up on their way to a write
        bot = app.make_bot(settings, _Request(self, wire, ledger.writes))
        rng = random.Random(weather.rng.random())
        self.clock = Clock(lambda: virtual.now() + weather.clock_errors.get(self.host, 0), virtual.now)
        self.services = app.assemble(settings, Database(_Store(self, ledger), self.clock, rng), bot, inline)

    async def live(self):
        """Returns once it has crashed."""
        life = self.spawn(self._work())
        await asyncio.wait([life])
        self.record.require(self.dead, Check.WORKER, f"{self.name} stopped by itself: {life}")

    async def _work(self):
        await self.services.bot.initialize()
        services, receiver = self.services, Receiver(self.services)
        try:
            await services.heartbeat.beat()
        except StoreDown:
            return self.kill()

        async def receive(update):
            UPDATE.set(fields := msgspec.to_builtins(update))
            answer = await receiver(update)
            self._ledger.acknowledged(fields)
            return answer

        self.streams = Streams(services)
        if services.settings.webhook_url:
            self.webhook = Webhook(receiver, services.settings.secret)
        elif self.host == "A":
            self.spawn(poll(services.bot, services.link, receive, asyncio.Event()))
        return await app.work(services, asyncio.Event())

    @property
    def idle(self):
        """Not stalled, and with no late write to repair."""
        return elapsed() > self._frozen_until + 1 and all(task.done() for task in self.overdue)

    def spawn(self, coroutine):
        self.tasks.append(task := asyncio.create_task(coroutine))
        task.add_done_callback(self.tasks.remove)
        return task

    @property
    def is_frozen(self):
        return elapsed() < self._frozen_until

    @property
    def _may_crash(self):
        """Not before it repairs a late write, or notes a jump of its clock. Both are stated limits."""
        noted_at = max(self.services.heartbeat._known.workers.values(), default=math.inf)
        return all(task.done() for task in self.overdue) and self.clock() - noted_at < _LONGEST_WITHOUT_A_NOTE

    def kill(self):
        self.dead, self.webhook, self.streams = True, None, None
        for task in self.tasks:
            task.cancel()

    async def step(self, where, weight=1.0):
        """A place to crash or stall. Returns whether it stalled. No task of a dead worker gets past it."""
        weather = self.weather
        if not self.dead and self._may_crash and weather.strikes("crash", weight):
            self.record.note(f"{self.name} crashes {where}")
            self.kill()
        if self.dead:
            raise asyncio.CancelledError
        if weather.strikes("clock step"):
            step, hosts = (
                weather.rng.choice((-3600, -3600, -20, 3600)),
                weather.rng.choice((self.host, "ABC")),
            )
            self.record.note(f"the clock of {hosts} steps by {step}")
            weather.clock_errors |= {host: weather.clock_errors.get(host, 0) + step for host in hosts}
        if not self.is_frozen and weather.strikes("stall", weight):
            self.record.note(f"{self.name} stalls {where}")
            self._frozen_until = elapsed() + weather.rng.uniform(0.5, 2) * LEASE
        if stalled := self.is_frozen:
            await asyncio.sleep(self._frozen_until - elapsed() + weather.rng.uniform(0, 0.01))
        return stalled


class _Store:
    def __init__(self, worker, ledger):
        self._worker, self._weather, self._ledger = worker, worker.weather, ledger

    @property
    def next_due(self):
        return self._ledger.store.next_due

    async def renew(self, claims, until):
        return await self._call(self._ledger.store.renew, claims, until)

    async def read(self, keys):
        return await self._call(self._ledger.store.read, keys)

    async def commit(self, expected, writes=(), jobs=(), release=None):
        if release:
            self._ledger.writes.releasing(release.claim)
        return await self._call(self._ledger.commit, expected, writes, jobs, release)

    async def claim(self, now, until, token, limit):
        # Most claims find nothing, and faults would be wasted on them.
        claims, next_at = await self._call(self._ledger.store.claim, now, until, token, limit, weight=0.2)
        self._worker.claims |= {claim.lane: claim for claim in claims}
        return claims, next_at

    async def _call(self, method, *arguments, weight=1.0):
        worker, weather, rng = self._worker, self._weather, self._weather.rng
        await worker.step(f"before {method.__name__}", weight)
        await asyncio.sleep(rng.uniform(0, 0.8 if weather.strikes("slow store") else 0.004))
        if elapsed() >= weather.store_down_until and weather.strikes("outage", weight):
            worker.record.note("the store goes down")
            weather.store_down_until = elapsed() + rng.choice((0.3, 2, 12))
        if elapsed() < weather.store_down_until:
            raise StoreDown("simulated outage")
        result = await method(*arguments)
        if weather.strikes("slow store"):
            await asyncio.sleep(rng.uniform(0, 0.8))
        await worker.step(f"after {method.__name__}", weight)
        if weather.strikes("lost store reply", weight):
            worker.record.note(f"{worker.name} loses the reply to {method.__name__}")
            raise StoreDown("simulated lost reply")
        return result


class _Request(DirectRequest):
    def __init__(self, worker, wire, writes):
        super().__init__(wire)
        self._worker, self._wire, self._writes = worker, wire, writes

    async def do_request(self, url, method, request_data=None, **timeouts):
        worker, name = self._worker, url.rpartition("/")[2]
        write = None
        if name.startswith(("send", "edit", "delete")):
            fields = request_data.json_parameters
            chat, lane = self._wire.destination(fields)
            write = ChatWrite(chat, name, fields, worker.clock() - virtual.now())
            self._writes.begun(write, worker.claims.get(lane))
        WRITE.set(write)
        # Only a hand's upload has a task of its own, for which the sender doesn't wait long.
        is_a_hands_upload = asyncio.current_task().get_coro().cr_code is Redraw._write.__code__
        waits_until = elapsed() + (_HAND_WAITS_FOR_UPLOAD if is_a_hands_upload else math.inf)
        if await worker.step(f"before {name}", 6) and write:
            worker.overdue.append(asyncio.current_task())
            write.is_late = True
        status = None
        try:
            status, body = await super().do_request(url, method, request_data, **timeouts)
        except Exception:
            await worker.step(f"after {name}", 4)
            raise
        finally:
            if write and not write.is_over:
                write.status, write.is_over = status, True
        await worker.step(f"after {name}", 4)
        if elapsed() > waits_until:  # The sender has stopped waiting, so it never hears this answer.
            write.status = None
        return status, body
