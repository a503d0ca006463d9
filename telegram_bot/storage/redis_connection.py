"""One kept connection to the Redis with our keys: a lone server, Sentinel's master or a cluster's node."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote, urlsplit

import hiredis
from redis import exceptions
from redis.asyncio import ConnectionPool, Redis, Sentinel
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import ClusterDownError, MovedError, ReadOnlyError, RedisError, ResponseError

from telegram_bot.settings import SENTINEL_SCHEME
from telegram_bot.storage.port import StoreDown

_PREFIX, _CLUSTER_PREFIX = "uno:", "{uno}:"  # The braces put every key into one hash slot.
_TIMEOUT = 3
_TRIES = 3  # a connection that has died, a node that redirects, and the right one
_ASK_SENTINEL_EVERY = 0.25

Command = tuple[Any, ...]
Address = tuple[str, int]


def connect(url: str) -> Redis:
    """A client for a Redis URL, or for `redis+sentinel://[:PASSWORD@]HOST:PORT,HOST:PORT/NAME[/DB]`."""
    options: dict[str, Any] = {"retry": Retry(NoBackoff(), 0), "socket_timeout": None}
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


class Connection:
    """It serves one caller at a time."""

    def __init__(self, client: Redis) -> None:
        self.prefix = ""  # of every key; known after the first exchange
        self.openings = 0
        self._pool = client.connection_pool
        self._open: Any = None
        self._nodes: list[Address] = []  # of a cluster, in the order in which to try them
        self._following: asyncio.Task[None] | None = None

    async def exchange(self, commands: Sequence[Command]) -> list[Any]:
        """One round trip. A command that Redis refuses has the error in place of its reply."""
        try:
            async with asyncio.timeout(_TIMEOUT):
                return await self._exchange(commands)
        except (RedisError, OSError) as error:
            await self._try_elsewhere()
            if isinstance(error, MasterNotFoundError):  # Its own message runs to a page.
                raise StoreDown("Redis: no Sentinel answers with a working master of that name") from error
            raise StoreDown(f"Redis: {str(error) or 'no answer in time'}") from error

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
        await self._drop()

    async def _exchange(self, commands: Sequence[Command]) -> list[Any]:
        replies: list[Any] = [None] * len(commands)
        left, tries = list(range(len(commands))), 0
        while True:
            tries += 1
            try:
                await self._connect()
                for index, reply in zip(left, await self._ask([commands[i] for i in left]), strict=True):
                    replies[index] = reply
            except exceptions.ConnectionError:  # A commit that so runs twice fails its own check.
                if tries == _TRIES:
                    raise
                await self._try_elsewhere()
                continue
            if any(isinstance(reply, ClusterDownError | ReadOnlyError) for reply in replies):
                await self._try_elsewhere()
                return replies
            left = [index for index in left if isinstance(replies[index], MovedError)]
            if not left or tries == _TRIES:
                return replies
            host, port = replies[left[0]].node_addr
            await self._try_elsewhere((host or self._address[0], port))

    async def _ask(self, commands: Sequence[Command]) -> list[Any]:
        replies = []
        await self._open.send_packed_command(b"".join(map(hiredis.pack_command, commands)), False)
        for _ in commands:
            try:
                replies.append(await self._open.read_response())
            except ResponseError as error:
                replies.append(error)
        return replies

    async def _connect(self) -> None:
        if isinstance(self._pool, SentinelConnectionPool):
            self._following = self._following or asyncio.create_task(self._follow(self._pool))
            if self._open and not self._pool.owns_connection(self._open):
                await self._drop()
        if self._open and self._open.is_connected:
            return
        self._open = self._pool.make_connection()  # type: ignore[no-untyped-call]
        self.openings += 1
        await self._open.connect()
        self.prefix = self.prefix or await self._find_prefix()
        if self.prefix == _CLUSTER_PREFIX:
            await self._find_nodes()

    async def _find_prefix(self) -> str:
        """Only a cluster refuses keys of two slots. Hosted ones may hide INFO, or answer it from a proxy."""
        [reply] = await self._ask([("EVAL", "return 1", 2, _PREFIX + "a", _PREFIX + "b")])
        if isinstance(reply, exceptions.ClusterCrossSlotError):
            return _CLUSTER_PREFIX
        if isinstance(reply, RedisError):
            raise reply
        return _PREFIX

    async def _find_nodes(self) -> None:
        """Any of them can say where the slot has gone. The URL's own node is never forgotten."""
        [slots] = await self._ask([("CLUSTER", "SLOTS")])
        found = [] if isinstance(slots, RedisError) else [node for slot in slots for node in slot[2:]]
        addresses = [(host.decode() if host else self._address[0], port) for host, port, *_ in found]
        self._nodes = list(dict.fromkeys([*(self._nodes or [self._address]), *addresses]))

    @property
    def _address(self) -> Address:
        options = self._pool.connection_kwargs
        return options.get("host", "localhost"), options.get("port", 6379)

    async def _try_elsewhere(self, address: Address | None = None) -> None:
        """The next connection goes to this node of a cluster, or else to the next one in turn."""
        await self._drop()
        if self._nodes and "path" not in self._pool.connection_kwargs:
            self._nodes.sort(key=self._address.__eq__)
            host, port = address or self._nodes[0]
            self._pool.connection_kwargs.update(host=host, port=port)

    async def _drop(self) -> None:
        dropped, self._open = self._open, None
        if dropped:
            await dropped.disconnect(nowait=True)

    async def _follow(self, pool: SentinelConnectionPool) -> None:
        """The client asks Sentinel only when it connects, but a replaced master may still be up.

        It would take writes until it is demoted, some ten seconds later, and then drop them all.
        """
        while True:
            await asyncio.sleep(_ASK_SENTINEL_EVERY)
            with contextlib.suppress(RedisError, OSError):
                await pool.get_master_address()  # type: ignore[no-untyped-call]
