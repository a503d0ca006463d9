"""The simulated Telegram: it takes the bot's calls, and adds latency and injected faults."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

import aiohttp

from .calls import Call, Delay, Fault, Json, Params, Refusal
from .chat import Message
from .limits import Limits
from .methods import METHODS
from .network import Network
from .state import State
from .updates import Updates

_REAL_LIMITS = Limits()
_NEVER = 24 * 60 * 60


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
        self.fault: Callable[[str, Params], Fault | Delay | None] | None = None
        self.network = Network()
        self.refused: list[Call] = []
        self.watchers: list[Callable[[Call, Message | None], None]] = []
        self._session: aiohttp.ClientSession | None = None
        self._late: set[asyncio.Task[tuple[int, Json]]] = set()

    async def call(
        self, method: str, params: Mapping[str, Any] | None = None, token: str | None = None
    ) -> tuple[int, Json]:
        one_way = self.network.one_way(self.latency)
        if way_up := one_way + self.network.upload_time(params or {}):
            outcome = await self._arrive(way_up, partial(self.perform, method, params or {}, token), method)
        else:
            outcome = await self.perform(method, params or {}, token)
        if one_way:
            await asyncio.sleep(one_way)
        return outcome

    async def perform(
        self, method: str, fields: Mapping[str, Any], token: str | None = None
    ) -> tuple[int, Json]:
        """Like `call`, but without the latency."""
        params, began = Params.of(fields), self.clock()
        fault = self.fault(method, params) if self.fault else None
        if isinstance(fault, Delay):
            outcome = await self._arrive(fault.before, partial(self._answer, method, params, token), method)
            await _sleep(fault.after)
            return outcome
        outcome = await self._answer(method, params, token, fault)
        if method == "getUpdates" and self.clock() - began > (self.network.drops_polls_after or math.inf):
            await _sleep(math.inf)
        return outcome

    async def _arrive(
        self, after: float, run: Callable[[], Awaitable[tuple[int, Json]]], method: str
    ) -> tuple[int, Json]:
        """A call that is on its way arrives, whether or not the caller still waits. A poll ends with it."""

        async def arrive() -> tuple[int, Json]:
            await _sleep(after)
            return await run()

        if method == "getUpdates" or after == math.inf:
            return await arrive()
        self._late.add(call := asyncio.create_task(arrive()))
        call.add_done_callback(self._late.discard)
        return await asyncio.shield(call)

    async def _answer(
        self, method: str, params: Params, token: str | None, fault: Fault | None = None
    ) -> tuple[int, Json]:
        call = Call(self.clock(), method, params.number("chat_id"), params)
        inline = self.inline_messages.get(params.text("inline_message_id"))
        budget = inline.chat.inline_budget if inline else call.chat_id
        result, refusal = None, None
        if fault is None or fault.after_effect:
            try:
                result = await self._run(method, params, token)
            except Refusal as own:
                wait, limits = own.parameters.get("retry_after"), self.budgets.limits
                if wait and budget and limits and wait <= limits.sits_out:
                    return await self._arrive(wait, partial(self._answer, method, params, token), method)
                refusal, fault = own, None
                self.refused.append(call)
        if fault:
            refusal = fault.refusal()
            if fault.retry_after and budget:
                self.budgets.hold(budget, call.at + fault.retry_after)
        if refusal:
            call.status, call.description = refusal.code, refusal.description
        message = result if isinstance(result, Message) else None
        if message:
            result = _written(method, message)
        body = refusal.to_json() if refusal else {"ok": True, "result": result}
        for watcher in self.watchers:
            watcher(call, message)
        if fault and fault.delay:
            await _sleep(fault.delay)
        return call.status, body

    async def idle(self) -> None:
        """Wait until the bot has acknowledged every update."""
        await self.updates.idle()

    async def close(self) -> None:
        await self.updates.close()
        self.taps.close()
        for call in self._late:
            call.cancel()
        if self._session:
            await self._session.close()
            self._session = None

    async def _run(self, name: str, params: Params, token: str | None) -> Any:
        if token not in (None, self.token):
            raise Refusal(401, "Unauthorized")
        if not (method := METHODS.get(name.lower())) or (_is_ephemeral(name) and not self.ephemeral.known):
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


def _written(method: str, message: Message) -> Json | bool:
    """What the bot is told of a message that it has sent or edited."""
    if method.lower() == "answerguestquery":
        return {"inline_message_id": message.inline_message_id}
    return True if message.via or _is_ephemeral(method) else message.to_json()


def _is_ephemeral(method: str) -> bool:
    return "ephemeral" in method.lower()


async def _sleep(seconds: float) -> None:
    if seconds:
        await asyncio.sleep(min(seconds, _NEVER))
