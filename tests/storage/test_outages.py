"""A store that can't be used says so, and what it acknowledged is there when it returns."""

import asyncio
import os
import signal
import sqlite3
from contextlib import aclosing, closing

import pytest

from telegram_bot.storage.port import Job, Release, StoreDown, Write
from telegram_bot.storage.redis import RedisStore, connect
from telegram_bot.storage.sqlite import SqliteStore


@pytest.fixture
async def store(redis):
    store = RedisStore(connect(redis.url))
    yield store
    await store.close()


async def fill(store):
    await store.commit({}, [Write("a", b"1")], [Job("held", "x", 1), Job("waiting", "y", 5)])
    [claim], _ = await store.claim(1, 10, "mine", 5)
    return claim


async def assert_intact(store, claim):
    assert await store.read(["a"]) == [b"1"]
    [waiting], _ = await store.claim(5, 10, "theirs", 5)
    assert waiting.jobs == [Job("waiting", "y", 5)]
    assert await store.commit({}, release=Release(claim))


async def test_every_call_to_a_killed_redis_raises_store_down(redis, store):
    await fill(store)
    redis.kill()
    async with aclosing(store.export()) as items:
        for call in (
            store.read("a"),
            store.commit({}),
            store.claim(1, 2, "t", 1),
            store.clear(),
            anext(items),
        ):
            with pytest.raises(StoreDown):
                await call


async def test_documents_jobs_and_claims_survive_a_killed_redis(redis, store):
    claim = await fill(store)
    redis.kill()
    with pytest.raises(StoreDown):
        await store.read(["a"])
    redis.start()
    await assert_intact(store, claim)


async def test_a_restart_between_two_calls_goes_unnoticed(redis, store):
    claim = await fill(store)
    redis.kill()
    redis.start()
    await assert_intact(store, claim)


async def test_a_commit_after_a_restart_goes_through(redis, store):
    await fill(store)
    redis.kill()
    await asyncio.to_thread(redis.start)
    assert await store.commit({"a": b"1"}, [Write("a", b"2")])


async def test_a_commit_whose_reply_is_lost_is_not_sent_again(redis):
    lose_reply = asyncio.Event()

    async def relay(from_store, to_store):
        from_redis, to_redis = await asyncio.open_connection("127.0.0.1", redis.port)

        async def pass_requests():
            while request := await from_store.read(65536):
                to_redis.write(request)
            to_redis.close()

        with closing(to_store), closing(to_redis):
            requests = asyncio.create_task(pass_requests())
            while (reply := await from_redis.read(65536)) and not lose_reply.is_set():
                to_store.write(reply)
            lose_reply.clear()
            requests.cancel()

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        _, port = proxy.sockets[0].getsockname()
        store = RedisStore(connect(f"redis://127.0.0.1:{port}"))
        await store.commit({})
        redis.ask("CONFIG", "RESETSTAT")
        lose_reply.set()
        with pytest.raises(StoreDown):
            await store.commit({}, [Write("a", b"1")])
        assert await store.read(["a"]) == [b"1"]
        assert b"cmdstat_set:calls=1," in redis.ask("INFO", "commandstats")
        await store.close()


async def test_a_redis_that_hangs_is_given_up_on_and_its_late_reply_reaches_nobody(redis, store, monkeypatch):
    await fill(store)
    os.kill(redis.pid, signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(StoreDown, match="no answer in time"):
        patch.setattr("telegram_bot.storage.redis_connection._TIMEOUT", 0.1)
        await store.read(["a"])
    os.kill(redis.pid, signal.SIGCONT)
    assert await store.read(["b"]) == [None]


async def test_clearing_spares_the_keys_of_other_programs(store):
    await store.client.set("theirs", b"1")
    await fill(store)
    await store.clear()
    assert await store.client.keys() == [b"theirs"]


async def test_documents_jobs_and_claims_survive_reopening_the_sqlite_file(tmp_path):
    first = SqliteStore(tmp_path / "new" / "store.db")
    claim = await fill(first)
    await first.close()
    second = SqliteStore(tmp_path / "new" / "store.db")
    await assert_intact(second, claim)
    await second.close()


async def test_the_event_loop_goes_on_while_a_commit_waits_for_the_sqlite_file(tmp_path):
    store = SqliteStore(tmp_path / "store.db")
    with closing(sqlite3.connect(tmp_path / "store.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        commit = asyncio.create_task(store.commit({}, [Write("a", b"1")]))
        await asyncio.sleep(0)
        assert not commit.done()
    assert await commit
    await store.close()
    with pytest.raises(StoreDown):
        await store.read(["a"])


def test_a_file_that_is_no_database_is_named(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("These are not the tables of a database.")
    with pytest.raises(StoreDown, match=r"notes\.txt"):
        SqliteStore(path)
