"""Taps on buttons (callback queries) that wait for the bot's answer."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from .calls import bad_request

ANSWER_WITHIN = 15.0
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = ""
    url: str | None = None
    alert: bool = False
    expired: bool = False


class _Tap(NamedTuple):
    person_id: int
    chat_id: int
    at: float
    answer: asyncio.Future[Answer]
    timer: asyncio.TimerHandle


class Taps:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._ids = count(4 * 10**18)
        self._recent: dict[str, _Tap] = {}

    def open(self, person_id: int, chat_id: int) -> tuple[str, asyncio.Future[Answer]]:
        loop = asyncio.get_running_loop()
        tap_id = str(next(self._ids))
        future: asyncio.Future[Answer] = loop.create_future()
        timer = loop.call_later(ANSWER_WITHIN, self._expire, tap_id)
        self._recent[tap_id] = _Tap(person_id, chat_id, self._clock(), future, timer)
        return tap_id, future

    def answer(self, tap_id: str, answer: Answer) -> None:
        """The person sees the first answer; a later one is accepted and changes nothing."""
        if not (future := self._fresh(tap_id).answer).done():
            future.set_result(answer)

    def tapper(self, tap_id: str, chat_id: int) -> int:
        """Who made this tap, which must be a recent one in this chat."""
        if (tap := self._fresh(tap_id)).chat_id != chat_id:
            raise bad_request(TOO_OLD)
        return tap.person_id

    def close(self) -> None:
        for tap_id in list(self._recent):
            self._expire(tap_id)

    def _fresh(self, tap_id: str) -> _Tap:
        if tap := self._recent.get(tap_id):
            if self._clock() - tap.at <= ANSWER_WITHIN:
                return tap
            self._expire(tap_id)
        raise bad_request(TOO_OLD)

    def _expire(self, tap_id: str) -> None:
        *_, future, timer = self._recent.pop(tap_id)
        timer.cancel()
        if not future.done():
            future.set_result(Answer(expired=True))
