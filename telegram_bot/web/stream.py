"""One page's WebSocket: states go out, and taps come in."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterator

import msgspec
from aiohttp import WSMsgType, web

from core.table.denials import Denied
from locales import DEFAULT, words
from telegram_bot.games import presence
from telegram_bot.games.timers import shown_job
from telegram_bot.services import Services
from telegram_bot.storage.port import StoreDown
from telegram_bot.token_bucket import TokenBucket
from telegram_bot.web import launch, taps
from telegram_bot.web.changes import Changes
from telegram_bot.web.protocol import Hello, Tapped, Visible
from telegram_bot.web.viewer import Shown, Viewer

MOST_PAGES, MOST_FOR_A_PERSON, MOST_STRANGERS = 2000, 4, 200  # on one worker
LONGEST_MESSAGE = 8 * 1024
HELLO_WITHIN = 10
MESSAGES = TokenBucket(burst=30, gap=0.1)
_PING_EVERY, _SEND_WITHIN = 10, 15

_decoder = msgspec.json.Decoder(Hello | Visible | Tapped)


class Streams:
    def __init__(self, services: Services) -> None:
        self.services, self.changes = services, Changes(services.db.store)
        self._sockets: set[web.WebSocketResponse] = set()
        self._people = Counter[int]()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        strangers = len(self._sockets) - self._people.total()
        if len(self._sockets) >= MOST_PAGES or strangers >= MOST_STRANGERS:
            return web.Response(status=503, text="too many pages are open")
        socket = web.WebSocketResponse(
            max_msg_size=LONGEST_MESSAGE, compress=False, heartbeat=2 * _PING_EVERY, timeout=1
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await self.talk(socket)
        finally:
            self._sockets.discard(socket)
            await socket.close()
        return socket

    async def talk(self, socket: web.WebSocketResponse) -> None:
        viewer = None
        try:
            hello, launched = await self._sign_in(socket)
            viewer = Viewer(self.services, launched.user.id, hello.game or launched.start_param[:20])
            with self._counting(launched.user.id):
                await _Page(self, socket, launched, viewer, hello.visible).run()
        except* Denied as group:
            no, t = group.exceptions[0], viewer.t if viewer else words(DEFAULT)
            assert isinstance(no, Denied)
            with contextlib.suppress(ConnectionError, TimeoutError):
                await _send(socket, {"type": "refused", "text": t(no.why)})
        except* (ConnectionError, TimeoutError, StoreDown, msgspec.DecodeError, _Ended):
            pass  # The page comes back by itself.

    async def close(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in list(self._sockets)))

    async def _sign_in(self, socket: web.WebSocketResponse) -> tuple[Hello, launch.Launch]:
        async with asyncio.timeout(HELLO_WITHIN):
            hello = await _receive(socket)
        if isinstance(hello, Hello) and (launched := launch.checked(hello.launch, self.services.bot.token)):
            return hello, launched
        raise Denied("page-open-again")

    @contextlib.contextmanager
    def _counting(self, person: int) -> Iterator[None]:
        if self._people[person] >= MOST_FOR_A_PERSON:
            raise Denied("page-too-many")
        self._people[person] += 1
        try:
            yield
        finally:
            self._people -= {person: 1}


class _Ended(Exception):
    pass


class _Page:
    def __init__(
        self,
        owner: Streams,
        socket: web.WebSocketResponse,
        launched: launch.Launch,
        viewer: Viewer,
        visible: bool,
    ) -> None:
        self._owner, self._db, self._socket, self._launch = owner, owner.services.db, socket, launched
        self._viewer, self._visible, self._wake = viewer, visible, asyncio.Event()
        self._shown: Shown | None = None
        self._present_at: str | None = None  # the game for which it counts as in view
        self._prompted = ("", -1)
        self._is_due_to_renew = False

    async def run(self) -> None:
        try:
            await self._show()  # Nothing is taken from someone who may not look.
            async with asyncio.TaskGroup() as tasks:
                for work in (self._listen, self._follow, self._ping):
                    tasks.create_task(work())
        finally:
            if self._shown:
                self._owner.changes.unwatch(self._shown.watches, self._wake)
            with contextlib.suppress(StoreDown):
                await self._be_present(None)

    async def _follow(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            renews, self._is_due_to_renew = self._is_due_to_renew, False
            await self._show(renews)

    async def _ping(self) -> None:
        """It keeps its own time, since its moment must tell nothing of a hidden move."""
        while True:
            await asyncio.sleep(_PING_EVERY)
            self._is_due_to_renew = True
            self._wake.set()
            await _send(self._socket, {"type": "ping"})

    async def _show(self, renews: bool = False) -> None:
        """It speaks only if this viewer's state has changed."""
        self._require_a_fresh_launch()
        before, self._shown = self._shown, await self._viewer.look()
        shown, person = self._shown, self._viewer.person
        if not before or before.watches != shown.watches:
            if before:
                self._owner.changes.unwatch(before.watches, self._wake)
            self._owner.changes.watch(shown.watches, self._wake)
            self._wake.set()  # It may have changed before we watched.
        if not before or before.state != shown.state:
            await _send(self._socket, shown.state | {"now": round(self._db.clock.wall(), 2)})
        game = shown.game if self._visible and shown.game and shown.game.table.human(person) else None
        await self._be_present(game.id if game and game.is_open else None, renews)
        play = game.table.play if game and game.table.awaited is game.table.human(person) else None
        if game and play and not play.clock.shown and self._prompted != (game.id, play.clock.turn):
            self._prompted = (game.id, play.clock.turn)
            await self._db.store.commit({}, jobs=[shown_job(game.id, play, self._db.clock.rounded())])

    async def _be_present(self, game: str | None, renews: bool = False) -> None:
        before, self._present_at = self._present_at, game
        if before and before != game:
            await presence.note(
                self._db, self._owner.services.runner, self._viewer.person, before, in_view=False
            )
        if game and (renews or before != game):
            await presence.note(
                self._db, self._owner.services.runner, self._viewer.person, game, in_view=True
            )

    async def _listen(self) -> None:
        full_at = 0.0
        while True:
            message, now = await _receive(self._socket), self._db.clock()
            if MESSAGES.opens_at(full_at) > now:
                raise _Ended
            full_at = MESSAGES.taken(full_at, now)
            if isinstance(message, Visible):
                self._visible = message.visible
            elif isinstance(message, Tapped):
                await self._tap(message)
            self._wake.set()

    async def _tap(self, tap: Tapped) -> None:
        self._require_a_fresh_launch()
        receipt = await taps.store(self._owner.services, self._launch.user, tap)
        await _send(self._socket, {"type": "answer", "id": tap.id, "text": receipt.text, "url": receipt.url})

    def _require_a_fresh_launch(self) -> None:
        if self._db.clock.wall() > self._launch.expires_at:
            raise Denied("page-open-again")


async def _receive(socket: web.WebSocketResponse) -> Hello | Visible | Tapped:
    message = await socket.receive()
    if message.type is not WSMsgType.TEXT:
        raise _Ended
    decoded: Hello | Visible | Tapped = _decoder.decode(message.data)
    return decoded


async def _send(socket: web.WebSocketResponse, message: object) -> None:
    async with asyncio.timeout(_SEND_WITHIN):
        await socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
