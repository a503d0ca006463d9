"""The simulated Telegram: it takes the bot's calls, and adds latency and injected faults."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import aiohttp

from .calls import Call, Fault, Json, Params, Refusal
from .chat import Message
from .limits import Limits
from .methods import METHODS
from .state import State
from .updates import Updates

_REAL_LIMITS = Limits()


class Telegram(State):
    """Time comes only from `clock` and the event loop, so both may be virtual.

    `history` is how many messages each chat keeps, and how many uploads can be sent again by id.
    """

    def __init__(
        self,
        token: str = "123456:TEST",
        username: str = "unobaz_bot",
        clock: Callable[[], float] = time.time,
        latency: float = 0.0,
        limits: Limits | None = _REAL_LIMITS,
        history: int = 1000,
    ) -> None:
        bot_id = int(token.partition(":")[0])
        me = {"id": bot_id, "is_bot": True, "first_name": username, "username": username}
        super().__init__(me, clock, limits, history, Updates(self))
        self.token = token
        self.latency = latency
        self.post: Callable[[str, str | None, bytes], Awaitable[tuple[int, bytes]]] = self._post_over_http
        self.repeat_updates = False
        self.fault: Callable[[str, Params], Fault | None] | None = None
        self.refused: list[Call] = []
        self.watchers: list[Callable[[Call, Message | None], None]] = []
        self._session: aiohttp.ClientSession | None = None

    async def call(
        self, method: str, params: Mapping[str, Any] | None = None, token: str | None = None
    ) -> tuple[int, Json]:
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        outcome = await self.perform(method, params or {}, token)
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        return outcome

    async def perform(
        self, method: str, fields: Mapping[str, Any], token: str | None = None
    ) -> tuple[int, Json]:
        """Like `call`, but without the latency."""
        params = Params.of(fields)
        call = Call(self.clock(), method, params.number("chat_id"), params)
        fault = self.fault(method, params) if self.fault else None
        result, refusal = None, None
        if fault is None or fault.after_effect:
            try:
                result = await self._run(method, params, token)
            except Refusal as own:
                refusal, fault = own, None
                self.refused.append(call)
        if fault:
            refusal = fault.refusal()
            if fault.retry_after and call.chat_id:
                self.budgets.hold(call.chat_id, call.at + fault.retry_after)
        if refusal:
            call.status, call.description = refusal.code, refusal.description
        message = result if isinstance(result, Message) else None
        body = (
            refusal.to_json() if refusal else {"ok": True, "result": message.to_json() if message else result}
        )
        for watcher in self.watchers:
            watcher(call, message)
        if fault and fault.delay:
            await asyncio.sleep(fault.delay)
        return call.status, body

    async def idle(self) -> None:
        """Wait until the bot has acknowledged every update."""
        await self.updates.idle()

    async def close(self) -> None:
        await self.updates.close()
        self.taps.close()
        if self._session:
            await self._session.close()
            self._session = None

    async def _run(self, name: str, params: Params, token: str | None) -> Any:
        if token not in (None, self.token):
            raise Refusal(401, "Unauthorized")
        if not (method := METHODS.get(name.lower())):
            raise Refusal(404, "Not Found")
        result = method(self, params)
        return await result if asyncio.iscoroutine(result) else result

    async def _post_over_http(self, url: str, secret: str | None, body: bytes) -> tuple[int, bytes]:
        self._session = self._session or aiohttp.ClientSession()
        headers = {"Content-Type": "application/json"}
        if secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as response:
            return response.status, await response.read()
