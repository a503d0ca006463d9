"""How a worker learns that a game with an open page has changed, whichever worker changed it."""

import asyncio
import contextlib
import itertools
from dataclasses import dataclass, field

from core.table.events import Opened, TableEvent
from telegram_bot.storage.documents.game import Contest, Game
from telegram_bot.storage.documents.page import Change
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.unit_of_work import Database, UnitOfWork
from telegram_bot.web.viewer import Reading, next_table_of

_LOOK_EVERY = 0.03
_PAUSE_A_WATCHER = 0.002  # between two updates of a game's watchers: 1,000 get one every two seconds


def _mark(uow: UnitOfWork, id: str) -> None:
    uow.add(Change(id, uow.random.getrandbits(32)))


async def listen(uow: UnitOfWork, game: Contest, events: list[TableEvent]) -> None:
    _mark(uow, game.id)
    if isinstance(game, Game) and game.table.cup:
        _mark(uow, game.table.cup.cup)
    elif isinstance(game, Game) and any(isinstance(event, Opened) for event in events):
        _mark(uow, next_table_of(game))


@dataclass
class _Audience:
    """The pages that follow one game or cup."""

    reading: Reading  # which its watchers share
    players: list[asyncio.Event] = field(default_factory=list)
    watchers: list[asyncio.Event] = field(default_factory=list)
    mark: bytes | None = b""
    watchers_are_behind: bool = False
    watchers_wait_until: float = 0


class Changes:
    """One read serves all of this worker's pages. With none open, it reads nothing."""

    def __init__(self, db: Database) -> None:
        self._db, self._numbers = db, itertools.count()
        self._audiences: dict[str, _Audience] = {}
        self._looking: asyncio.Task[None] | None = None

    def watch(self, id: str, wake: asyncio.Event, is_seated: bool) -> None:
        audience = self._audiences.setdefault(id, _Audience(self.new_reading()))
        (audience.players if is_seated else audience.watchers).append(wake)
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look())

    def unwatch(self, id: str, wake: asyncio.Event) -> None:
        audience = self._audiences[id]
        (audience.players if wake in audience.players else audience.watchers).remove(wake)
        if not audience.players and not audience.watchers:
            del self._audiences[id]

    def reading(self, id: str) -> Reading:
        return self._audiences[id].reading

    def new_reading(self) -> Reading:
        return Reading(UnitOfWork(self._db), next(self._numbers))

    async def _look(self) -> None:
        while audiences := dict(self._audiences):
            with contextlib.suppress(StoreDown):
                marks = await self._db.store.read(list(map(Change.key, audiences)))
                for audience, mark in zip(audiences.values(), marks, strict=True):
                    self._wake(audience, mark)
            await asyncio.sleep(_LOOK_EVERY)

    def _wake(self, audience: _Audience, mark: bytes | None) -> None:
        if audience.mark != mark:
            audience.mark, audience.watchers_are_behind = mark, bool(audience.watchers)
            for wake in audience.players:
                wake.set()
        if audience.watchers_are_behind and (now := self._db.clock()) >= audience.watchers_wait_until:
            audience.reading, audience.watchers_are_behind = self.new_reading(), False
            audience.watchers_wait_until = now + _PAUSE_A_WATCHER * len(audience.watchers)
            for wake in audience.watchers:
                wake.set()
