"""The store on Redis. Its atomic steps are in lanes.lua.

A round trip costs both sides far more than a command does, so requests that wait together share one.
"""

import asyncio
import hashlib
import math
from collections.abc import AsyncIterator, Mapping, Sequence
from importlib.resources import files
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.exceptions import AskError, NoScriptError, RedisError

from telegram_bot.storage.port import Claim, Job, Release, StoreDown, Write
from telegram_bot.storage.redis_connection import Command, Connection
from telegram_bot.storage.redis_connection import connect as connect

RELEASE_WAITS = 0.1  # at most, for another step whose round trip and sync to disk it can share

_SCRIPT = files(__package__).joinpath("lanes.lua").read_bytes()
_SHA = hashlib.sha1(_SCRIPT, usedforsecurity=False).hexdigest()


class _Request(NamedTuple):
    arguments: Sequence[Any]
    reply: asyncio.Future[Any]


class RedisStore:
    def __init__(self, client: Redis) -> None:
        self.client = client
        self.next_due: float | None = None
        self._connection = Connection(client)
        self._reads: list[_Request] = []
        self._steps: list[_Request] = []
        self._steps_are_due = False
        self._timer: asyncio.TimerHandle | None = None
        self._sender: asyncio.Task[None] | None = None

    async def read(self, keys: Sequence[str]) -> list[bytes | None]:
        if not keys:
            return []
        reply = _enqueue(self._reads, [f"doc:{key}".encode() for key in keys])
        self._start_sending()
        return list(await reply)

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
            args += (len(batch), *(field for job in batch for field in job))
        # A release can wait for company, unless it leaves a job that is due soon.
        can_wait = release and all(job.at > release.claim.until for job in (*jobs, *release.again))
        return bool(await self._step(*args, can_wait=bool(can_wait)) != 0)

    async def claim(
        self, now: float, until: float, token: str, limit: int
    ) -> tuple[list[Claim], float | None]:
        found, next_at = await self._step("claim", now, until, token, limit)
        claims = []
        for raw_lane, lapsed, *fields in found:
            lane = raw_lane.decode()
            jobs = [_job(lane, name, job) for name, job in zip(fields[::2], fields[1::2], strict=True)]
            claims.append(Claim(lane, token, until, sorted(jobs, key=lambda j: (j.at, j.name)), bool(lapsed)))
        return claims, float(next_at) if next_at else None

    async def renew(self, claims: Sequence[Claim], until: float) -> None:
        await self._step("renew", until, len(claims), *(field for c in claims for field in c[:2]))

    async def documents(self, prefix: str = "") -> AsyncIterator[Write]:
        async for page in self._scan("doc:" + prefix):
            for key, (value, ttl) in page.items():
                if value is not None:
                    yield Write(key.removeprefix("doc:"), value, None if ttl < 0 else max(ttl, 1) / 1000)

    async def export(self) -> AsyncIterator[Write | Job]:
        async for document in self.documents():
            yield document
        async for page in self._scan("lane:"):
            for key, (fields,) in page.items():
                for field, job in sorted(zip(fields[::2], fields[1::2], strict=True)):
                    if field[:1] in b"hj":
                        yield _job(key.removeprefix("lane:"), field[1:], job)

    async def clear(self) -> None:
        async for page in self._scan(""):
            await self._step("unlink", *page)

    async def close(self) -> None:
        self._send_steps()
        if self._sender:
            await asyncio.wait([self._sender])
        await self._connection.close()
        await self.client.aclose()

    async def _scan(self, prefix: str) -> AsyncIterator[dict[str, list[Any]]]:
        """Pages of keys, less the store's own prefix, with what each holds."""
        cursor, seen, opening = b"0", set[str](), 0  # SCAN may give a key twice.
        while True:
            cursor, found = await self._step("scan", cursor, prefix)
            opening = opening or self._connection.openings
            if opening != self._connection.openings:  # Another server's cursor would skip keys.
                raise StoreDown("Redis: the connection broke while the keys were being listed")
            page = {key.decode().removeprefix(self._connection.prefix): rest for key, *rest in found}
            yield {key: page[key] for key in sorted(page.keys() - seen)}
            seen.update(page)
            if cursor == b"0":
                return

    def _step(self, *arguments: Any, can_wait: bool = False) -> asyncio.Future[Any]:
        encoded = [each.encode() if isinstance(each, str) else each for each in arguments]
        reply = _enqueue(self._steps, encoded)
        if not can_wait:
            self._send_steps()
        elif not self._timer:
            self._timer = reply.get_loop().call_later(RELEASE_WAITS, self._send_steps)
        return reply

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
                # Those that came meanwhile fail too, or they would sit out a second timeout.
                reads, self._reads = reads + self._reads, []
                for request in (*steps, *reads, *self._take_steps()):
                    _settle(request, error)

    def _take_steps(self) -> list[_Request]:
        if self._timer:
            self._timer.cancel()
        steps, self._steps, self._steps_are_due, self._timer = self._steps, [], False, None
        return steps

    async def _exchange(self, steps: list[_Request], reads: list[_Request]) -> None:
        if not (steps or reads):
            return
        connection = self._connection
        if not connection.prefix:
            await connection.exchange([])
        prefix = connection.prefix.encode()
        commands: list[Command] = [("EVALSHA", _SHA, 1, prefix, *step.arguments) for step in steps]
        if reads:
            commands.append(("MGET", *(prefix + key for read in reads for key in read.arguments)))
        replies = await connection.exchange(commands)
        if lost := [index for index, reply in enumerate(replies) if isinstance(reply, NoScriptError)]:
            again = await connection.exchange([("EVAL", _SCRIPT, *commands[index][2:]) for index in lost])
            for index, reply in zip(lost, again, strict=True):
                replies[index] = reply
        found, start = replies[-1], 0
        for read in reads:
            end = start + len(read.arguments)
            _settle(read, found if isinstance(found, Exception) else found[start:end])
            start = end
        for step, reply in zip(steps, replies, strict=False):
            is_claim = step.arguments[0] == b"claim" and isinstance(reply, list)
            if isinstance(next_due := reply[1] if is_claim else reply, bytes):
                self.next_due = float(next_due) if next_due else None
            _settle(step, reply)


def _enqueue(queue: list[_Request], arguments: Sequence[Any]) -> asyncio.Future[Any]:
    """Text is encoded by now, so one caller's bad string can't fail the others' requests."""
    queue.append(_Request(arguments, asyncio.get_running_loop().create_future()))
    return queue[-1].reply


def _settle(request: _Request, reply: Any) -> None:
    if isinstance(reply, RedisError):
        reply = StoreDown(
            f"Redis: {'the cluster is moving our slot' if isinstance(reply, AskError) else reply}"
        )
    if not request.reply.done():  # Its caller may have been cancelled.
        (request.reply.set_exception if isinstance(reply, Exception) else request.reply.set_result)(reply)


def _marked(value: bytes | None) -> bytes:
    """A script's arguments are all strings, so a mark tells an empty document from none."""
    return b"" if value is None else b"=" + value


def _job(lane: str, name: bytes, stored: bytes) -> Job:
    at, _, payload = stored.partition(b" ")
    return Job(lane, name.decode(), float(at), payload)
