"""A proxy server on loopback, for the length of a test."""

import contextlib
import socket
import subprocess

from tests.processes.rig import until
from tests.servers import need

OTHER_LOOPBACK = "127.0.0.2"  # Linux answers on all of 127.0.0.0/8.


@contextlib.asynccontextmanager
async def running(folder, port, program, *arguments, env=None):
    """Gives the path of its log, once it listens on the port."""
    log = folder / f"{program}.log"
    with log.open("w") as output:
        command = [need(program), *map(str, arguments)]
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)

    def listens():
        assert process.poll() is None, log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        await until(listens, program)
        yield log
    finally:
        process.kill()
        process.wait()
