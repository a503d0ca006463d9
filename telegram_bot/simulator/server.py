"""The simulated Telegram: its people and chats, and the way in for the bot's calls."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from itertools import count
from typing import Any

import aiohttp

from .calls import Call, Fault, Json, Params, Refusal, bad_request
from .chat import Chat
from .files import Files
from .limits import Budgets, Limits
from .message import Message
from .methods import METHODS
from .person import Person
from .profile import Profile
from .taps import Taps
from .updates import Updates

_REAL_LIMITS = Limits()


class Telegram:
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
        self.token = token
        self.username = username
        self.clock = clock
        self.latency = latency
        self.history = history
        bot_id = int(token.partition(":")[0])
        self.me: Json = {"id": bot_id, "is_bot": True, "first_name": username, "username": username}

        self.post: Callable[[str, str | None, bytes], Awaitable[tuple[int, bytes]]] = self._post_over_http
        self.repeat_updates = False
        self.fault: Callable[[str, Params], Fault | None] | None = None
        self.refused: list[Call] = []
        self.watchers: list[Callable[[Call, Message | None], None]] = []
        self.viewers: list[Callable[[Chat], None]] = []  # Told when a chat changes, whoever changed it.

        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.profile: Profile = Profile()
        self.budgets = Budgets(limits)
        self.files = Files(history)
        self.taps = Taps(clock)
        self.updates = Updates(self)
        self.webhook_set_at = -math.inf
        self._ids = count(7_000_000_001)
        self._session: aiohttp.ClientSession | None = None

    def person(self, name: str, last_name: str | None = None) -> Person:
        person = Person(self, next(self._ids), name, last_name)
        self.people[person.id] = person
        return person

    def group(
        self, title: str, members: Iterable[Person], admins: Iterable[Person] = (), forum: bool = False
    ) -> Chat:
        return Chat(self, -next(self._ids), title, members, admins, forum)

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
        """A call that has already crossed the network."""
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

    def reach(self, params: Params) -> Chat:
        """The chat that a call names, if the bot may use it."""
        chat_id = params.number("chat_id")
        if not (chat := self.chats.get(chat_id or 0)):
            raise bad_request("chat not found" if "chat_id" in params else "chat_id is empty")
        if chat.id != chat_id:
            raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
        chat.check_reachable()
        return chat

    def user_json(self, user_id: int) -> Json | None:
        return self.people[user_id].to_json() if user_id in self.people else None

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
