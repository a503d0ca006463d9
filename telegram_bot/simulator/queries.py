"""Inline and guest queries that wait for the bot's answer, and the cache of inline answers."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from .calls import Json, bad_request
from .taps import TOO_OLD
from .updates import Updates

ANSWER_WITHIN = 10.0

T = TypeVar("T")


class OpenQueries(Generic[T]):
    """Each can be answered once, and only for `ANSWER_WITHIN` seconds."""

    def __init__(self, clock: Callable[[], float], first_id: int) -> None:
        self._clock = clock
        self._ids = count(first_id)
        self._open: dict[str, tuple[float, T]] = {}

    def open(self, query: T) -> str:
        self._drop_late()
        query_id = str(next(self._ids))
        self._open[query_id] = (self._clock(), query)
        return query_id

    def take(self, query_id: str) -> T:
        self._drop_late()
        if query_id not in self._open:
            raise bad_request(TOO_OLD)
        _, query = self._open.pop(query_id)
        return query

    def _drop_late(self) -> None:
        oldest = self._clock() - ANSWER_WITHIN
        self._open = {query_id: (at, query) for query_id, (at, query) in self._open.items() if at >= oldest}


class _InlineQuery(NamedTuple):
    text: str
    person_id: int
    results: asyncio.Future[list[Json]]


class _Cached(NamedTuple):
    results: list[Json]
    until: float


class InlineQueries:
    def __init__(self, clock: Callable[[], float], updates: Updates) -> None:
        self._clock, self._updates = clock, updates
        self._waiting: OpenQueries[_InlineQuery] = OpenQueries(clock, first_id=5 * 10**18)
        self._cache: dict[tuple[str, int | None], _Cached] = {}  # by text and person; None is everyone

    async def ask(self, user: Json, text: str, chat_type: str) -> list[Json]:
        """The bot doesn't hear of a query whose answer is cached."""
        for audience in (user["id"], None):
            if (cached := self._cache.get((text, audience))) and self._clock() < cached.until:
                return cached.results
        query = _InlineQuery(text, user["id"], asyncio.get_running_loop().create_future())
        update = {"id": self._waiting.open(query), "from": user, "query": text, "offset": ""}
        self._updates.add("inline_query", user["id"], update | {"chat_type": chat_type})
        answered, _ = await asyncio.wait([query.results], timeout=ANSWER_WITHIN)
        return query.results.result() if answered else []

    def answer(self, query_id: str, results: list[Json], cache_time: int, is_personal: bool) -> None:
        query = self._waiting.take(query_id)
        audience = query.person_id if is_personal else None
        self._cache[query.text, audience] = _Cached(results, self._clock() + cache_time)
        query.results.set_result(results)
