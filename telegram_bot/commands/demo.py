"""`unobaz demo`: the real bot against the simulator, with a page to play it from."""

import asyncio
import secrets
import socket
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from locales import Words
from telegram_bot import app
from telegram_bot.api.server import listening
from telegram_bot.chat.messages import guide
from telegram_bot.settings import Settings
from telegram_bot.simulator import Chat, Telegram
from telegram_bot.simulator.page import page_app
from telegram_bot.storage.documents.group import Group, Looks
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

_LOOPBACK = "127.0.0.1"


async def run(t: Words, port: int, announce: Callable[[str], None], stop: asyncio.Event) -> None:
    """It reads no settings and keeps its games in a temporary folder, so it can't touch a real bot."""
    token = f"123456:{secrets.token_hex(16)}"
    telegram = Telegram(token=token)
    telegram.profile.descriptions[""] = t.directed(t("profile-description"))  # The bot keeps one that is set.
    people = [telegram.person(name) for name in t("sample-people").split()]
    group = telegram.group(t("sample-group"), people, admins=people[:1])
    group.migrate()  # Only a supergroup's messages have links, by which a hand leads back to the table.
    pair = telegram.friends(*people[:2])
    pair.title = t("demo-pair-title")
    words = {id: t(id) for id in t.ids if id.startswith("demo-")}
    with tempfile.TemporaryDirectory(prefix="unobaz-demo-") as folder:
        settings = Settings(bot_token=token, data_dir=Path(folder))
        db = Database(app.open_store(settings))
        prepare = partial(_set_language, t, telegram, db)
        try:
            for chat in (group, *(person.chat for person in people)):
                await prepare(chat)
            page = page_app(telegram, group, people, words, prepare, pair)
            async with listening(page, _LOOPBACK, port) as bound:
                url = f"http://{_LOOPBACK}:{bound}"
                bots_port = _free_port()
                telegram.main_app = f"http://{_LOOPBACK}:{bots_port}/app/"
                addresses = {"telegram_api_url": url, "port": bots_port, "mini_app_url": telegram.main_app}
                announce(url)
                try:
                    await app.serve(settings.model_copy(update=addresses), stop)
                finally:
                    await telegram.close()
        finally:
            await db.store.close()


def _free_port() -> int:
    """The Mini App's address must be known before the bot listens."""
    with socket.create_server((_LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


async def _set_language(t: Words, telegram: Telegram, db: Database, chat: Chat) -> None:
    """A private chat has a group's settings too, which a person follows until they choose otherwise."""

    async def choose(uow: UnitOfWork) -> None:
        (await uow.get(Group, chat.id)).looks = Looks(language=t.language)

    await db.transact(choose)
    menu = [{"command": name, "description": text} for name, text in guide.menu(t, chat.type == "private")]
    await telegram.call("setMyCommands", {"commands": menu, "scope": {"type": "chat", "chat_id": chat.id}})
