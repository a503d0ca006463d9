import contextlib
import os
import signal
import subprocess

import pytest
from redis import Redis

from tests.processes.players import Table, stalling
from tests.processes.rig import rigged, until
from tests.servers import RedisServer, free_port, need


@contextlib.contextmanager
def sentinel(folder, master):
    """Gives its port. Its quorum is one, as an election among several can split and take long."""
    port, config = free_port(), folder / "sentinel.conf"
    config.write_text(
        f"bind 127.0.0.1\nport {port}\n"
        f"sentinel monitor uno 127.0.0.1 {master.port} 1\n"
        "sentinel down-after-milliseconds uno 2000\n"
        "sentinel failover-timeout uno 5000\n"
    )
    with (
        (folder / "sentinel.log").open("w") as log,
        subprocess.Popen([need("redis-server"), config, "--sentinel"], cwd=folder, stdout=log) as process,
    ):
        try:
            yield port
        finally:
            process.kill()


def replication(server):
    with Redis("127.0.0.1", server.port) as client:
        return client.info("replication")


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "hangs"])
async def test_a_game_goes_on_through_a_failover(tmp_path, end):
    with (
        RedisServer("--repl-diskless-sync-delay", 0) as master,
        RedisServer("--replicaof", "127.0.0.1", master.port) as replica,
    ):
        await until(lambda: replication(replica)["master_link_status"] == "up", "the replica")
        with sentinel(tmp_path, master) as port:
            await until(lambda: "+slave" in (tmp_path / "sentinel.log").read_text(), "the sentinel")
            # The first sentinel of the two is down.
            url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{port}/uno"
            async with rigged(tmp_path, redis_url=url) as rig:
                await rig.start(2)
                table = await Table(rig.tg, 3).open()
                await table.hold_timers(rig)
                table.deal()
                await table.play(taps=6, choose=stalling)

                # Replication is asynchronous: a move that the replica hasn't got yet would be lost.
                await rig.tg.idle()
                written = replication(master)["master_repl_offset"]
                await until(lambda: replication(replica)["master_repl_offset"] >= written, "the replica")
                os.kill(master.pid, end)

                await table.play()
                assert table.is_over
                assert replication(replica)["role"] == "master"
