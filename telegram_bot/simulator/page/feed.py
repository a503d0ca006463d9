"""Server-sent events: each open page is sent the chats that changed."""

import asyncio
import contextlib

import msgspec
from aiohttp import web

from ..calls import Call, Json
from ..chat import Chat, Message
from .scene import Scene


class Feed:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._pages: dict[asyncio.Event, set[Chat]] = {}  # The changed chats not yet sent to each page.
        self._closed = False
        scene.tg.viewers.append(self._mark)
        scene.tg.watchers.append(self._watch_profile)

    async def stream(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        wake = asyncio.Event()
        self._pages[wake] = set(self._scene.chats)
        try:
            with contextlib.suppress(ConnectionError):
                await response.write(b"retry: 1000\n" + _event("words", dict(self._scene.words)))
                while not self._closed:
                    wake.clear()
                    changed, self._pages[wake] = self._pages[wake], set()
                    await response.write(_event("scene", self._scene.to_json(changed)))
                    await wake.wait()
        finally:
            del self._pages[wake]
        return response

    async def close(self, app: web.Application) -> None:
        """End the streams, or the server would wait for them before it stops."""
        self._closed = True
        self._mark()

    def _mark(self, *chats: Chat) -> None:
        for wake, changed in self._pages.items():
            changed.update(chats)
            wake.set()

    def _watch_profile(self, call: Call, message: Message | None) -> None:
        if call.method.startswith("setMy"):
            self._mark(*self._scene.chats)


def _event(name: str, data: Json) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), msgspec.json.encode(data))
