"""/healthz names what keeps people from playing, and recovers with it."""

import psutil
import pytest

from tests.processes.rig import TOKEN, rigged, until


async def says(worker, status, cause):
    async def check():
        found, text = await worker.request("GET", "/healthz")
        return found == status and cause in text

    await until(check, f"{status} {cause}")


@pytest.mark.parametrize("webhook_url", ["https://bot.example/hook", None])
async def test_a_revoked_token(tmp_path, webhook_url):
    async with rigged(tmp_path, webhook_url=webhook_url) as rig:
        [worker] = await rig.start()
        await until(lambda: rig.tg.profile.short_descriptions, "the profile")
        rig.tg.token = "123456:new"
        rig.tg.person("سارا").say("/start")
        await says(worker, 503, "BOT_TOKEN")
        await until(lambda: "refuses the token" in worker.output, "the log's line")
        assert "Endpoint" not in worker.output
        rig.tg.token = TOKEN
        await says(worker, 200, "ok")


async def test_a_full_redis(redis_rig, redis):
    [worker] = await redis_rig.start()
    redis.ask("CONFIG", "SET", "maxmemory", 1)
    status, text = await worker.request("GET", "/healthz")
    assert status == 503 and "maxmemory" in text
    redis.ask("CONFIG", "SET", "maxmemory", 0)
    assert await worker.health() == 200


@pytest.mark.skipif(not psutil.LINUX, reason="it limits another process's files")
async def test_a_disk_that_takes_no_more(rig):
    [worker] = await rig.start()
    process = psutil.Process(worker.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    status, text = await worker.request("GET", "/healthz")
    assert status == 503 and "disk" in text
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert await worker.health() == 200
