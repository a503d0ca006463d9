"""The store in one SQLite file, so that a first run needs no server.

A file's transactions run on a thread of their own, one at a time, so the event loop never waits for the disk.
A store in memory needs no thread, and so works on a virtual clock too.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from telegram_bot.storage.port import Claim, Job, Release, StoreDown, Write

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS documents (key TEXT PRIMARY KEY, value BLOB NOT NULL, expires REAL);
CREATE INDEX IF NOT EXISTS expiry ON documents (expires) WHERE expires IS NOT NULL;
CREATE TABLE IF NOT EXISTS lanes (lane TEXT PRIMARY KEY, due REAL, until REAL DEFAULT 0, token TEXT);
CREATE INDEX IF NOT EXISTS due ON lanes (due, lane);
CREATE TABLE IF NOT EXISTS jobs (
    lane TEXT, name TEXT, held INTEGER, at REAL, payload BLOB, PRIMARY KEY (lane, name, held)
);
"""
_ALIVE = "SELECT key, value, expires - ?1 FROM documents WHERE (expires IS NULL OR expires > ?1)"

P = ParamSpec("P")
T = TypeVar("T")
_Method = Callable[Concatenate["SqliteStore", P], T]


def _transaction(mode: str) -> Callable[[_Method[P, T]], _Method[P, Coroutine[Any, Any, T]]]:
    """Turns a method into a coroutine that runs it as one transaction."""

    def decorate(method: _Method[P, T]) -> _Method[P, Coroutine[Any, Any, T]]:
        async def call(store: "SqliteStore", /, *arguments: P.args, **options: P.kwargs) -> T:
            def transact() -> T:
                with store._db:
                    store._db.execute(f"BEGIN {mode}")
                    return method(store, *arguments, **options)

            try:
                return await store._run(transact)
            except sqlite3.Error as error:
                raise StoreDown(f"{store._path}: {error}") from error

        return call

    return decorate


