"""Telling a table that its game has been set aside."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial
from typing import TypeVar

from locales import DEFAULT, words
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import Notice, notice_job
from telegram_bot.chat.messages import menus
from telegram_bot.games import census
from telegram_bot.games.directory import group_of
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.chat import Chat, is_private
from telegram_bot.storage.documents.format import Document, NewerFormat, Unreadable, decode
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import Thread
from telegram_bot.storage.port import Claim, Release
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

D = TypeVar("D", bound=Document)


async def serve(db: Database, claim: Claim) -> None:
    """The game can't say where it was played, so this searches the store."""
    kind, _, game = claim.subject.partition(":")
    if kind == Game.KIND:
        chats = {person.id async for person in _naming(db, Person, game)}
        chats |= {chat.id async for chat in _naming(db, Chat, game) if isinstance(chat.id, int)}
        chats |= {group.chat async for group in _naming(db, Group, game)}
        await db.store.commit({}, jobs=[census.recount_job(game, 0)])
        await db.transact(partial(_tell, game, sorted(chats)))
    await lanes.release(db, Release(claim))


async def _naming(db: Database, kind: type[D], game: str) -> AsyncIterator[D]:
    async for stored in db.store.documents(kind.key("")):
        if stored.value and f'"{game}"'.encode() in stored.value:
            with contextlib.suppress(Unreadable, NewerFormat):
                yield decode(stored.value, kind)


async def _tell(game: str, chats: list[int], uow: UnitOfWork) -> None:
    for chat in chats:
        group = await group_of(uow, chat)
        topic = next((entry.topic for entry in group.tables if entry.id == game), 0)
        group.tables = [entry for entry in group.tables if entry.id != game]
        language = (await uow.get(Person, chat)).language if is_private(chat) else group.looks.language
        notice = Notice(
            uow.now, menus.sentence(words(language or DEFAULT), "game-damaged"), thread=Thread(topic)
        )
        uow.schedule(notice_job(chat, f"damaged:{game}", notice))
        schedule.redraw(uow, chat, game)
