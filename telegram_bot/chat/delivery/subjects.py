"""The stored games, cups and lessons that one claim's screens are about. `wanted.py` words them."""

import contextlib
from functools import lru_cache

from telegram_bot.chat.delivery.address import Address
from telegram_bot.storage.documents.format import NewerFormat, Unreadable, decode
from telegram_bot.storage.documents.game import Contest, CupGame, Game, Subject
from telegram_bot.storage.documents.page import Pages
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import Database

Documents = dict[str, bytes | None]  # as read from the store, by key


def key_of(id: str) -> str:
    return Subject.key(id)


class Subjects:
    def __init__(self, db: Database, stored: Documents) -> None:
        self._db, self._stored = db, stored
        self._damaged: list[str] = []  # keys
        self.pages = Pages(0)  # the reader's
        self.cup_tables: dict[str, Game] = {}  # those that a cup's board shows
        self.language: str | None = None  # the reader's own, for a cup's messages

    def get(self, id: str) -> Subject | None:
        """None if it is gone or damaged. Raises NewerFormat if a newer worker must show it."""
        key = key_of(id)
        try:
            return _decoded(data) if (data := self._stored[key]) else None
        except Unreadable:
            self._damaged.append(key)
            return None

    def chat_of(self, id: str) -> int | None:
        """The chat in which this game or cup is played now."""
        subject = self.get(id)
        return subject.place.chat if isinstance(subject, Contest) and subject.place else None

    def is_open(self, id: str) -> bool:
        subject = self.get(id)
        return isinstance(subject, Contest) and subject.is_open

    async def read_details(self, address: Address, ids: list[str]) -> None:
        """What a chat's screens need besides their subjects."""
        db, key = self._db, Pages.key(address.chat)
        if pages := await db.decode(key, self._stored[key], Pages):
            self.pages = pages
        for id in dict.fromkeys(ids):
            with contextlib.suppress(NewerFormat):
                if not isinstance(found := self.get(id), CupGame):
                    continue
                if address.is_private:
                    self.language = (await db.transact(lambda uow: uow.get(Person, address.chat))).language
                else:
                    await self._read_tables([t.game for t in found.cup.tables if t.through is None])

    async def set_damaged_aside(self) -> None:
        for key in dict.fromkeys(self._damaged):
            await self._db.check(key)

    async def read(self, ids: list[str]) -> None:
        keys = [key_of(id) for id in ids]
        self._stored.update(zip(keys, await self._db.store.read(keys), strict=True))

    async def _read_tables(self, ids: list[str]) -> None:
        await self.read(ids)
        self.cup_tables |= {game.id: game for game in map(self.get, ids) if isinstance(game, Game)}


@lru_cache(maxsize=64)
def _decoded(data: bytes) -> Subject:
    """All of a table's chats read the same bytes, and delivery never changes a game."""
    return decode(data, Subject)
