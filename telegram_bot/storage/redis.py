"""The store on Redis. Its atomic steps are in lanes.lua.

A round trip costs both sides far more than a command does, so requests that wait together share one.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any, NamedTuple

from telegram_bot.storage.port import Claim, Job, Release, StoreDown, Write
from telegram_bot.storage.redis_connection import Command, Connection, GetMany, RunScript, Session
from telegram_bot.storage.redis_connection import connect as connect

# Seconds for which a release may wait, to share another step's round trip and sync to disk.
RELEASE_WAITS = 0.1

_JOB_FIELDS = (b"h", b"j")  # how the names of held and waiting jobs begin in a lane's hash


class _Read(NamedTuple):
    keys: Sequence[bytes]
    reply: asyncio.Future[Any]


class _Step(NamedTuple):
    command: RunScript
    reply: asyncio.Future[Any]


class _Stored(NamedTuple):
    """What the script's scan found under one key."""

    key: str  # without the store's prefix
    document: bytes | None
    ttl_ms: int  # negative if it never expires
    lane_fields: dict[bytes, bytes]


class RedisStore:
    def __init__(self, connection: Connection) -> None:
        self.next_due: float | None = None
        self._connection = connection
        self._reads: list[_Read] = []
        self._steps: list[_Step] = []
        self._steps_are_due = False
        self._timer: asyncio.TimerHandle | None = None
        self._sender: asyncio.Task[None] | None = None

    @property
    def client(self) -> Any:
        """redis-py's client, for asking the server about itself."""
        return self._connection.client

    async def read(self, keys: Sequence[str]) -> list[bytes | None]:
        if not keys:
            return []
        # Encoding here keeps one caller's bad string from failing the requests that are sent with it.
        read = _Read([f"doc:{key}".encode() for key in keys], asyncio.get_running_loop().create_future())
        self._reads.append(read)
        self._start_sending()
        return list(await read.reply)

    async def commit(
        self,
        expected: Mapping[str, bytes | None],
        writes: Sequence[Write] = (),
        jobs: Sequence[Job] = (),
        release: Release | None = None,
    ) -> bool:
        args: list[Any] = ["commit"]
        args += (release.claim.lane, release.claim.token, release.rest_until) if release else ("", "", "")
        args.append(len(expected))
        for key, value in expected.items():
            args += (key, _marked(value))
        args.append(len(writes))
        for key, value, ttl in writes:
            # Redis refuses an expiry of 0, and would leave the commit half done.
            args += (key, _marked(value), "" if ttl is None else max(1, math.ceil(ttl * 1000)))
        for batch in (jobs, release.again if release else ()):
            args.append(len(batch))
            for job in batch:
                args += (job.lane, job.name, job.at, job.payload)
        # A release may wait to share a round trip, unless it leaves a job that is due soon.
        can_wait = release is not None and all(
            job.at > release.claim.until for job in (*jobs, *release.again)
        )
        return bool(await self._step(*args, can_wait=can_wait))

    async def claim(
        self, now: float, until: float, token: str, limit: int
    ) -> tuple[list[Claim], float | None]:
        claims = []
        for raw_lane, lapsed, held in await self._step("claim", now, until, token, limit):
            lane = raw_lane.decode()
            jobs = [_job(lane, name, stored) for name, stored in _as_dict(held).items()]
            jobs.sort(key=lambda job: (job.at, job.name))
            claims.append(Claim(lane, token, until, jobs, lapsed=bool(lapsed)))
        return claims, self.next_due

    async def renew(self, claims: Sequence[Claim], until: float) -> None:
        args: list[Any] = ["renew", until, len(claims)]
        for claim in claims:
            args += (claim.lane, claim.token)
        await self._step(*args)

    async def documents(self, prefix: str = "") -> AsyncIterator[Write]:
        async for page in self._scan("doc:" + prefix):
            for stored in page:
                if stored.document is not None:
                    ttl = None if stored.ttl_ms < 0 else max(stored.ttl_ms, 1) / 1000
                    yield Write(stored.key.removeprefix("doc:"), stored.document, ttl)

    async def export(self) -> AsyncIterator[Write | Job]:
        async for document in self.documents():
            yield document
        async for page in self._scan("lane:"):
            for stored in page:
                for field, job in sorted(stored.lane_fields.items()):
                    kind, name = field[:1], field[1:]
                    if kind in _JOB_FIELDS:
                        yield _job(stored.key.removeprefix("lane:"), name, job)

    async def clear(self) -> None:
        async for page in self._scan(""):
            await self._step("unlink", *(stored.key for stored in page))

    async def close(self) -> None:
        self._send_steps()
        if self._sender:
            await asyncio.wait([self._sender])
        await self._connection.close()

    async def _scan(self, prefix: str) -> AsyncIterator[list[_Stored]]:
        """Every key that starts so, a page at a time."""
        cursor = b"0"
        seen: set[str] = set()  # SCAN may give a key twice.
        session: Session | None = None
        while True:
            try:
                cursor, found = await self._step("scan", cursor, prefix)
            except StoreDown as error:
                raise StoreDown(f"{str(error).rstrip('.')}, while the keys were being listed") from error
            session = session or self._connection.session
            if session != self._connection.session:  # On another server, our cursor would skip keys.
                raise StoreDown("Redis: the connection broke while the keys were being listed")
            page = {}
            for full_key, document, ttl_ms, lane_fields in found:
                key = full_key.removeprefix(self._connection.prefix).decode()
                page[key] = _Stored(key, document, ttl_ms, _as_dict(lane_fields))
            yield [page[key] for key in sorted(page.keys() - seen)]
            seen.update(page)
            if cursor == b"0":
                return

    def _step(self, *arguments: Any, can_wait: bool = False) -> asyncio.Future[Any]:
        """Queue a call of the script. As in `read`, text is encoded now, so a bad string fails alone."""
        encoded = [each.encode() if isinstance(each, str) else each for each in arguments]
        loop = asyncio.get_running_loop()
        step = _Step(RunScript(encoded), loop.create_future())
        self._steps.append(step)
        if not can_wait:
            self._send_steps()
        elif not self._timer:
            self._timer = loop.call_later(RELEASE_WAITS, self._send_steps)
        return step.reply

    def _send_steps(self) -> None:
        self._steps_are_due = True
        self._start_sending()

    def _start_sending(self) -> None:
        if not self._sender or self._sender.done():
            self._sender = asyncio.create_task(self._send())

    async def _send(self) -> None:
        while self._reads or self._steps_are_due:
            reads, self._reads = self._reads, []
            steps = self._take_steps() if self._steps_are_due else []
            try:
                await self._exchange(steps, reads)
            except Exception as error:
                # Requests that were queued meanwhile fail too, or they would wait through a second timeout.
                reads, self._reads = reads + self._reads, []
                for read in reads:
                    _settle(read.reply, error)
                for step in steps + self._take_steps():
                    _settle(step.reply, error)

    def _take_steps(self) -> list[_Step]:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self._steps_are_due = False
        steps, self._steps = self._steps, []
        return steps

    async def _exchange(self, steps: list[_Step], reads: list[_Read]) -> None:
        """One round trip: the steps in their order, and then all the reads as one command."""
        commands: list[Command] = [step.command for step in steps]
        # A table's chats are claimed together, and each of them asks for the same game.
        keys = list(dict.fromkeys([key for read in reads for key in read.keys]))
        if reads:
            commands.append(GetMany(keys))
        if not commands:
            return
        replies = await self._connection.exchange(commands)
        if reads:
            _share_out(keys, replies.pop(), reads)
        for step, reply in zip(steps, replies, strict=True):
            if isinstance(reply, StoreDown):
                _settle(step.reply, reply)
            else:
                result, next_due = reply
                self.next_due = float(next_due) if next_due else None
                _settle(step.reply, result)


def _share_out(keys: list[bytes], documents: list[bytes | None] | StoreDown, reads: list[_Read]) -> None:
    if isinstance(documents, StoreDown):
        for read in reads:
            _settle(read.reply, documents)
        return
    by_key = dict(zip(keys, documents, strict=True))
    for read in reads:
        _settle(read.reply, [by_key[key] for key in read.keys])


def _settle(reply: asyncio.Future[Any], outcome: Any) -> None:
    if reply.done():  # Its caller was cancelled.
        return
    if isinstance(outcome, Exception):
        reply.set_exception(outcome)
    else:
        reply.set_result(outcome)


def _as_dict(names_and_values: list[bytes]) -> dict[bytes, bytes]:
    return dict(zip(names_and_values[::2], names_and_values[1::2], strict=True))


def _marked(value: bytes | None) -> bytes:
    """A script's arguments are all strings, so a leading "=" tells an empty document from none."""
    return b"" if value is None else b"=" + value


def _job(lane: str, name: bytes, stored: bytes) -> Job:
    at, _, payload = stored.partition(b" ")
    return Job(lane, name.decode(), float(at), payload)
