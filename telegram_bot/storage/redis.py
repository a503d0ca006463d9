"""The store on Redis. Its atomic steps are in lanes.lua."""

import asyncio
import contextlib
import math
from collections.abc import AsyncIterator, Awaitable, Mapping, Sequence
from importlib.resources import files
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from redis.asyncio import ConnectionPool, Redis, Sentinel
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisError

from telegram_bot.settings import SENTINEL_SCHEME
from telegram_bot.storage.port import Claim, Job, Release, StoreDown, Write

PREFIX = "uno:"
_DOC, _LANE = PREFIX + "doc:", PREFIX + "lane:"
_TIMEOUT = 3
_ASK_SENTINEL_EVERY = 0.25

T = TypeVar("T")


def connect(url: str) -> Redis:
    """A client for a Redis URL, or for `redis+sentinel://[:PASSWORD@]HOST:PORT,HOST:PORT/NAME[/DB]`."""
    # One retry replaces a connection that died while idle. A commit that runs twice fails its own check.
    options: dict[str, Any] = {"retry": Retry(NoBackoff(), 1), "socket_timeout": None}
    parts = urlsplit(url)
    if parts.scheme != SENTINEL_SCHEME:
        try:
            pool = ConnectionPool.from_url(url, **options)
            # It opens nothing yet, but checks the options after the "?".
            pool.make_connection()  # type: ignore[no-untyped-call]
        except (TypeError, ValueError, RedisError) as error:
            raise StoreDown(f"REDIS_URL has a wrong option: {error}") from error
        return Redis.from_pool(pool)
    login, _, hosts = parts.netloc.rpartition("@")
    username, _, password = (unquote(part) or None for part in login.partition(":"))
    name, _, database = parts.path.strip("/").partition("/")
    places = (urlsplit(f"//{host}") for host in hosts.split(","))
    sentinel = Sentinel(
        [(place.hostname or "localhost", place.port or 26379) for place in places],
        sentinel_kwargs={"socket_timeout": 0.5, "retry": Retry(NoBackoff(), 0)},
    )
    options |= {"db": int(database or 0), "username": username, "password": password}
    master: Redis = sentinel.master_for(name, **options)
    return master


