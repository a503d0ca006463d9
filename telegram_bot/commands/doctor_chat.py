"""`unobaz doctor --chat ID`: makes each kind of call that the bot relies on in one chat, and tidies up.

The calls are delivery's own. The report names no chat, person or address, so it can go into a bug report.
"""

import asyncio
import platform
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from locales import DEFAULT, words
from telegram_bot import app
from telegram_bot.api import links
from telegram_bot.api.errors import Failure, described, failure_of, seconds_to_wait
from telegram_bot.chat.delivery.address import chat_address
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.messages import ways
from telegram_bot.chat.messages.screen import Screen, button, screen
from telegram_bot.commands.doctor import FAULT, NOTE, OK, Finding, modes
from telegram_bot.monitoring.logs import redacted
from telegram_bot.pictures.draw import warm_up
from telegram_bot.pictures.subjects import TopCardPicture
from telegram_bot.services import Offload, in_a_thread
from telegram_bot.settings import NO_TOKEN, Settings
from telegram_bot.storage.clock import Clock
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.place import MAIN_THREAD
from telegram_bot.storage.sqlite import SqliteStore
from telegram_bot.storage.unit_of_work import Database

_SLOW = 3  # seconds, after which a hand stops waiting for its picture
_LONGEST_WAIT = 60
_NOT_ARRIVED = "Check the id, and that the person has pressed Start or the bot is in the group."

Step = Callable[[], Awaitable[object]]


class _Unexpected(Exception):
    """Telegram took the call, but did something else with it."""


async def examine(settings: Settings, chat: int) -> AsyncIterator[Finding]:
    if not settings.bot_token:
        yield Finding(FAULT, "token", NO_TOKEN)
        return
    bot = app.make_bot(settings)
    try:
        async for finding in Trial(settings, bot, chat, Clock()).run():
            yield finding
    finally:
        await bot.request.shutdown()


