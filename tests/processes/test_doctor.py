import asyncio

import pytest
from typer.testing import CliRunner

from telegram_bot.cli import cli
from telegram_bot.settings import Settings
from tests.processes.rig import TOKEN, until
from tests.servers import RedisServer, free_port


@pytest.fixture
def doctor(rig, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def run(**changes):
        settings = dict.fromkeys(Settings.model_fields) | rig.settings | changes
        env = {name.upper(): value if value is None else str(value) for name, value in settings.items()}
        result = await asyncio.to_thread(CliRunner().invoke, cli, ["doctor"], env=env)
        assert "not-for-any-log" not in result.output and "hunter2" not in result.output
        faults = [line for line in result.stdout.splitlines() if line.startswith("FAULT")]
        assert result.exit_code == bool(faults), result.output
        return "\n".join(faults)

    return run


async def test_a_sound_set_up_passes_before_and_after_the_bot_has_started(doctor, rig, redis):
    assert not await doctor(webhook_url=None)
    assert not await doctor()
    await rig.start()
    assert not await doctor(redis_url=redis.url)


async def test_the_token_and_the_way_to_telegram(doctor):
    nowhere = f"127.0.0.1:{free_port()}"
    assert "@BotFather" in await doctor(bot_token=None)
    assert "rejects BOT_TOKEN" in await doctor(bot_token=TOKEN + "x")
    assert "set PROXY_URL" in await doctor(telegram_api_url=f"http://{nowhere}")
    assert "the proxy is up" in await doctor(proxy_url=f"socks5://me:hunter2@{nowhere}")


async def test_the_webhook_and_its_last_error(doctor, rig):
    (worker,) = await rig.start()
    assert "which is not WEBHOOK_URL" in await doctor(webhook_url="https://other.example/hook")
    assert "which is not WEBHOOK_URL" in await doctor(webhook_url=None)
    worker.kill()
    rig.tg.person("سارا").say("/start")
    assert "Check that the bot runs" in await until(doctor, "the error to show")


async def test_a_store_that_cannot_be_used(doctor, tmp_path):
    (tmp_path / "file").write_text("")
    assert "Set DATA_DIR" in await doctor(data_dir=tmp_path / "file")
    assert "Redis runs" in await doctor(redis_url=f"redis://:hunter2@127.0.0.1:{free_port()}")
    with RedisServer("--requirepass", "other") as redis:
        assert "password" in await doctor(redis_url=f"redis://:hunter2@127.0.0.1:{redis.port}")


async def test_a_redis_that_would_lose_or_evict_games(doctor):
    careless = ("--appendonly", "no", "--appendfsync", "everysec", "--maxmemory-policy", "allkeys-lru")
    with RedisServer(*careless) as redis:
        faults = await doctor(redis_url=redis.url)
    assert all(
        mend in faults
        for mend in ("`appendonly yes`", "`appendfsync always`", "`maxmemory-policy noeviction`")
    )
    with RedisServer(*careless, "--rename-command", "CONFIG", "") as redis:
        assert len((await doctor(redis_url=redis.url)).splitlines()) == 2
