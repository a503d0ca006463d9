"""Reaches the Redis that has our keys: a lone server, Sentinel's master or a cluster's node.

redis-py sends the pipelines, loads the script, and follows Sentinel and a cluster's changes. Its retries
are off: a command whose reply was lost may have run, and sending it again could apply a commit twice.
"""

import asyncio
import contextlib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from redis import exceptions
from redis.asyncio import ConnectionPool, Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode, PipelineCommand
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import (
    AskError,
    ClusterCrossSlotError,
    ClusterDownError,
    ClusterError,
    MovedError,
    NoScriptError,
    ReadOnlyError,
    RedisClusterException,
    RedisError,
    ResponseError,
    TryAgainError,
)

from telegram_bot.settings import SENTINEL_SCHEME
from telegram_bot.storage.port import StoreDown

_PREFIX = b"uno:"
_CLUSTER_PREFIX = b"{uno}:"  # The braces put every key into one hash slot.
_SCRIPT = files(__package__).joinpath("lanes.lua").read_bytes()
_TIMEOUT = 3
_ASK_SENTINEL_EVERY = 0.25
_NO_RETRY = Retry(NoBackoff(), 0)
# One timeout around a whole exchange costs less CPU than redis-py's, which times each write and read.
_OPTIONS: dict[str, Any] = {"retry": _NO_RETRY, "socket_timeout": None}
_FAILURES = (RedisError, RedisClusterException, OSError)


class RunScript(NamedTuple):
    """One call of lanes.lua."""

    arguments: Sequence[Any]


class GetMany(NamedTuple):
    keys: Sequence[bytes]  # without the store's prefix


Command = RunScript | GetMany


class Session(NamedTuple):
    """While this stays the same, replies come from the same server process."""

    connections_opened: int
    cluster_node: str | None


def connect(url: str) -> "Connection":
    """Takes a Redis URL, or `redis+sentinel://[:PASSWORD@]HOST:PORT,HOST:PORT/NAME[/DB]`."""
    scheme = urlsplit(url).scheme
    if scheme == SENTINEL_SCHEME:
        return Connection(_sentinel_master(url))
    try:
        pool = ConnectionPool.from_url(url, **_OPTIONS)
        # Making a connection object checks the options after the "?".
        pool.make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, ValueError, RedisError) as error:
        raise StoreDown(f"REDIS_URL has a wrong option: {error}") from error
    return Connection(Redis.from_pool(pool), tcp_url=None if scheme == "unix" else url)


def _sentinel_master(url: str) -> Redis:
    parts = urlsplit(url)
    login, _, hosts = parts.netloc.rpartition("@")
    username, _, password = (unquote(part) or None for part in login.partition(":"))
    name, _, database = parts.path.strip("/").partition("/")
    places = (urlsplit(f"//{host}") for host in hosts.split(","))
    sentinel = Sentinel(
        [(place.hostname or "localhost", place.port or 26379) for place in places],
        sentinel_kwargs={"socket_timeout": 0.5, "retry": _NO_RETRY},
    )
    master: Redis = sentinel.master_for(
        name, db=int(database or 0), username=username, password=password, **_OPTIONS
    )
    return master


