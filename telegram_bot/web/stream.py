"""All of a worker's streams: signing in, and how many may be open."""

import asyncio
import contextlib
from collections.abc import Iterator

import msgspec
from aiohttp import web

from core.table.denials import Denied
from locales import DEFAULT, words
from telegram_bot.services import Services
from telegram_bot.storage.port import StoreDown
from telegram_bot.web import launch
from telegram_bot.web.changes import Changes
from telegram_bot.web.link import LONGEST_MESSAGE, Ended, Flooded, Link
from telegram_bot.web.page import Page
from telegram_bot.web.protocol import Hello
from telegram_bot.web.viewer import Viewer

MOST_PAGES, MOST_FOR_A_PERSON, MOST_SIGNING_IN = 2000, 4, 200  # on one worker
HELLO_WITHIN = 10


class Streams:
    def __init__(self, services: Services) -> None:
        self.services, self.changes = services, Changes(services.db)
        self._sockets: set[web.WebSocketResponse] = set()
        self._signing_in: list[asyncio.Timeout] = []  # of the sign-ins that are awaited, the oldest first
        self._pages: dict[int, list[Page]] = {}  # by person, the oldest first

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if len(self._sockets) - len(self._signing_in) >= MOST_PAGES:
            return web.Response(status=503, text="too many pages are open")
        socket = web.WebSocketResponse(
            max_msg_size=LONGEST_MESSAGE, compress=False, autoping=False, timeout=1
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            # A polite close would go on reading whatever a flood has sent.
            if not await self.talk(socket) and request.transport:
                request.transport.abort()
        finally:
            self._sockets.discard(socket)
            await socket.close()
        return socket

    async def talk(self, socket: web.WebSocketResponse) -> bool:
        """Until the stream ends. False if it ended in a flood, or with no sign-in."""
        link, viewer, is_polite = Link(socket, self.services.db.clock), None, False
        try:
            hello, launched = await self._sign_in(link)
            viewer = Viewer(self.services, launched.user.id, hello.game or launched.start_param[:20])
            is_polite, siblings = True, self._pages.setdefault(launched.user.id, [])
            page = Page(self.services, self.changes, link, launched, viewer, siblings)
            with self._among(siblings, page, launched.user.id):
                await page.run()
        except* Denied as group:
            no, t, is_polite = group.exceptions[0], viewer.t if viewer else words(DEFAULT), True
            assert isinstance(no, Denied)
            with contextlib.suppress(ConnectionError, TimeoutError):
                await link.send(msgspec.json.encode({"type": "refused", "text": t(no.why)}))
        except* Flooded:
            is_polite = False
        except* (ConnectionError, TimeoutError, StoreDown, Ended):
            pass  # The page comes back by itself.
        return is_polite

    async def close(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in list(self._sockets)))

    async def _sign_in(self, link: Link) -> tuple[Hello, launch.Launch]:
        """When too many are awaited the oldest gives way, so that silent sockets lock nobody out."""
        async with asyncio.timeout(HELLO_WITHIN) as patience:
            self._signing_in.append(patience)
            if len(self._signing_in) > MOST_SIGNING_IN and not (oldest := self._signing_in.pop(0)).expired():
                oldest.reschedule(0)
            try:
                hello = await link.receive()
            finally:
                with contextlib.suppress(ValueError):
                    self._signing_in.remove(patience)
        if isinstance(hello, Hello) and (launched := launch.checked(hello.launch, self.services.bot.token)):
            return hello, launched
        raise Denied("page-open-again")

    @contextlib.contextmanager
    def _among(self, siblings: list[Page], page: Page, person: int) -> Iterator[None]:
        """A person's oldest page gives way: after a change of network it is most likely dead."""
        siblings.append(page)
        for oldest in siblings[:-MOST_FOR_A_PERSON]:
            oldest.replace()
        try:
            yield
        finally:
            siblings.remove(page)
            if not siblings:
                del self._pages[person]
