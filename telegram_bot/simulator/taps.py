"""Taps on buttons (callback queries) that wait for the bot's answer."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from .calls import bad_request

ANSWER_WITHIN = 15.0


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = ""
    url: str | None = None
    alert: bool = False
    expired: bool = False


class Taps:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._ids = count(4 * 10**18)
        self._recent: dict[str, tuple[float, asyncio.Future[Answer], asyncio.TimerHandle]] = {}

    def open(self) -> tuple[str, asyncio.Future[Answer]]:
        loop = asyncio.get_running_loop()
        tap_id = str(next(self._ids))
        future: asyncio.Future[Answer] = loop.create_future()
        self._recent[tap_id] = (self._clock(), future, loop.call_later(ANSWER_WITHIN, self._expire, tap_id))
        return tap_id, future

    def answer(self, tap_id: str, answer: Answer) -> None:
        """The person sees the first answer; a later one is accepted and changes nothing."""
        if tap_id in self._recent:
            tapped_at, future, _ = self._recent[tap_id]
            if self._clock() - tapped_at <= ANSWER_WITHIN:
                if not future.done():
                    future.set_result(answer)
                return
            self._expire(tap_id)
        raise bad_request("query is too old and response timeout expired or query ID is invalid")

    def close(self) -> None:
        for tap_id in list(self._recent):
            self._expire(tap_id)

    def _expire(self, tap_id: str) -> None:
        _, future, timer = self._recent.pop(tap_id)
        timer.cancel()
        if not future.done():
            future.set_result(Answer(expired=True))
