"""Real servers for the tests, each on a loopback port and in a folder of its own."""

import contextlib
import itertools
import os
import random
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from redis import Redis


def give_up(reason):
    """Skips the test, except in CI, where a skip would hide a gap."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(program):
    """The program's path."""
    return shutil.which(program) or give_up(f"{program} is not installed")


def chromium():
    """Its build with no window, if there is one, takes a fraction of the CPU to open a page."""
    return shutil.which("chromium-headless-shell") or need("chromium")


def _own_ports():
    """Each of pytest's workers has its own, below those that the system gives to outgoing connections."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = list(range(12_000 + worker % 16 * 1000, 13_000 + worker % 16 * 1000))
    random.Random().shuffle(ports)
    return itertools.cycle(ports)


_PORTS = _own_ports()


def free_port():
    """Nothing else takes it before its server starts, or while that is down."""
    for port in itertools.islice(_PORTS, 1000):
        with contextlib.suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("no port is free")


class RedisServer:
    """Syncs every write to disk, so `kill()` and then `start()` bring back all that it acknowledged."""

    def __init__(self, *args):
        self._program, self._args = need("redis-server"), [str(arg) for arg in args]
        self._folder = tempfile.TemporaryDirectory(prefix="unobaz-redis-")
        self._process = None
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        log = Path(self._folder.name, "redis.log")
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        durability = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        with log.open("w") as output:
            self._process = subprocess.Popen(
                [self._program, *address, *durability, *self._args],
                cwd=self._folder.name,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + 30
        # The port opens before the data is loaded, and a PING would need any password in `args`.
        while b"Ready to accept connections" not in log.read_bytes():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"redis-server did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.01)
        return self

    def ask(self, *command):
        """Redis's own reply, which the client leaves unparsed."""
        with Redis("127.0.0.1", self.port, protocol=2) as client:
            client.response_callbacks.clear()
            return client.execute_command(*command)

    def kill(self):
        """Like `kill -9`: the server gets no chance to save anything."""
        if self._process:
            self._process.kill()
            self._process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()


def wait_for(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)


@contextlib.contextmanager
def redis_cluster(masters, replica=False):
    """Its nodes. The bot's slot is on the last master, which the replica, if any, follows in the list."""
    with contextlib.ExitStack() as stack:
        nodes, buses = [], []
        for _ in range(masters + replica):
            buses.append(free_port())
            options = [
                "--cluster-enabled",
                "yes",
                "--cluster-port",
                buses[-1],
                "--cluster-node-timeout",
                2000,
            ]
            quick = ["--appendfsync", "no", "--repl-diskless-sync-delay", 0]
            nodes.append(stack.enter_context(RedisServer(*options, *quick)))
        owner = nodes[masters - 1]
        # Each of the others has one slot, which gives it a vote.
        owner.ask("CLUSTER", "ADDSLOTS", *range(masters - 1, 16384))
        for number, node in enumerate(nodes):
            node.ask("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            if number < masters - 1:
                node.ask("CLUSTER", "ADDSLOTS", number)
        for number, node in enumerate(nodes):
            for other, bus in zip(nodes[:number], buses, strict=False):
                node.ask("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        wait_for(lambda: all(b"state:ok" in node.ask("CLUSTER", "INFO") for node in nodes), "the cluster")
        if replica:
            nodes[-1].ask("CLUSTER", "REPLICATE", owner.ask("CLUSTER", "MYID"))
            wait_for(lambda: b"link_status:up" in nodes[-1].ask("INFO", "replication"), "the replica")
            wait_for(lambda: all(b"slave" in node.ask("CLUSTER", "NODES") for node in nodes), "the gossip")
        yield nodes
