"""Real servers for the tests, each on a loopback port and in a folder of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest


def need(program):
    """The program's path. Without it the test is skipped, except in CI, where a skip would hide a gap."""
    if path := shutil.which(program):
        return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{program} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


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