class Connection:
    """Serves one caller at a time. If `tcp_url` turns out to be a cluster's node, it uses RedisCluster."""

    def __init__(self, server: Redis, tcp_url: str | None = None) -> None:
        self.prefix = b""  # of every key; known after the first exchange
        self._server = server
        self._tcp_url = tcp_url
        self._cluster: RedisCluster | None = None
        self._script = server.register_script(_SCRIPT)
        self._connections_opened = 0
        self._following: asyncio.Task[None] | None = None
        server.connection_pool.connection_kwargs["redis_connect_func"] = self._on_connect

    @property
    def client(self) -> Any:
        """redis-py's client: a `Redis` or a `RedisCluster`."""
        return self._cluster or self._server

    @property
    def session(self) -> Session:
        return Session(self._connections_opened, _our_node(self._cluster).name if self._cluster else None)

    async def exchange(self, commands: Sequence[Command]) -> list[Any]:
        """Send the commands in one pipeline. One that Redis refuses has a StoreDown in place of its reply."""
        try:
            async with asyncio.timeout(_TIMEOUT):
                if not self.prefix:
                    await self._open()
                try:
                    replies = await self._send_together(commands)
                except exceptions.ConnectionError:
                    if not all(isinstance(command, GetMany) for command in commands):
                        raise
                    replies = await self._send_together(commands)  # Reading twice does no harm.
                for index, reply in enumerate(replies):
                    if isinstance(reply, ResponseError):
                        replies[index] = await self._after_refusal(commands[index], reply)
                return replies
        except _FAILURES as error:
            if self._cluster:
                await _forget_layout(self._cluster)
            raise _store_down(error) from error

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
        await _close(self.client)

    async def _open(self) -> None:
        pool = self._server.connection_pool
        if isinstance(pool, SentinelConnectionPool) and not self._following:
            self._following = asyncio.create_task(_follow_master(pool))
        if not await _has_slots(self._server):
            self.prefix = _PREFIX
            return
        if self._tcp_url and await _lists_its_nodes(self._server):
            self._cluster = await self._open_cluster(self._tcp_url)
            await self._server.aclose()
        self.prefix = _CLUSTER_PREFIX

    async def _open_cluster(self, url: str) -> RedisCluster:
        try:
            cluster = RedisCluster.from_url(url, require_full_coverage=False, **_OPTIONS)
        except TypeError as error:
            raise StoreDown(f"REDIS_URL has an option that a cluster doesn't take: {error}") from error
        cluster.connection_kwargs["redis_connect_func"] = self._on_connect
        try:
            await cluster.initialize()
            cluster.set_default_node(_our_node(cluster))  # `doctor` reads this node's settings.
        except BaseException:
            await _close(cluster)
            raise
        return cluster

    async def _on_connect(self, connection: AbstractConnection) -> None:
        self._connections_opened += 1
        await connection.on_connect()

    async def _send_together(self, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply, or the error with which Redis refused it."""
        if self._cluster:
            return await self._send_to_cluster(self._cluster, commands)
        pipeline = self._server.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*self._words(command))
        return await pipeline.execute(raise_on_error=False)

    async def _send_to_cluster(self, cluster: RedisCluster, commands: Sequence[Command]) -> list[Any]:
        await cluster.initialize()  # It does nothing while the cluster's layout is known.
        # `cluster.pipeline()` would sort the commands by node and start a task for each node, which costs
        # over a tenth of a move's CPU. Ours all go to one node, and `_after_refusal` sees to redirects.
        queued = [PipelineCommand(index, *self._words(command)) for index, command in enumerate(commands)]
        await _our_node(cluster).execute_pipeline(queued)
        replies = [command.result for command in queued]
        for reply in replies:
            if isinstance(reply, Exception) and not isinstance(reply, ResponseError):
                raise reply  # A cluster's pipeline reports even a broken connection as a reply.
        return replies

    async def _after_refusal(self, command: Command, error: ResponseError) -> Any:
        """Send the command again if redis-py can remove the cause. Gives its reply, or a StoreDown."""
        if isinstance(error, ClusterDownError):
            raise error
        if isinstance(error, NoScriptError | MovedError):  # The command has not run.
            try:
                return await self._send_alone(command)
            except ResponseError as refusal:
                error = refusal
        # Redis 6.2 wraps this refusal in a script's error.
        if (isinstance(error, ReadOnlyError) or "-READONLY" in str(error)) and not self._cluster:
            # The server has become a replica. Its host name may lead to the new master by now.
            await self._server.connection_pool.disconnect()
        return _store_down(error)

    async def _send_alone(self, command: Command) -> Any:
        """Outside a pipeline, redis-py loads a missing script and finds the slot's new node."""
        if isinstance(command, RunScript):
            return await self._script(self._script_keys, command.arguments, self.client)
        return await self.client.execute_command(*self._words(command))

    def _words(self, command: Command) -> tuple[Any, ...]:
        if isinstance(command, RunScript):
            # A pipeline's own script support would ask SCRIPT EXISTS first, doubling the round trips.
            keys = self._script_keys
            return ("EVALSHA", self._script.sha, len(keys), *keys, *command.arguments)
        return ("MGET", *[self.prefix + key for key in command.keys])

    @property
    def _script_keys(self) -> tuple[bytes, bytes]:
        """Two keys that never exist. The top of lanes.lua says why."""
        return self.prefix, self.prefix + b"absent"


def _our_node(cluster: RedisCluster) -> ClusterNode:
    node = cluster.get_node_from_key(_CLUSTER_PREFIX.decode())
    assert node  # It raises if no node has the slot.
    return node


async def _has_slots(server: Redis) -> bool:
    """Only a cluster refuses keys of two slots. Hosted ones may hide INFO, or answer it from a proxy."""
    try:
        await server.eval("return 1", 2, _PREFIX + b"a", _PREFIX + b"b")
    except ClusterCrossSlotError:
        return True
    return False


async def _lists_its_nodes(server: Redis) -> bool:
    """A hosted cluster behind a proxy doesn't, and is then used like a lone server."""
    try:
        await server.execute_command("CLUSTER SLOTS")  # type: ignore[no-untyped-call]
    except ResponseError:
        return False
    return True


async def _forget_layout(cluster: RedisCluster) -> None:
    """After a failure, let the next exchange ask any known node where our slot is."""
    # redis-py keeps only the addresses that nodes announce. If they all change, the URL's name still works.
    [from_url] = cluster.startup_nodes
    cluster.nodes_manager.startup_nodes.setdefault(from_url.name, from_url)
    await _close(cluster)  # A closed client reads the layout anew when it is next used.


async def _close(client: Redis | RedisCluster) -> None:
    with contextlib.suppress(*_FAILURES):
        async with asyncio.timeout(_TIMEOUT):
            await client.aclose()


async def _follow_master(pool: SentinelConnectionPool) -> None:
    """Keep asking Sentinel for the master. When the answer changes, the pool drops its connections.

    By itself redis-py asks only when it connects. A replaced master that is still up would take our writes
    until it is demoted, some ten seconds later, and then lose them all.
    """
    while True:
        await asyncio.sleep(_ASK_SENTINEL_EVERY)
        with contextlib.suppress(RedisError, OSError):
            await pool.get_master_address()  # type: ignore[no-untyped-call]


def _store_down(error: Exception) -> StoreDown:
    if isinstance(error, MasterNotFoundError):  # Its own message runs to a page.
        return StoreDown("Redis: no Sentinel answers with a working master of that name")
    if isinstance(error, MovedError):
        return StoreDown("Redis: our slot is on another node; connect by TCP, and allow CLUSTER SLOTS")
    if "undeclared key" in str(error):
        return StoreDown(
            "Redis: this server lets a script use only the keys that it declares, which ours can't. "
            "Use Redis 6.2 or newer, or start Dragonfly with --default_lua_flags=allow-undeclared-keys"
        )
    # A plain ClusterError means that redis-py gave up on redirects that led back and forth.
    if isinstance(error, AskError | TryAgainError) or type(error) is ClusterError:
        return StoreDown("Redis: the cluster is moving our slot")
    return StoreDown(f"Redis: {str(error) or 'no answer in time'}")
