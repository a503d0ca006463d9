"""What a host can mend ends in one line that names it, and shows no secret."""

import socket

import pytest

from telegram_bot.chat.messages import guide
from telegram_bot.commands import stores
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.unit_of_work import Database, UnitOfWork
from tests.processes.rig import until
from tests.servers import RedisServer, free_port


async def complaint(rig, code, **settings):
    worker = rig.worker(**settings).launch()
    assert await worker.exit_code() == code
    [line] = worker.output.splitlines()
    return line


async def test_no_token(rig):
    line = await complaint(rig, 2, bot_token=None)
    assert "BOT_TOKEN" in line and "@BotFather" in line


@pytest.mark.parametrize("token", ["123456:revoked", "revoked"])
async def test_a_wrong_token(rig, token):
    line = await complaint(rig, 2, bot_token=token)
    assert "BOT_TOKEN" in line and "revoked" not in line


async def test_a_port_in_use(rig):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = await complaint(rig, 1, port=port)
    assert "PORT" in line and str(port) in line and "in use" in line
    assert rig.tg.updates.webhook is None


async def test_a_redis_that_is_down(rig):
    port = free_port()
    line = await complaint(rig, 1, redis_url=f"redis://:hunter2@127.0.0.1:{port}")
    assert "Redis" in line and str(port) in line and "hunter2" not in line


async def test_a_sentinel_that_is_down(rig):
    line = await complaint(rig, 1, redis_url=f"redis+sentinel://:hunter2@127.0.0.1:{free_port()}/uno")
    assert "Sentinel" in line and len(line) < 200 and "hunter2" not in line


@pytest.mark.parametrize("option", ["db=first", "speed=high"])
async def test_a_wrong_option_in_the_redis_url(rig, redis, option):
    line = await complaint(rig, 1, redis_url=f"{redis.url}?{option}")
    assert "REDIS_URL" in line and option.partition("=")[0] in line


async def test_a_wrong_redis_password(rig):
    with RedisServer("--requirepass", "right") as redis:
        line = await complaint(rig, 1, redis_url=f"redis://:hunter2@127.0.0.1:{redis.port}")
    assert "Redis" in line and "password" in line and "hunter2" not in line


async def test_a_data_folder_that_cannot_be_made(rig, tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file") in await complaint(rig, 1, data_dir=tmp_path / "file" / "data")


async def test_the_command_menus_are_set(rig):
    await rig.start()

    def menu(chat_id):
        return [entry["command"] for entry in rig.tg.profile.menu(chat_id, "en")]

    await until(lambda: menu(-1) == list(guide.GROUP_MENU), "the groups' menu")
    assert menu(1) == list(guide.PRIVATE_MENU)
    assert "new" in menu(-1)


async def test_a_restore_is_refused_beside_a_worker_and_waits_for_nothing_after_its_stop(rig):
    worker = await rig.worker().start()
    async with rig.store() as store:
        with pytest.raises(stores.WrongStore):
            await stores.require_no_worker(store)
        worker.process.terminate()
        assert await worker.exit_code() == 0
        assert not (await UnitOfWork(Database(store)).get(Uptime, "bot")).workers
