"""The link between the bot and Telegram: how long calls take, and what is lost on the way."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from .calls import Upload


@dataclass
class Network:
    """Change its fields at any time. The default is a perfect link."""

    jitter: float = 0  # up to this many seconds are added to each call's latency
    uplink: float | None = None  # bytes a second, which all uploads share
    upload_delay: float = 0  # seconds that each upload takes besides
    drops_polls_after: float | None = None  # a longer poll is never answered
    random: Random = field(default_factory=lambda: Random(0))
    uploaded: int = 0  # bytes so far

    _busy_until: float = 0

    def one_way(self, latency: float) -> float:
        return (latency + (self.jitter and self.random.uniform(0, self.jitter))) / 2

    def upload_time(self, fields: Mapping[str, Any]) -> float:
        """Seconds until this call's files have gone up, behind those that are on their way."""
        if not (size := sum(len(value.data) for value in fields.values() if isinstance(value, Upload))):
            return 0
        now = asyncio.get_running_loop().time()
        self.uploaded += size
        self._busy_until = max(self._busy_until, now) + (size / self.uplink if self.uplink else 0)
        return self._busy_until - now + self.upload_delay
