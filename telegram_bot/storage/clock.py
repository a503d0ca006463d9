"""The time that is stored. It never runs backwards, so no wait grows when the host's clock is set back."""

import math
import time
from collections.abc import Callable

_TOLERANCE = 1


class Clock:
    """The host's clock plus `ahead`. A step back adds to `ahead`, and a step forward uses it up."""

    def __init__(
        self, wall: Callable[[], float] = time.time, monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self.wall, self._monotonic = wall, monotonic
        self.ahead = 0.0
        self._offset = wall() - monotonic()

    def __call__(self) -> float:
        wall = self.wall()
        if abs(step := wall - self._monotonic() - self._offset) > _TOLERANCE:
            self._offset += step
            self.ahead = max(0, self.ahead - step)
        return wall + self.ahead

    def rounded(self) -> float:
        """Short to store, and never in the future."""
        return math.floor(self() * 1000) / 1000

    def catch_up(self, stored: float) -> None:
        """With another worker, or with ourselves before a restart."""
        if (behind := stored - self()) > _TOLERANCE:
            self.ahead += behind