class Trial:
    def __init__(
        self, settings: Settings, bot: Bot, chat: int, clock: Clock, offload: Offload = in_a_thread
    ) -> None:
        self._settings, self._bot, self._chat, self._clock = settings, bot, chat, clock
        self._db = Database(SqliteStore(":memory:"), clock)  # The real store has no part in this.
        self._services = app.assemble(settings, self._db, bot, offload)
        self._calls, self._t = Calls(self._services), words(DEFAULT)
        self._sent: list[int] = []
        rate = settings.chat_rate_per_min if is_private(chat) else settings.group_rate_per_min
        self._pause = 1.15 * 60 / rate

    async def run(self) -> AsyncIterator[Finding]:
        settings = self._settings
        yield Finding(OK, "unobaz", f"{version('unobaz')} on Python {platform.python_version()}")
        kind = "a private chat" if is_private(self._chat) else "a group"
        way = f"through a {urlsplit(settings.proxy_url).scheme} proxy" if settings.proxy_url else "directly"
        is_own = settings.telegram_api_url != Settings().telegram_api_url
        yield Finding(OK, "trying", f"{kind}, {way}{', at another Bot API server' * is_own}")
        try:
            for name, step in self._steps():
                yield (finding := await self._timed(name, step))
                if finding.grade == FAULT and not self._sent:
                    break
                for mode in modes(self._bot) if name == "token" else ():
                    yield mode
            deletions = [await self._timed("deleting", partial(self._delete, id)) for id in self._sent]
            if left := [finding for finding in deletions if finding.grade == FAULT]:
                yield left[0]._replace(text=f"{len(left)} of our messages are left: {left[0].text}")
            elif deletions:
                yield deletions[0]
        finally:
            await self._db.store.close()

    def _steps(self) -> list[tuple[str, Step]]:
        t, bot = self._t, self._bot
        text = screen(t, [t("doctor-trial")])
        styles = ("primary", "success", "danger")
        buttons = screen(t, [t("doctor-trial")], [[button(t, "🃏", "", 0, "gap", style=s) for s in styles]])
        red, blue = (
            Screen(text.text, buttons.rows, None, TopCardPicture(DEFAULT, f"{color}7", color), text.text)
            for color in "RB"
        )
        steps: list[tuple[str, Step]] = [
            ("token", bot.initialize),
            ("text", partial(self._send, text)),
            ("buttons", partial(self._edit, buttons)),
            ("buttons that share", self._sharing),
            ("mention", self._mention),
            ("countdown", self._countdown),
        ]
        if self._settings.table_pictures:
            warm_up()  # Its time is no part of any call's.
            steps += [
                ("picture", partial(self._send, red)),
                ("text into a picture", partial(self._edit, blue)),
                ("reuse of a file_id", partial(self._reuse, red)),
            ]
        if is_private(self._chat):  # A hand's record is the only file, and is sent in private.
            steps.append(("file", partial(self._send, Screen(text.text, file=("doctor.json", "{}")))))
        else:
            steps.append(("list of admins", partial(bot.get_chat_administrators, self._chat)))
        return steps

    async def _timed(self, name: str, step: Step, may_wait: bool = True) -> Finding:
        await asyncio.sleep(self._pause if self._sent else 0)
        began = self._clock()
        try:
            await step()
        except (TelegramError, _Unexpected) as error:
            if isinstance(error, RetryAfter) and may_wait and seconds_to_wait(error) <= _LONGEST_WAIT:
                await asyncio.sleep(seconds_to_wait(error))
                return await self._timed(name, step, may_wait=False)
            return Finding(FAULT, name, f"after {self._clock() - began:.2f} s: {self._told(error)}")
        took = self._clock() - began
        return (
            Finding(NOTE, name, f"{took:.2f} s, which is slow")
            if took > _SLOW
            else Finding(OK, name, f"{took:.2f} s")
        )

    def _told(self, error: Exception) -> str:
        if isinstance(error, ChatMigrated):
            return "the group has become a supergroup, and has a new id"
        settings, failure = self._settings, failure_of(error, is_private(self._chat))
        hosts = [urlsplit(url or "").hostname for url in (settings.proxy_url, settings.telegram_api_url)]
        text = redacted(described(error), [*settings.secrets, *filter(None, hosts)])
        if failure in (Failure.NOWHERE, Failure.OUT_OF_REACH, Failure.REMOVED):
            return f"{text}. {_NOT_ARRIVED}"
        return text + ". It may have arrived all the same." * (failure is Failure.UNKNOWN)

    async def _send(self, shown: Screen) -> None:
        self._sent.append(await self._calls.send(chat_address(self._chat), MAIN_THREAD, shown, silent=True))

    async def _edit(self, shown: Screen) -> None:
        await self._calls.edit(chat_address(self._chat), self._sent[0], shown)

    async def _reuse(self, shown: Screen) -> None:
        if not self._calls.photos.known(shown.picture):
            raise _Unexpected("the picture brought no file_id")
        await self._send(shown)

    async def _sharing(self) -> None:
        t, bot = self._t, self._bot
        share = button(t, t("button-share"), url=links.share(links.start(bot.username), t("share-text")))
        any_chat = [ways.in_any_chat(t)] if bot.bot.supports_inline_queries else []
        await self._edit(screen(t, [t("doctor-trial")], [[share, *any_chat]]))

    async def _mention(self) -> None:
        """In a group the bot mentions itself, which rings nobody."""
        person = self._chat if is_private(self._chat) else self._bot.id
        await self._mark_up(f'<a href="tg://user?id={person}">{self._t("doctor-trial")}</a>', "text_mention")

    async def _countdown(self) -> None:
        await self._mark_up(
            self._t("table-deadline", unix=str(int(self._clock.wall()) + 60), seconds=60), "date_time"
        )

    async def _mark_up(self, text: str, entity: str) -> None:
        fields = {"chat_id": self._chat, "message_id": self._sent[0], "parse_mode": "HTML", "text": text}
        edited: dict[str, Any] = await self._calls.call("editMessageText", fields)
        if entity not in (found["type"] for found in edited.get("entities", ())):
            raise _Unexpected(f"the message came back with no {entity} entity")

    async def _delete(self, message: int) -> None:
        await self._calls.delete(chat_address(self._chat), message)
