"""A fixture's documents and jobs, put into a store as their release left them.

The tables and keys are spelled out, because today's stores must not be the ones to write them.
"""

import asyncio
import contextlib
import json
import math
import sqlite3
from functools import cache
from pathlib import Path

import msgspec
from redis import Redis

from telegram_bot import app
from telegram_bot.commands import backup
from telegram_bot.settings import Settings
from telegram_bot.storage.sqlite import SqliteStore
from tests import virtual
from tests.scenery import TOKEN

HERE = Path(__file__).parent

_TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE documents (key TEXT PRIMARY KEY, value BLOB NOT NULL, expires REAL);
CREATE INDEX expiry ON documents (expires) WHERE expires IS NOT NULL;
CREATE TABLE lanes (lane TEXT PRIMARY KEY, due REAL, until REAL DEFAULT 0, token TEXT);
CREATE INDEX due ON lanes (due, lane);
CREATE TABLE jobs (
    lane TEXT, name TEXT, held INTEGER, at REAL, payload BLOB, PRIMARY KEY (lane, name, held)
);
"""
_CLAIMED = "chat:-7000000006"  # The last worker died with this lane in hand, and its claim has just lapsed.


@cache
def entries(name, type):
    lines = map(json.loads, (HERE / name).read_bytes().splitlines())
    return [entry for entry in lines if entry["type"] == type]


def _bytes(content):
    return msgspec.json.encode(content) if content else b""


def write_sqlite(name, folder, now):
    with contextlib.closing(sqlite3.connect(folder / "unobaz.sqlite3")) as db, db:
        db.executescript(_TABLES)
        for entry in entries(name, "document"):
            row = entry["key"], _bytes(entry["value"]), entry["ttl"] and now + entry["ttl"]
            db.execute("INSERT INTO documents VALUES (?, ?, ?)", row)
        for job in entries(name, "job"):
            row = job["lane"], job["name"], job["lane"] == _CLAIMED, job["at"], _bytes(job["payload"])
            db.execute("REPLACE INTO jobs VALUES (?, ?, ?, ?, ?)", row)
        db.execute("INSERT INTO lanes (lane, due) SELECT lane, min(at) FROM jobs GROUP BY lane")
        db.execute("UPDATE lanes SET due = ?1, until = ?1, token = 'dead' WHERE lane = ?2", (now, _CLAIMED))


def write_redis(name, url, now):
    with Redis.from_url(url) as redis:
        redis.flushdb()
        for entry in entries(name, "document"):
            lasts = entry["ttl"] and math.ceil(entry["ttl"] * 1000)
            redis.set(f"uno:doc:{entry['key']}", _bytes(entry["value"]), px=lasts)
        for job in entries(name, "job"):
            lane, stored = job["lane"], f"{job['at']} ".encode() + _bytes(job["payload"])
            if lane == _CLAIMED:
                fields, due = {f"h{job['name']}": stored, "token": "dead", "until": now}, now
            else:
                fields, due = {f"j{job['name']}": stored}, job["at"]
            redis.hset(f"uno:lane:{lane}", mapping=fields)
            redis.zadd("uno:due", {lane: due}, lt=True)


async def from_backup(name, redis_url=None):
    store = _open_redis(redis_url) if redis_url else SqliteStore(":memory:", virtual.now)
    await (
        store.clear()
    )  # A restore would watch the last test's worker, for a time that the real date decides.
    await backup.restore(store, HERE / name, False, lambda *_: None)
    return store


async def from_sqlite(folder, name):
    write_sqlite(name, folder, virtual.now())
    store = app.open_store(Settings(bot_token=TOKEN, data_dir=folder, redis_url=None))
    store._clock, store._thread = virtual.now, None  # The virtual loop can't wait for a thread.
    return store


async def from_redis(url, name):
    write_redis(name, url, virtual.now())
    return _open_redis(url)


def _open_redis(url):
    return OnARealLoop(app.open_store(Settings(bot_token=TOKEN, redis_url=url)))


class OnARealLoop:
    """The virtual loop has no sockets, so this store's calls run on another, and take no virtual time."""

    def __init__(self, store):
        self._store, self._loop = store, asyncio.new_event_loop()

    @property
    def next_due(self):
        return self._store.next_due

    def __getattr__(self, method):
        async def call(*arguments, **options):
            return self._run(getattr(self._store, method)(*arguments, **options))

        return call

    def export(self):
        return self._listed(self._store.export())

    def documents(self, prefix=""):
        return self._listed(self._store.documents(prefix))

    async def _listed(self, items):
        async def everything():
            return [item async for item in items]

        for item in self._run(everything()):
            yield item

    async def close(self):
        self._run(self._store.close())
        self._loop.close()

    def _run(self, coroutine):
        virtual_loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)  # A thread for the other loop would cost more than the calls do.
        try:
            return self._loop.run_until_complete(coroutine)
        finally:
            asyncio._set_running_loop(virtual_loop)
