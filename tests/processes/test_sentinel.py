import contextlib
import os
import signal
import subprocess

import pytest
from redis import Redis

from tests.processes.players import Table, stalling
from tests.processes.rig import rigged, until
from tests.servers import RedisServer, free_port, need

# A master that is never demoted, like one that the sentinels can't reach while the workers can.
STUBBORN = ("--rename-command", "SLAVEOF", "", "--rename-command", "REPLICAOF", "")


def ask(port, *command):
    with Redis("127.0.0.1", port) as client:
        return client.execute_command(*command)


def replication(server):
    return ask(server.port, "INFO", "replication")


@contextlib.asynccontextmanager
async def sentinel(folder, master):
    """Gives its port. Its quorum is one, as an election among several can split and take long."""
    port, config, log = free_port(), folder / "sentinel.conf", folder / "sentinel.log"
    config.write_text(
        f"bind 127.0.0.1\nport {port}\n"
        f"sentinel monitor uno 127.0.0.1 {master.port} 1\n"
        "sentinel down-after-milliseconds uno 3000\n"
        "sentinel failover-timeout uno 5000\n"
    )
    command = [need("redis-server"), config, "--sentinel"]
    with log.open("w") as output, subprocess.Popen(command, cwd=folder, stdout=output) as process:
        try:
            await until(lambda: "+slave" in log.read_text(), "the sentinel to find the replica")
            yield port
        finally:
            process.kill()


@contextlib.asynccontextmanager
async def replicated(folder):
    """A rig on a master and its replica. The first of the two sentinels that it is given is down."""
    with (
        RedisServer("--repl-diskless-sync-delay", 0, *STUBBORN) as master,
        RedisServer("--replicaof", "127.0.0.1", master.port) as replica,
    ):
        await until(lambda: replication(replica)["master_link_status"] == "up", "the replica")
        async with sentinel(folder, master) as port:
            url = f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{port}/uno"
            async with rigged(folder, redis_url=url) as rig:
                yield rig, master, replica, port


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "hangs"])
async def test_a_game_goes_on_through_a_failover(tmp_path, end):
    async with replicated(tmp_path) as (rig, master, replica, _):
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


async def test_a_worker_leaves_a_master_that_is_replaced_while_it_still_runs(tmp_path):
    async with replicated(tmp_path) as (rig, master, replica, sentinel_port):
        await rig.start()
        ask(sentinel_port, "SENTINEL", "FAILOVER", "uno")
        await until(lambda: replication(replica)["role"] == "master", "the failover")

        def has_the_worker():
            """A replica is sent the effects of a script, never the script."""
            return "cmdstat_evalsha" in ask(replica.port, "INFO", "commandstats")

        await until(has_the_worker, "the worker to follow")
        assert replication(master)["role"] == "master"
