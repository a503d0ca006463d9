"""python-telegram-bot's HTTP requests, made with aiohttp, which takes far less CPU than its own client."""

import asyncio
from typing import Any

import aiohttp
import msgspec
from aiohttp_socks import ProxyConnector
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

CALL_TIMEOUT = 12.0  # Telegram may hold a call for 8 s, and then make it.
UPLOAD_TIMEOUT = 20.0
_CONNECTIONS = 256
# A call whose connection broke may have arrived, like one that timed out.
_CUT_OFF = (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError)
_NOT_SENT = aiohttp.ClientConnectorError


class Transport(BaseRequest):
    def __init__(self, proxy: str | None = None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_TIMEOUT

    async def initialize(self) -> None:
        if not self._session:
            connector = (
                ProxyConnector.from_url(self._proxy, rdns=True, limit=_CONNECTIONS)
                if self._proxy
                else aiohttp.TCPConnector(limit=_CONNECTIONS)
            )
            self._session = aiohttp.ClientSession(
                connector=connector, cookie_jar=aiohttp.DummyCookieJar(), timeout=aiohttp.ClientTimeout()
            )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        """`read_timeout` bounds the whole call."""
        assert self._session and request_data
        body = _body(request_data)
        try:
            async with (
                asyncio.timeout(read_timeout if isinstance(read_timeout, int | float) else CALL_TIMEOUT),
                self._session.request(method, url, data=body, allow_redirects=False) as response,
            ):
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except Exception as error:  # Its repr, which the library would print, holds the URL and so the token.
            kind = (
                TimedOut if isinstance(error, _CUT_OFF) and not isinstance(error, _NOT_SENT) else NetworkError
            )
            raise kind(f"{type(error).__name__}: {error}") from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            return msgspec.json.decode(payload, type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise TelegramError("the answer is not the Bot API's JSON") from None


def _body(request: RequestData) -> aiohttp.FormData | aiohttp.BytesPayload:
    if not request.contains_files:
        # A form would have to quote nearly every byte of Persian, which takes time and triples its size.
        return aiohttp.BytesPayload(msgspec.json.encode(request.parameters), content_type="application/json")
    form = aiohttp.FormData(request.json_parameters)
    for field, (name, content, mime) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=mime)
    return form