class SqliteStore:
    def __init__(self, path: Path | str, clock: Callable[[], float] = time.time) -> None:
        self._path, self._clock = path, clock
        self.next_due: float | None = None
        self._thread = None if path == ":memory:" else ThreadPoolExecutor(1, "sqlite")
        try:
            if isinstance(path, Path):
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                path.touch(mode=0o600)  # It holds everyone's hidden cards.
            self._db = sqlite3.connect(path, timeout=3, isolation_level=None, check_same_thread=False)
            self._db.executescript(_SCHEMA)
        except (sqlite3.Error, OSError) as error:
            raise StoreDown(f"{path}: {error}") from error

    @_transaction("DEFERRED")
    def read(self, keys: Sequence[str]) -> list[bytes | None]:
        return [self._get(key) for key in keys]

    @_transaction("IMMEDIATE")
    def commit(
        self,
        expected: Mapping[str, bytes | None],
        writes: Sequence[Write] = (),
        jobs: Sequence[Job] = (),
        release: Release | None = None,
    ) -> bool:
        db = self._db
        held = "SELECT 1 FROM lanes WHERE lane = ? AND token = ?"
        if release and not db.execute(held, (release.claim.lane, release.claim.token)).fetchone():
            return False
        if any(self._get(key) != value for key, value in expected.items()):
            return False
        for key, value, ttl in writes:
            if value is None:
                db.execute("DELETE FROM documents WHERE key = ?", (key,))
            else:
                expires = None if ttl is None else self._clock() + ttl
                db.execute("REPLACE INTO documents VALUES (?, ?, ?)", (key, value, expires))
        for job in jobs:
            self._add(job, "excluded.payload")
        if release:
            self._release(release)
        if jobs or release:
            self.next_due = db.execute("SELECT min(due) FROM lanes").fetchone()[0]
        return True

    @_transaction("IMMEDIATE")
    def claim(self, now: float, until: float, token: str, limit: int) -> tuple[list[Claim], float | None]:
        db = self._db
        db.execute("DELETE FROM documents WHERE expires <= ?", (self._clock(),))
        db.execute("DELETE FROM lanes WHERE due IS NULL AND until <= ?", (now,))
        claims = []
        ripe = "SELECT lane, token FROM lanes WHERE due <= ? ORDER BY due, lane LIMIT ?"
        for lane, old_token in db.execute(ripe, (now, limit)).fetchall():
            db.execute("REPLACE INTO lanes VALUES (?, ?, ?, ?)", (lane, until, until, token))
            db.execute(
                "UPDATE OR REPLACE jobs SET held = 1 WHERE lane = ? AND NOT held AND at <= ?", (lane, now)
            )
            held = "SELECT lane, name, at, payload FROM jobs WHERE lane = ? AND held ORDER BY at, name"
            jobs = [Job(*row) for row in db.execute(held, (lane,))]
            claims.append(Claim(lane, token, until, jobs, old_token is not None))
        self.next_due = db.execute("SELECT min(due) FROM lanes").fetchone()[0]
        return claims, self.next_due

    @_transaction("IMMEDIATE")
    def renew(self, claims: Sequence[Claim], until: float) -> None:
        held = "UPDATE lanes SET due = ?1, until = ?1 WHERE lane = ?2 AND token = ?3"
        self._db.executemany(held, [(until, claim.lane, claim.token) for claim in claims])

    async def documents(self, prefix: str = "") -> AsyncIterator[Write]:
        for document in await self._documents(prefix):
            yield document

    async def export(self) -> AsyncIterator[Write | Job]:
        for item in await self._everything():
            yield item

    @_transaction("IMMEDIATE")
    def clear(self) -> None:
        for table in ("documents", "lanes", "jobs"):
            self._db.execute(f"DELETE FROM {table}")

    async def close(self) -> None:
        await self._run(self._db.close)
        if self._thread:
            self._thread.shutdown()
            self._thread = None

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work)) if self._thread else work()

    @_transaction("DEFERRED")
    def _documents(self, prefix: str) -> list[Write]:
        rows = self._db.execute(_ALIVE + " AND key GLOB ?2", (self._clock(), prefix + "*"))
        return [Write(*row) for row in rows]

    @_transaction("DEFERRED")
    def _everything(self) -> list[Write | Job]:
        documents = self._db.execute(_ALIVE, (self._clock(),))
        jobs = self._db.execute("SELECT lane, name, at, payload FROM jobs ORDER BY held DESC")
        return [*(Write(*row) for row in documents), *(Job(*row) for row in jobs)]

    def _get(self, key: str) -> bytes | None:
        alive = "SELECT value FROM documents WHERE key = ? AND (expires IS NULL OR expires > ?)"
        row = self._db.execute(alive, (key, self._clock())).fetchone()
        return row[0] if row else None

    def _add(self, job: Job, winning_payload: str) -> None:
        self._db.execute(
            "INSERT INTO jobs (lane, name, at, payload, held) VALUES (?, ?, ?, ?, 0)"
            f" ON CONFLICT DO UPDATE SET at = min(at, excluded.at), payload = {winning_payload}",
            job,
        )
        self._db.execute(
            "INSERT INTO lanes (lane, due) VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET due = max(until, min(coalesce(due, excluded.due), excluded.due))",
            (job.lane, job.at),
        )

    def _release(self, release: Release) -> None:
        lane = release.claim.lane
        for job in release.again:
            self._add(job, "payload")
        self._db.execute("DELETE FROM jobs WHERE lane = ? AND held", (lane,))
        self._db.execute("DELETE FROM lanes WHERE lane = ?", (lane,))
        self._db.execute(
            "INSERT INTO lanes SELECT lane, max(min(at), ?2), ?2, NULL"
            " FROM jobs WHERE lane = ?1 GROUP BY lane",
            (lane, release.rest_until),
        )
        if release.rest_until:
            self._db.execute(
                "INSERT OR IGNORE INTO lanes VALUES (?, NULL, ?, NULL)", (lane, release.rest_until)
            )
