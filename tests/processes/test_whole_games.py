import asyncio
import os

import pytest

from telegram_bot.simulator import Limits
from tests.processes.players import Table, stalling
from tests.processes.rig import rigged, until
from tests.scenery import sensible, with_word

# With the budgets lifted every move would be drawn, so pictures come only with the real ones.
AS_DEPLOYED = {"limits": Limits(), "rates": {}, "table_pictures": None}
PACE = AS_DEPLOYED if os.environ.get("UNOBAZ_REAL_BUDGETS") else {}


@pytest.fixture(params=["sqlite", "redis"])
def redis_url(request):
    return request.getfixturevalue("redis").url if request.param == "redis" else None


async def whole_game(tg, count, choose=None):
    table = await Table(tg, count).open()
    table.deal()
    await table.play(choose=choose)
    return table


async def test_tables_of_every_size_play_to_the_end_through_the_webhook(tmp_path, redis_url):
    async with rigged(tmp_path, redis_url=redis_url, **PACE) as rig:
        [worker] = await rig.start()
        tables = await asyncio.gather(
            *(whole_game(rig.tg, count, sensible if count == 4 else None) for count in (2, 3, 4, 10))
        )
    print("taps:", [len(table.tapped) for table in tables])
    assert all(table.is_over for table in tables)
    assert not rig.refused
    assert set(rig.statuses) == {200}
    assert " ERROR " not in worker.output


async def test_the_table_arrives_as_a_picture(rig):
    await rig.worker(table_pictures=None).start()
    table = await Table(rig.tg, 2).open()
    table.deal()
    await table.play(taps=2, choose=stalling)
    assert (await until(lambda: with_word(table.group, "catch"), "the table")).photo
    assert not rig.refused


async def test_polling_takes_over_from_a_webhook_and_plays_a_game(rig):
    await rig.tg.call("setWebhook", {"url": "https://bot.example/hook"})
    worker = await rig.worker(webhook_url=None).start()
    assert (await whole_game(rig.tg, 3)).is_over
    assert rig.tg.updates.webhook is None
    assert not rig.refused
    worker.process.terminate()
    assert await worker.exit_code() == 0


async def test_a_game_goes_on_after_a_kill_and_a_restart(tmp_path, redis_url):
    async with rigged(tmp_path, redis_url=redis_url) as rig:
        [worker] = await rig.start()
        table = await Table(rig.tg, 3).open()
        await table.hold_timers(rig)
        table.deal()
        await table.play(taps=6, choose=stalling)
        await rig.tg.idle()  # The last move is acknowledged, so Telegram won't send it again.
        worker.kill()
        await worker.start()
        await table.play()
        assert table.is_over
