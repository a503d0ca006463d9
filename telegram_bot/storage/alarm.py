"""What a worker's loop sleeps on."""

import asyncio
import math

_GRID = 0.1  # Lanes that fall due within one step of it share a claim.


class Alarm:
    """It rings at the earliest of the moments for which it has been set since it last rang."""

    def __init__(self) -> None:
        self._rung = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._at = math.inf

    def set(self, after: float = 0) -> None:
        loop = asyncio.get_running_loop()
        if after <= 0:
            self._rung.set()
        elif (at := (math.floor((loop.time() + after) / _GRID + 0.1) + 1) * _GRID) < self._at:
            self._cancel()
            self._at, self._timer = at, loop.call_at(at, self._rung.set)

    async def wait(self) -> None:
        await self._rung.wait()
        self._rung.clear()
        self._cancel()

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._at, self._timer = math.inf, None
