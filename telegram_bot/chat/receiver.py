"""Takes in one update: stores its effect, and only then answers."""

import asyncio
from functools import partial

from telegram_bot.actions import handling
from telegram_bot.api.inbox import Answer, answer_once
from telegram_bot.api.updates import Update
from telegram_bot.chat import parked
from telegram_bot.chat.handlers import inline
from telegram_bot.chat.router import handle
from telegram_bot.monitoring import metrics
from telegram_bot.services import Services
from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.documents.person import Receipt


class Receiver:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._answering: set[asyncio.Task[None]] = set()

    async def store(self, update: Update) -> Receipt:
        """Raises StoreDown if it must come again."""
        services, person = self._services, update.sender.id if update.sender else 0
        game = update.callback_query.data.partition(":")[0] if update.callback_query else "-"
        try:
            return await handling.store(
                services, person, update.update_id, game, partial(handle, services, update)
            )
        except NewerFormat:
            return await services.db.transact(partial(parked.park, update))

    async def __call__(self, update: Update) -> Answer | None:
        services = self._services
        if update.inline_query or update.guest_message:  # These store nothing.
            if call := await inline.answer(services, update):
                await self._answer(*call)
            receipt = Receipt(update.update_id)
        else:
            receipt = await self.store(update)
        metrics.UPDATES.inc()
        services.link.note_update()
        if not update.callback_query or receipt.answered_later:
            return None
        answer = {"callback_query_id": update.callback_query.id}
        if receipt.url:  # With a text beside it, Telegram's desktop client would open nothing.
            await self._answer("answerCallbackQuery", answer | {"url": receipt.url})
            return None
        shown = {"text": receipt.text, "show_alert": receipt.alert}
        return answer | {field: value for field, value in shown.items() if value}

    async def _answer(self, method: str, fields: Answer) -> None:
        self._answering.add(task := asyncio.create_task(answer_once(self._services.bot, method, fields)))
        task.add_done_callback(self._answering.discard)
        await asyncio.wait([task], timeout=1)  # A slow answer holds up no other update.
