"""`unobaz demo`: the real bot against the simulator, with a page to play it from."""

import asyncio
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path

from locales import Words
from telegram_bot import app
from telegram_bot.api.server import listening
from telegram_bot.settings import Settings
from telegram_bot.simulator import Telegram
from telegram_bot.simulator.page import page_app

_LOOPBACK = "127.0.0.1"


async def run(t: Words, port: int, announce: Callable[[str], None], stop: asyncio.Event) -> None:
    """It reads no settings and keeps its games in a temporary folder, so it can't touch a real bot."""
    token = f"123456:{secrets.token_hex(16)}"
    telegram = Telegram(token=token)
    people = [telegram.person(name) for name in t("sample-people").split()]
    group = telegram.group(t("sample-group"), people, admins=people[:1])
    page = page_app(telegram, group, people, {id: t(id) for id in t.ids if id.startswith("demo-")})
    with tempfile.TemporaryDirectory(prefix="unobaz-demo-") as folder:
        async with listening(page, _LOOPBACK, port) as bound:
            url = f"http://{_LOOPBACK}:{bound}"
            announce(url)
            try:
                await app.serve(
                    Settings(bot_token=token, telegram_api_url=url, data_dir=Path(folder), port=0), stop
                )
            finally:
                await telegram.close()
