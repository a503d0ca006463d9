"""Whether players can reach the bot through Telegram, and it them."""

from collections.abc import Callable

from telegram import Bot
from telegram.error import TelegramError

_RECENT_ERROR = 120  # Telegram waits up to about a minute before it repeats an update.
_RECENT_UPDATE = 5


class Link:
    def __init__(self, bot: Bot, clock: Callable[[], float]) -> None:
        self._bot, self._clock = bot, clock
        self._received_at = 0.0
        self.polling_fails = False

    def note_update(self) -> None:
        self._received_at = self._clock()

    async def is_up(self) -> bool:
        """Telegram answers, and isn't holding updates that it has failed to hand us."""
        if self.polling_fails:
            return False
        try:
            info = await self._bot.do_api_request("getWebhookInfo")
        except TelegramError:
            return await self.answers()
        now = self._clock()
        failing = not info.get("url") or now - info.get("last_error_date", 0) < _RECENT_ERROR
        held = info.get("pending_update_count") and failing  # Without a webhook, a poll was dropped.
        return not held or 0 <= now - self._received_at < _RECENT_UPDATE

    async def answers(self) -> bool:
        try:
            await self._bot.do_api_request("getMe")
        except TelegramError:
            return False
        return True
