"""How a worker learns that a game with an open page has changed, whichever worker changed it."""

import asyncio
import contextlib
from collections import defaultdict

from core.table.events import TableEvent
from telegram_bot.storage.documents.game import Contest, Game
from telegram_bot.storage.documents.page import Change
from telegram_bot.storage.port import Store, StoreDown
from telegram_bot.storage.unit_of_work import UnitOfWork

_LOOK_EVERY = 0.03


def _mark(uow: UnitOfWork, id: str) -> None:
    uow.add(Change(id, uow.random.getrandbits(32)))


async def listen(uow: UnitOfWork, game: Contest, events: list[TableEvent]) -> None:
    _mark(uow, game.id)
    if isinstance(game, Game) and game.table.cup:
        _mark(uow, game.table.cup.cup)


class Changes:
    """One read serves all of this worker's pages. With none open, it reads nothing."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._watchers = defaultdict[str, list[asyncio.Event]](list)
        self._marks: dict[str, bytes | None] = {}
        self._looking: asyncio.Task[None] | None = None

    def watch(self, id: str, wake: asyncio.Event) -> None:
        self._watchers[id].append(wake)
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look())

    def unwatch(self, id: str, wake: asyncio.Event) -> None:
        self._watchers[id].remove(wake)
        if not self._watchers[id]:
            del self._watchers[id]

    async def _look(self) -> None:
        while ids := list(self._watchers):
            with contextlib.suppress(StoreDown):
                marks = dict(zip(ids, await self._store.read(list(map(Change.key, ids))), strict=True))
                for id, found in marks.items():
                    if self._marks.get(id, b"") != found:
                        for wake in self._watchers.get(id, ()):
                            wake.set()
                self._marks = marks
            await asyncio.sleep(_LOOK_EVERY)
