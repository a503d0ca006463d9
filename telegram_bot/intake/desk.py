"""Takes in one update: stores its effect, and only then answers."""

import asyncio
import logging
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from telegram.error import TelegramError

from locales import DEFAULT, words
from telegram_bot import metrics
from telegram_bot.change import transact
from telegram_bot.documents.person import Receipt
from telegram_bot.handlers.router import handle
from telegram_bot.intake.updates import Update
from telegram_bot.store.port import StoreDown
from telegram_bot.world import World

log = logging.getLogger(__name__)

Answer = dict[str, Any]  # the fields of answerCallbackQuery


class Desk:
    def __init__(self, world: World) -> None:
        self._world = world
        # One update at a time for each person, so that someone who hammers only queues behind themselves.
        self._queues = WeakValueDictionary[int, asyncio.Lock]()

    async def receive(self, update: Update) -> Answer | None:
        """Returns the answer that a tap still needs. Raises StoreDown if the update must come again."""
        try:
            async with self._queues.setdefault(update.sender.id if update.sender else 0, asyncio.Lock()):
                receipt = await transact(self._world, partial(handle, update))
        except StoreDown:
            metrics.ERRORS.labels("store").inc()
            self._world.steady_since = self._world.clock()
            raise
        except Exception:  # Acknowledged all the same, or it would block the updates behind it.
            metrics.ERRORS.labels("bug").inc()
            game = update.callback_query.data.partition(":")[0] if update.callback_query else "-"
            log.exception("game %.16r: update %s failed", game, update.update_id)
            receipt = Receipt(update.update_id, words(DEFAULT)("something-broke"))
        metrics.UPDATES.inc()
        if not update.callback_query:
            return None
        answer = {"callback_query_id": update.callback_query.id}
        if receipt.url:  # With a text beside it, Telegram's desktop client would open nothing.
            await self.answer(answer | {"url": receipt.url})
            return None
        shown = {"text": receipt.text, "show_alert": receipt.alert}
        return answer | {field: value for field, value in shown.items() if value}

    async def answer(self, answer: Answer) -> None:
        """The move stands whether or not this arrives."""
        try:
            await self._world.bot.answer_callback_query(**answer)
        except TelegramError as error:
            log.info("a tap went unanswered: %s", error)
