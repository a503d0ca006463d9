"""Redis behind a stable address, and servers whose refusals differ from those of Redis 7."""

import asyncio
import contextlib
import re

import pytest

from telegram_bot.commands import doctor
from telegram_bot.settings import Settings
from telegram_bot.storage.port import StoreDown, Write
from telegram_bot.storage.redis import RedisStore, connect
from tests.servers import RedisServer, free_port

READONLY = rb"-READONLY [^\r]*"
AS_IN_6_2 = (
    b"-ERR Error running script (call to f_0): @user_script:1: @user_script: 1: "
    b"-READONLY You can't write against a read only replica."
)
AS_IN_DRAGONFLY = b"-ERR script tried accessing undeclared key, key: uno:doc:probe"


class Address:
    """Each new connection goes to the port that it then leads to. It can reword the refusal of a write."""

    def __init__(self, port, refusal):
        self.port, self._refusal = port, refusal

    @contextlib.asynccontextmanager
    async def open(self):
        async with await asyncio.start_server(self._serve, "127.0.0.1", 0) as server:
            yield f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    async def _serve(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(self._pass_on(from_client, to_server), self._pass_on(from_server, to_client))

    async def _pass_on(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(re.sub(rb"(?m)^" + READONLY, self._refusal, data) if self._refusal else data)


@pytest.mark.parametrize("refusal", [None, AS_IN_6_2], ids=["as it is", "as in 6.2"])
async def test_a_demoted_master_is_left_for_the_one_that_the_address_now_leads_to(refusal):
    with RedisServer() as old, RedisServer() as new:
        address = Address(old.port, refusal)
        async with address.open() as url:
            store = RedisStore(connect(url))
            assert await store.commit({}, [Write("a", b"1")])
            address.port = new.port
            old.ask("REPLICAOF", "127.0.0.1", new.port)
            with pytest.raises(StoreDown, match="read only"):
                await store.commit({}, [Write("a", b"2")])
            assert await store.commit({}, [Write("a", b"3")])
            await store.close()
        assert new.ask("GET", "uno:doc:a") == b"3"


async def test_doctor_names_a_server_that_wants_a_scripts_keys_declared():
    with RedisServer("--replicaof", "127.0.0.1", free_port()) as refusing:
        async with Address(refusing.port, AS_IN_DRAGONFLY).open() as url:
            findings = [each async for each in doctor.examine(Settings(redis_url=url))]
    assert any(f.grade == doctor.FAULT and "allow-undeclared-keys" in f.text for f in findings)