class RedisStore:
    def __init__(self, client: Redis) -> None:
        self.client = client
        self.next_due: float | None = None
        self._script = client.register_script(files(__package__).joinpath("lanes.lua").read_text("utf-8"))
        self._waiting: list[tuple[Sequence[Any], asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None
        self._following: asyncio.Task[None] | None = None

    async def read(self, keys: Sequence[str]) -> list[bytes | None]:
        return list(await self._request("MGET", *(_DOC + key for key in keys))) if keys else []

    async def commit(
        self,
        expected: Mapping[str, bytes | None],
        writes: Sequence[Write] = (),
        jobs: Sequence[Job] = (),
        release: Release | None = None,
    ) -> bool:
        args: list[Any] = [PREFIX, "commit"]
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
        if done := await self._step(*args):
            self.next_due = float(done[0]) if done[0] else None
        return bool(done)

    async def claim(
        self, now: float, until: float, token: str, limit: int
    ) -> tuple[list[Claim], float | None]:
        found, next_at = await self._step(PREFIX, "claim", now, until, token, limit)
        claims = []
        for raw_lane, lapsed, *fields in found:
            lane = raw_lane.decode()
            jobs = [_job(lane, name, job) for name, job in zip(fields[::2], fields[1::2], strict=True)]
            claims.append(Claim(lane, token, until, sorted(jobs, key=lambda j: (j.at, j.name)), bool(lapsed)))
        return claims, float(next_at) if next_at else None

    async def renew(self, claims: Sequence[Claim], until: float) -> None:
        await self._step(PREFIX, "renew", until, len(claims), *(field for c in claims for field in c[:2]))

    async def documents(self, prefix: str = "") -> AsyncIterator[Write]:
        async for keys in self._scan(_DOC + prefix):
            pipe = self.client.pipeline()
            for key in keys:
                pipe.get(key).pttl(key)  # type: ignore[attr-defined]
            found = await self._ask(pipe.execute())
            for key, value, ttl in zip(keys, found[::2], found[1::2], strict=True):
                if value is not None:
                    yield Write(key.removeprefix(_DOC), value, None if ttl < 0 else max(ttl, 1) / 1000)

    async def export(self) -> AsyncIterator[Write | Job]:
        async for document in self.documents():
            yield document
        async for keys in self._scan(_LANE):
            pipe = self.client.pipeline()
            for key in keys:
                pipe.hgetall(key)
            for key, fields in zip(keys, await self._ask(pipe.execute()), strict=True):
                for field, job in sorted(fields.items()):
                    if field[:1] in b"hj":
                        yield _job(key.removeprefix(_LANE), field[1:], job)

    async def clear(self) -> None:
        async for keys in self._scan(PREFIX):
            await self._ask(self.client.unlink(*keys))

    async def close(self) -> None:
        if self._sender:  # It would open a new connection, and start following again.
            await asyncio.wait([self._sender])
        if self._following:
            self._following.cancel()
        await self.client.aclose()

    async def _step(self, *args: Any) -> Any:
        try:
            return await self._request("EVALSHA", self._script.sha, 0, *args)
        except StoreDown as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self._request("EVAL", self._script.script, 0, *args)

    async def _request(self, *command: Any) -> Any:
        """Commands that wait together share one round trip, and one sync to Redis's disk."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((command, future))
        if not self._sender or self._sender.done():
            self._sender = asyncio.create_task(self._send())
        reply = await future
        if isinstance(reply, RedisError):
            raise StoreDown(f"Redis: {reply}") from reply
        return reply

    async def _send(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            pipe = self.client.pipeline(transaction=False)
            for command, _ in batch:
                pipe.execute_command(*command)
            try:
                replies = await self._ask(pipe.execute(raise_on_error=False))
            except Exception as error:
                # Those that came meanwhile fail too, or they would sit out a second timeout.
                batch, self._waiting = batch + self._waiting, []
                for _, future in batch:
                    if not future.cancelled():
                        future.set_exception(error)
            else:
                for (_, future), reply in zip(batch, replies, strict=True):
                    if not future.cancelled():
                        future.set_result(reply)

    async def _scan(self, prefix: str) -> AsyncIterator[list[str]]:
        cursor, seen = 0, set[str]()  # SCAN may give a key twice.
        while True:
            found: Any = await self._ask(self.client.scan(cursor, prefix + "*", 500))
            cursor, keys = found[0], {key.decode() for key in found[1]} - seen
            seen |= keys
            if keys:
                yield sorted(keys)
            if not cursor:
                return

    async def _follow(self, pool: SentinelConnectionPool) -> None:
        """The client asks Sentinel only when a connection fails, but a replaced master may still be up.

        It would take writes until it is demoted, some ten seconds later, and then drop them all.
        """
        while True:
            await asyncio.sleep(_ASK_SENTINEL_EVERY)
            with contextlib.suppress(RedisError, OSError):
                await pool.get_master_address()  # type: ignore[no-untyped-call]

    async def _ask(self, request: Awaitable[T]) -> T:
        if not self._following and isinstance(pool := self.client.connection_pool, SentinelConnectionPool):
            self._following = asyncio.create_task(self._follow(pool))
        try:
            async with asyncio.timeout(_TIMEOUT):
                return await request
        except MasterNotFoundError as error:  # Its own message runs to a page.
            raise StoreDown("Redis: no Sentinel answers with a working master of that name") from error
        except (RedisError, OSError) as error:
            raise StoreDown(f"Redis: {str(error) or 'no answer in time'}") from error


def _marked(value: bytes | None) -> bytes:
    """A script's arguments are all strings, so a mark tells an empty document from none."""
    return b"" if value is None else b"=" + value


def _job(lane: str, name: bytes, stored: bytes) -> Job:
    at, _, payload = stored.partition(b" ")
    return Job(lane, name.decode(), float(at), payload)
