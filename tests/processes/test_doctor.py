import asyncio
import ssl
import subprocess
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from telegram_bot.cli import cli
from telegram_bot.settings import Settings
from tests.processes.rig import TOKEN, until
from tests.servers import RedisServer, free_port, need


@pytest.fixture
def doctor(rig, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def run(*options, **changes):
        settings = dict.fromkeys(Settings.model_fields) | rig.settings | changes
        env = {name.upper(): value if value is None else str(value) for name, value in settings.items()}
        result = await asyncio.to_thread(CliRunner().invoke, cli, ["doctor", *options], env=env)
        assert "not-for-any-log" not in result.output and "hunter2" not in result.output
        run.output = result.output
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


async def test_a_redis_user_who_may_not_run_info(doctor, redis):
    redis.ask("ACL", "SETUSER", "bot", "on", ">hunter2", "~*", "+@all", "-@dangerous")
    assert not await doctor(redis_url=f"redis://bot:hunter2@127.0.0.1:{redis.port}")
    assert "takes reads and writes" in doctor.output and "doesn't tell its version" in doctor.output


async def test_a_certificate_that_is_not_trusted(doctor, tmp_path):
    files = ["-keyout", tmp_path / "key", "-out", tmp_path / "cert"]
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([need("openssl"), *request, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    async with await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0, ssl=context) as server:
        place = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        faults = await doctor(telegram_api_url=f"https://{place}", redis_url=f"rediss://{place}")
    assert faults.count("its certificate is not trusted") == 2 and "PROXY_URL" not in faults


async def test_a_near_miss_is_pointed_out_by_the_doctor_and_at_the_start(doctor, rig, tmp_path):
    (tmp_path / ".env").write_text("REDIS_ULR=redis://:hunter2@127.0.0.1")
    assert not await doctor()
    [worker] = await rig.start()
    for output in (doctor.output, worker.output):
        assert output.count("REDIS_ULR is not a setting, and is ignored. Did you mean REDIS_URL?") == 1


async def test_a_chat_is_tried_from_the_command_line(doctor, rig):
    sara = rig.tg.person("سارا")
    group = rig.tg.group("دورهمی", [sara], admins=[sara])
    group.add_bot(by=sara)
    assert not await doctor("--chat", str(group.id), table_pictures=True)
    print(doctor.output)
    assert "ok    deleting" in doctor.output
    assert "token" in await doctor("--chat", str(group.id), bot_token=TOKEN + "x")
    nowhere = f"socks5://me:hunter2@127.0.0.1:{free_port()}"
    assert "127.0.0.1" not in await doctor("--chat", str(group.id), proxy_url=nowhere)


def test_the_version_is_the_packages():
    assert CliRunner().invoke(cli, ["--version"]).output == f"unobaz {version('unobaz')}\n"
