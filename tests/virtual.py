"""An event loop whose clock jumps ahead whenever everything is asleep, so that no test waits."""

import asyncio
import contextlib
import selectors
import time

EPOCH = 1_798_200_000.0  # Friday 25 December 2026, 15:30 in Tehran


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.elapsed = 0.0
        loop = self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                if timeout is None:
                    raise RuntimeError("deadlock: nothing is ready and no timer is set")
                loop.elapsed += timeout
                return []

        super().__init__(Selector())

    def time(self):
        return self.elapsed


_real = []


@contextlib.contextmanager
def on_the_real_clock():
    _real.append(True)
    try:
        yield
    finally:
        _real.pop()


def now():
    if _real:
        return time.time()
    return EPOCH + asyncio.get_running_loop().time()


def run(coroutine):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(coroutine)
