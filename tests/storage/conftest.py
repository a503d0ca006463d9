import pytest
from fakeredis import FakeAsyncRedis, FakeServer

from telegram_bot.storage.redis import RedisStore, connect
from telegram_bot.storage.redis_connection import Connection
from telegram_bot.storage.sqlite import SqliteStore
from tests.servers import RedisServer, redis_cluster


@pytest.fixture(scope="module")
def shared_redis():
    # These tests never kill it, so they needn't wait for the disk.
    with RedisServer("--appendfsync", "no") as server:
        yield server


@pytest.fixture(scope="module")
def shared_cluster():
    with redis_cluster(1) as [node]:
        yield node


@pytest.fixture(autouse=True)
def prompt_releases(monkeypatch):
    monkeypatch.setattr("telegram_bot.storage.redis.RELEASE_WAITS", 0)


@pytest.fixture
async def open_store(request):
    """Opens an empty store of the given kind."""
    opened = []

    async def open_store(kind):
        if kind == "sqlite":
            store = SqliteStore(":memory:")
        elif kind == "sqlite-file":
            store = SqliteStore(request.getfixturevalue("tmp_path") / "store.db")
        elif kind == "fakeredis":
            store = RedisStore(Connection(FakeAsyncRedis(server=FakeServer())))
        else:
            store = RedisStore(connect(request.getfixturevalue(f"shared_{kind}").url))
        opened.append(store)
        await store.clear()
        return store

    yield open_store
    for store in opened:
        await store.close()
