from functools import partial

import pytest

from tests.formats import stores
from tests.servers import RedisServer


@pytest.fixture(scope="module")
def shared_redis():
    with RedisServer("--appendfsync", "no") as server:
        yield server


@pytest.fixture(params=["backup", "sqlite", "redis"])
def source(request, tmp_path, monkeypatch):
    """Gives a store that holds the named fixture."""
    if "redis" in request.param:
        monkeypatch.setattr("telegram_bot.storage.redis.RELEASE_WAITS", 0)  # It would be real time.
        monkeypatch.setattr("telegram_bot.storage.redis_connection._TIMEOUT", 90)  # So is this.
        url = request.getfixturevalue("shared_redis").url
    match request.param:
        case "backup":
            return stores.from_backup
        case "backup-in-redis":
            return partial(stores.from_backup, redis_url=url)
        case "sqlite":
            return partial(stores.from_sqlite, tmp_path)
        case "redis":
            return partial(stores.from_redis, url)
