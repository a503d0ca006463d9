"""The store on a Redis Cluster of several nodes."""

import asyncio
import os
import signal
from contextlib import aclosing, asynccontextmanager

import pytest

from telegram_bot.storage.port import Job, StoreDown, Write
from telegram_bot.storage.redis import RedisStore, connect
from tests.servers import redis_cluster, wait_for

ITEMS = [Write("a", b"1"), Job("lane", "x", 1)]


@asynccontextmanager
async def opened(node):
    store = RedisStore(connect(node.url))
    try:
        yield store
    finally:
        await store.close()


async def exported(store):
    return [item async for item in store.export()]


async def when_up(call):
    async with asyncio.timeout(60):
        while True:
            try:
                return await call()
            except StoreDown:
                await asyncio.sleep(0.05)


@pytest.mark.parametrize(("kind", "prefix"), [("redis", b"uno:"), ("cluster", b"{uno}:")])
async def test_only_a_cluster_has_a_hash_tag_in_its_keys(open_store, kind, prefix):
    store = await open_store(kind)
    await store.commit({}, ITEMS[:1], ITEMS[1:])
    assert sorted(await store.client.keys()) == [prefix + key for key in (b"doc:a", b"due", b"lane:lane")]


async def test_a_slot_that_moves_is_followed_and_nothing_is_half_done_meanwhile():
    with redis_cluster(3) as (first, target, source):
        async with opened(first) as store:
            await store.commit({}, ITEMS[:1], ITEMS[1:])
            slot = first.ask("CLUSTER", "KEYSLOT", "{uno}")
            target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source.ask("CLUSTER", "MYID"))
            source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target.ask("CLUSTER", "MYID"))
            with pytest.raises(StoreDown, match="moving"):
                await store.commit({}, [Write("a", b"2"), Write("new", b"2")])
            with pytest.raises(StoreDown):
                await store.read(["a", "new"])

            source.ask("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *source.ask("KEYS", "*"))
            for node in (target, source, first):
                node.ask("CLUSTER", "SETSLOT", slot, "NODE", target.ask("CLUSTER", "MYID"))
            assert await exported(store) == ITEMS
            assert await store.commit({"a": b"1"}, [Write("a", b"3")])
            assert target.ask("GET", "{uno}:doc:a") == b"3"


async def test_a_redirect_never_runs_a_commit_on_a_node_that_is_still_receiving_the_slot():
    with redis_cluster(3) as (third, second, first):
        async with opened(first) as store:
            await store.read(["a"])
            slot = first.ask("CLUSTER", "KEYSLOT", "{uno}")
            second.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", first.ask("CLUSTER", "MYID"))
            for node in (second, first, third):
                node.ask("CLUSTER", "SETSLOT", slot, "NODE", second.ask("CLUSTER", "MYID"))
            third.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", second.ask("CLUSTER", "MYID"))
            second.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", third.ask("CLUSTER", "MYID"))
            with pytest.raises(StoreDown, match="moving"):
                await store.commit({"a": None}, [Write("a", b"1")])
            assert [node.ask("DBSIZE") for node in (first, second, third)] == [0, 0, 0]


async def test_a_cluster_that_hides_its_nodes_is_used_through_the_one_in_the_url():
    with redis_cluster(1) as [node]:
        node.ask("ACL", "SETUSER", "default", "-cluster")
        async with opened(node) as store:
            assert await store.commit({}, ITEMS[:1])
            assert node.ask("GET", "{uno}:doc:a") == b"1"


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "hangs"])
async def test_a_failover_is_followed_though_the_url_names_the_lost_node(end):
    with redis_cluster(3, replica=True) as (*_, master, replica):
        async with opened(master) as store:
            await store.commit({}, ITEMS[:1], ITEMS[1:])
            wait_for(lambda: replica.ask("DBSIZE") == 3, "the replica")
            os.kill(master.pid, end)
            assert await when_up(lambda: store.commit({"a": b"1"}, [Write("b", b"2")]))
            assert replica.ask("GET", "{uno}:doc:b") == b"2"


async def test_an_export_that_loses_its_server_fails_rather_than_skip_keys(open_store, shared_cluster):
    store = await open_store("cluster")
    await store.commit({}, [Write(f"doc{n}", b"1") for n in range(2000)])
    async with aclosing(store.export()) as items:
        await anext(items)
        shared_cluster.ask("CLIENT", "KILL", "TYPE", "normal")
        with pytest.raises(StoreDown, match="listed"):
            [item async for item in items]


async def test_an_export_does_not_go_on_over_a_new_connection(open_store, shared_cluster):
    store = await open_store("cluster")
    await store.commit({}, [Write(f"doc{n}", b"1") for n in range(2000)])
    async with aclosing(store.export()) as items:
        await anext(items)
        shared_cluster.ask("CLIENT", "KILL", "TYPE", "normal")
        await store.read(["doc0"])
        with pytest.raises(StoreDown, match="the connection broke"):
            [item async for item in items]
