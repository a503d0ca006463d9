"""Where the webhook and polling hand their updates in, and how a tap is answered."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

from telegram_bot.api.errors import described
from telegram_bot.api.updates import Update

log = logging.getLogger(__name__)

Answer = dict[str, Any]  # the fields of answerCallbackQuery

# Stores an update's effect, and returns the answer that a tap needs. Raises StoreDown if it must come again.
Receive = Callable[[Update], Awaitable[Answer | None]]


async def answer_tap(bot: Bot, answer: Answer) -> None:
    """The move stands whether or not this arrives."""
    await answer_once(bot, "answerCallbackQuery", answer)


async def answer_once(bot: Bot, method: str, fields: dict[str, Any]) -> None:
    """A query soon expires, and whoever gets no answer asks again."""
    try:
        await bot.do_api_request(method, fields)
    except TelegramError as error:
        log.info("%s failed: %s", method, described(error))
