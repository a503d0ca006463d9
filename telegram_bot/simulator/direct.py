"""The Bot API with no network: python-telegram-bot calls the simulator in the same process."""

import asyncio
from typing import Any

import msgspec
from telegram.error import TimedOut
from telegram.request import BaseRequest, RequestData

from telegram_bot.api.transport import CALL_TIMEOUT

from .calls import Upload
from .server import Telegram


class DirectRequest(BaseRequest):
    def __init__(self, tg: Telegram, read_timeout: float | None = CALL_TIMEOUT) -> None:
        self._tg = tg
        self._read_timeout = read_timeout

    @property
    def read_timeout(self) -> float | None:
        return self._read_timeout

    async def initialize(self) -> None:
        """There is no connection to open."""

    async def shutdown(self) -> None:
        """There is no connection to close."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = BaseRequest.DEFAULT_NONE,
        write_timeout: Any = BaseRequest.DEFAULT_NONE,
        connect_timeout: Any = BaseRequest.DEFAULT_NONE,
        pool_timeout: Any = BaseRequest.DEFAULT_NONE,
    ) -> tuple[int, bytes]:
        _, bot, api_method = url.rsplit("/", 2)
        fields: dict[str, Any] = {}
        if request_data:
            fields |= request_data.json_parameters
            for field, (name, content, _) in request_data.multipart_data.items():
                fields[field] = Upload(name, content if isinstance(content, bytes) else content.read())
        if not isinstance(read_timeout, int | float | None):
            read_timeout = self._read_timeout
        try:
            async with asyncio.timeout(read_timeout):
                await asyncio.sleep(0)  # Let other tasks run, as a real call does, so that races show.
                status, body = await self._tg.call(api_method, fields, bot.removeprefix("bot"))
        except TimeoutError:
            raise TimedOut from None
        return status, msgspec.json.encode(body)
