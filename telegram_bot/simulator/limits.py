"""How often a bot may write."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass
from typing import NamedTuple

from .calls import too_many_requests

_ROUNDING = 1e-4  # Rounding errors must not refuse a caller that waited exactly long enough.


class Rate(NamedTuple):
    """At most so many writes in any span of so many seconds."""

    writes: int
    seconds: float

    def wait(self, past: deque[float], now: float) -> float:
        return past[-self.writes] + self.seconds - now if len(past) >= self.writes else 0.0


@dataclass(frozen=True, slots=True)
class Limits:
    group: tuple[Rate, ...] = (Rate(20, 60),)
    private: tuple[Rate, ...] = (Rate(5, 4), Rate(65, 60))  # About one a second; a short burst passes.
    bulk: tuple[Rate, ...] = (Rate(30, 1),)
    # Telegram doesn't say what makes a write "bulk". Here: nobody has acted in its chat for this long.
    bulk_after: float = 60.0
    whole_bot: tuple[Rate, ...] = ()  # for every write, whatever its chat
    sits_out: float = 0  # A flood wait up to this long (8 s, in Telegram) is no 429: the call is held.


class Budgets:
    def __init__(self, limits: Limits | None) -> None:
        self.limits = limits
        self._held_until: dict[int, float] = {}
        self._writes: defaultdict[int, deque[float]] = defaultdict(deque)
        self._bulk_writes: deque[float] = deque()
        self._all_writes: deque[float] = deque()

    def hold(self, chat_id: int, until: float) -> None:
        self._held_until[chat_id] = max(until, self._held_until.get(chat_id, until))

    def spend(self, chat_id: int, now: float, quiet_for: float, counts_in_chat: bool = True) -> None:
        """Count one write, or refuse it and block the chat until the wait is over.

        A write that doesn't count in its chat neither waits for the chat nor blocks it.
        """
        held = self._held_until.get(chat_id, now) - now
        if counts_in_chat and held > _ROUNDING:
            raise too_many_requests(math.ceil(held - _ROUNDING))
        if (limits := self.limits) is None:
            return
        windows = [(limits.whole_bot, self._all_writes)]
        if counts_in_chat:
            windows.append((limits.private if chat_id > 0 else limits.group, self._writes[chat_id]))
        if quiet_for > limits.bulk_after:
            windows.append((limits.bulk, self._bulk_writes))
        wait = max((rate.wait(past, now) for rates, past in windows for rate in rates), default=0.0)
        if wait > _ROUNDING:
            seconds = math.ceil(wait - _ROUNDING)
            if counts_in_chat:
                self.hold(chat_id, now + seconds)
            raise too_many_requests(seconds)
        for rates, past in windows:
            past.append(now)
            if len(past) > max((rate.writes for rate in rates), default=0):
                past.popleft()
