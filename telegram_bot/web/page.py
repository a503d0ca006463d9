"""One open page: states go out, and taps and confirmations come in."""

import asyncio
import contextlib
from functools import partial

import msgspec

from core.table.denials import Denied
from telegram_bot.games import presence
from telegram_bot.services import Services
from telegram_bot.storage.port import StoreDown
from telegram_bot.web import taps
from telegram_bot.web.changes import Changes
from telegram_bot.web.launch import Launch
from telegram_bot.web.link import Link
from telegram_bot.web.protocol import Check, Drawn, Hidden, Tapped
from telegram_bot.web.viewer import Shown, Viewer

PING_EVERY = 2  # so that a page knows within five seconds that it is cut off
_PLAYER_LOOKS_EVERY, _WATCHER_LOOKS_EVERY = 10, 60  # for what changes no game, such as a block
_RENEW_AFTER, _RENEW_ON_TURN_AFTER = 9, 3
_PING = b'{"type":"ping"}'


class Page:
    def __init__(
        self,
        services: Services,
        changes: Changes,
        link: Link,
        launched: Launch,
        viewer: Viewer,
        siblings: list["Page"],
    ) -> None:
        """`siblings` are all of this person's pages on this worker."""
        self._services, self._db, self._changes = services, services.db, changes
        self._link, self._launch, self._viewer, self._siblings = link, launched, viewer, siblings
        self._wake = asyncio.Event()
        self._shown: Shown | None = None
        self._looks_at = 0.0  # from then on it reads for itself, and not what watchers share
        self._confirmed: Drawn | None = None
        self._confirmed_at = 0.0
        self._is_replaced = False

    async def run(self) -> None:
        try:
            await self._show()  # Nothing is taken from someone who may not look.
            async with asyncio.TaskGroup() as tasks:
                for work in (self._listen, self._follow, self._ping):
                    tasks.create_task(work())
        finally:
            if self._shown:
                self._changes.unwatch(self._shown.watches, self._wake)
            with contextlib.suppress(StoreDown):
                await self._leave()

    def replace(self) -> None:
        self._is_replaced = True
        self._wake.set()

    async def _follow(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            await self._show()

    async def _ping(self) -> None:
        """It keeps its own time, since its moment must tell nothing of a hidden move."""
        while True:
            await asyncio.sleep(PING_EVERY)
            await self._link.require_life()
            await self._link.send(_PING)
            if self._db.clock() >= self._looks_at:
                self._wake.set()

    async def _show(self) -> None:
        """It speaks only if this viewer's state has changed."""
        self._require_to_be_wanted()
        before, now = self._shown, self._db.clock()
        if before and not before.is_seated and now < self._looks_at:
            shown = await self._viewer.look_with_others(self._changes.reading(before.watches)) or before
        else:
            self._looks_at = now + (
                _WATCHER_LOOKS_EVERY if before and not before.is_seated else _PLAYER_LOOKS_EVERY
            )
            shown = await self._viewer.look(self._changes.new_reading())
        self._shown = shown
        if not before or (before.watches, before.is_seated) != (shown.watches, shown.is_seated):
            if before:
                self._changes.unwatch(before.watches, self._wake)
            self._changes.watch(shown.watches, self._wake, shown.is_seated)
            self._look_again()  # It may have changed before we watched.
        if not before or before.state != shown.state:
            await self._link.send(shown.message)

    def _look_again(self) -> None:
        self._looks_at = 0
        self._wake.set()

    async def _listen(self) -> None:
        while True:
            match await self._link.receive():
                case Drawn() as drawn:
                    await self._confirm(drawn)
                case Hidden():
                    await self._leave()
                case Check():
                    await self._link.send(_PING)
                case Tapped() as tap:
                    await self._tap(tap)

    async def _confirm(self, drawn: Drawn) -> None:
        shown, now = self._shown, self._db.clock()
        if not shown or not shown.is_seated or drawn.game != shown.watches:
            return
        if self._confirmed and self._confirmed.game != drawn.game:
            await self._leave()
        renew_after = _RENEW_AFTER if drawn.turn is None else _RENEW_ON_TURN_AFTER
        if drawn != self._confirmed or now - self._confirmed_at >= renew_after:
            news = presence.Drawn(
                self._viewer.person, drawn.game, drawn.turn, has_arrived=not self._confirmed
            )
            self._confirmed, self._confirmed_at = drawn, now
            await self._db.transact(news.note)

    async def _leave(self) -> None:
        """The chat takes the hand back, unless another of their pages has it."""
        last, self._confirmed = self._confirmed, None
        if last and not any(page._has_lately_confirmed(last.game) for page in self._siblings):
            await self._db.transact(
                partial(presence.note_left, self._services.runner, self._viewer.person, last.game)
            )

    def _has_lately_confirmed(self, game: str) -> bool:
        is_recent = self._db.clock() - self._confirmed_at < presence.LASTS
        return bool(is_recent and self._confirmed and self._confirmed.game == game)

    async def _tap(self, tap: Tapped) -> None:
        self._require_to_be_wanted()
        marks = taps.Marks()
        receipt = await taps.store(self._services, self._launch.user, tap, marks)
        answer = {
            "type": "answer",
            "id": tap.id,
            "text": receipt.text,
            "url": receipt.url,
            "hint": marks.hint,
        }
        await self._link.send(msgspec.json.encode(answer))
        self._look_again()

    def _require_to_be_wanted(self) -> None:
        if self._is_replaced:
            raise Denied("page-replaced")
        if self._db.clock.wall() > self._launch.expires_at:
            raise Denied("page-open-again")
