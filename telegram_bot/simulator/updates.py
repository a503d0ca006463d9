"""Updates on their way to the bot, by webhook or by polling."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple, Protocol

import msgspec

from .calls import Json, Refusal

_TAP_LIFE = 150
_MESSAGE_LIFE = 24 * 3600
_WEBHOOK_TIMEOUT = 60
_LONGEST_PAUSE = 64

# An update's kind and its chat's id (for a tap, the person's). Updates with the same key are sent in order.
_QueueKey = tuple[str, int]


class _Server(Protocol):
    """The part of `Telegram` that delivery uses."""

    clock: Callable[[], float]
    post: Callable[[str, str | None, bytes], Awaitable[tuple[int, bytes]]]
    repeat_updates: bool

    async def perform(self, method: str, fields: Json) -> object: ...


class Webhook(NamedTuple):
    url: str
    secret: str | None
    max_connections: int


@dataclass(slots=True)
class _Update:
    id: int
    key: _QueueKey
    body: Json
    expires_at: float


class Updates:
    def __init__(self, tg: _Server) -> None:
        self._tg = tg
        self.webhook: Webhook | None = None
        self.allowed: list[str] = []  # Empty means every kind.
        self.last_error: tuple[int, str] | None = None
        self._ids = count(700_000_001)
        self._pending: dict[int, _Update] = {}
        self._queues: dict[_QueueKey, deque[_Update]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._connections = asyncio.Semaphore()
        self._poll: asyncio.Future[Refusal | None] | None = None
        self._empty = asyncio.Event()

    def __len__(self) -> int:
        return len(self._pending)

    def add(self, kind: str, owner: int, content: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        update_id = next(self._ids)
        expires_at = self._tg.clock() + (_TAP_LIFE if kind == "callback_query" else _MESSAGE_LIFE)
        update = _Update(update_id, (kind, owner), {"update_id": update_id, kind: content}, expires_at)
        self._pending[update_id] = update
        if self.webhook:
            self._dispatch(update)
        else:
            self._end_poll(None)

    async def idle(self) -> None:
        while self._pending:
            self._empty.clear()
            await self._empty.wait()

    def drop_pending(self) -> None:
        for update in list(self._pending.values()):
            self._remove(update)

    async def close(self) -> None:
        self.set_webhook(None)
        self.drop_pending()
        self._end_poll(None)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _remove(self, update: _Update) -> None:
        self._pending.pop(update.id, None)
        if not self._pending:
            self._empty.set()

    # Polling

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self._end_poll(Refusal(409, "Conflict: terminated by other getUpdates request"))
        waiting, now = list(self._pending.values()), self._tg.clock()
        if offset < 0 and waiting:
            offset = waiting[offset:][0].id
        for update in waiting:
            if update.id < offset or update.expires_at <= now:
                self._remove(update)
        if not self._pending and timeout > 0:
            self._poll = asyncio.get_running_loop().create_future()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    if conflict := await self._poll:
                        raise conflict
        copies = range(2 if self._tg.repeat_updates else 1)
        return [update.body for update in islice(self._pending.values(), limit) for _ in copies]

    def _end_poll(self, conflict: Refusal | None) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(conflict)

    # The webhook

    def set_webhook(self, webhook: Webhook | None) -> None:
        if webhook == self.webhook:
            return
        # Updates whose requests are cancelled here stay pending, and are sent again.
        for task in self._tasks:
            task.cancel()
        self.webhook, self._queues, self.last_error = webhook, {}, None
        if webhook:
            self._end_poll(Refusal(409, "Conflict: terminated by setWebhook request"))
            self._connections = asyncio.Semaphore(webhook.max_connections)
            for update in self._pending.values():
                self._dispatch(update)

    def _dispatch(self, update: _Update) -> None:
        if update.key not in self._queues:
            self._queues[update.key] = deque()
            task = asyncio.create_task(self._drain(update.key))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._queues[update.key].append(update)

    async def _drain(self, key: _QueueKey) -> None:
        queue = self._queues[key]
        while queue:
            update = queue.popleft()
            for _ in range(2 if self._tg.repeat_updates else 1):
                await self._deliver(update)
            self._remove(update)
        del self._queues[key]

    async def _deliver(self, update: _Update) -> None:
        pause = 0
        while update.id in self._pending and self._tg.clock() < update.expires_at:
            reply = await self._post(update)
            if reply is not None:
                await self._perform_reply(reply)
                return
            await asyncio.sleep(pause)
            pause = min(2 * pause or 2, _LONGEST_PAUSE)

    async def _post(self, update: _Update) -> bytes | None:
        """The bot's reply, if it acknowledged the update."""
        assert self.webhook
        body = msgspec.json.encode(update.body)
        try:
            async with self._connections, asyncio.timeout(_WEBHOOK_TIMEOUT):
                status, reply = await self._tg.post(self.webhook.url, self.webhook.secret, body)
        except TimeoutError:
            error = "Read timeout expired"
        except Exception as failure:
            error = f"Connection failed: {failure!r}"
        else:
            if 200 <= status < 300:
                return reply or b""
            error = f"Wrong response from the webhook: {status}"
        self.last_error = (int(self._tg.clock()), error)
        return None

    async def _perform_reply(self, reply: bytes) -> None:
        """The webhook's reply may hold one Bot API call. Its result is not sent to the bot."""
        try:
            fields = msgspec.json.decode(reply, type=Json)
        except msgspec.DecodeError:
            return
        method = str(fields.pop("method", ""))
        if method and not method.lower().startswith("get") and not method.lower().endswith("webhook"):
            await self._tg.perform(method, fields)
