"""Telling a table that its game has been set aside."""

from functools import partial

from locales import DEFAULT, words
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import Notice, notice_job
from telegram_bot.chat.messages import menus
from telegram_bot.games import census
from telegram_bot.games.directory import group_of
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.chat import Chat, is_private
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import Thread
from telegram_bot.storage.port import Claim, Release
from telegram_bot.storage.unit_of_work import Database, UnitOfWork


async def serve(db: Database, claim: Claim) -> None:
    """The game can't say where it was played, so this searches the store."""
    kind, _, game = claim.subject.partition(":")
    if kind == Game.KIND:
        store, its_id = db.store, f'"{game}"'.encode()
        chats = {person.id async for person in census.all_of(store, Person, its_id)}
        chats |= {chat.id async for chat in census.all_of(store, Chat, its_id) if isinstance(chat.id, int)}
        chats |= {group.chat async for group in census.all_of(store, Group, its_id)}
        await store.commit({}, jobs=[census.recount_job(game, 0)])
        await db.transact(partial(_tell, game, sorted(chats)))
    await lanes.release(db, Release(claim))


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
