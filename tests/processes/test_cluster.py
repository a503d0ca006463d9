import asyncio

import pytest
from typer.testing import CliRunner

from telegram_bot.cli import cli
from telegram_bot.settings import Settings
from tests.processes.players import Table, stalling
from tests.processes.rig import rigged
from tests.servers import redis_cluster


async def unobaz(rig, *arguments):
    settings = dict.fromkeys(Settings.model_fields) | rig.settings
    env = {name.upper(): value if value is None else str(value) for name, value in settings.items()}
    result = await asyncio.to_thread(CliRunner().invoke, cli, arguments, env=env)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("masters", [1, 3])
async def test_a_game_the_doctor_and_a_backup_work_on_a_cluster(tmp_path, monkeypatch, masters):
    monkeypatch.chdir(tmp_path)
    with redis_cluster(masters) as nodes:
        async with rigged(tmp_path, redis_url=nodes[0].url) as rig:
            [worker] = await rig.start()
            table = await Table(rig.tg, 2).open()
            await table.hold_timers(rig)
            table.deal()
            await table.play(taps=4, choose=stalling)
            await rig.tg.idle()
            worker.process.terminate()
            assert await worker.exit_code() == 0

            nodes[-1].ask("CONFIG", "SET", "appendfsync", "always")  # Only the node with the games matters.
            assert "appendfsync is always" in await unobaz(rig, "doctor")
            await unobaz(rig, "backup", "games.backup")
            nodes[-1].ask("FLUSHALL")
            await unobaz(rig, "restore", "games.backup")

            await worker.start()
            await table.play()
            assert table.is_over
