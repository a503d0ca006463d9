"""Whether players can reach the bot through Telegram, and it them."""

from collections.abc import Callable

from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken, TelegramError

from telegram_bot.api.errors import described

_RECENT_ERROR = 120  # Telegram waits up to about a minute before it repeats an update.
_RECENT_UPDATE = 5
_PASSING = 30  # seconds of failures that are no fault yet


class Link:
    def __init__(self, bot: Bot, clock: Callable[[], float]) -> None:
        self._bot, self._clock = bot, clock
        self._received_at = 0.0
        self.polling_fails = False
        self._error: TelegramError | None = None
        self._failing_since = 0.0

    @property
    def fault(self) -> str | None:
        """Why nobody can play, as far as the latest calls show."""
        if isinstance(self._error, EndPointNotFound | InvalidToken):
            return described(self._error)
        if self._error and (lasted := self._clock() - self._failing_since) >= _PASSING:
            return f"calls to Telegram have failed for {lasted:.0f} s: {self._error}"
        return None

    def note_failure(self, error: TelegramError) -> None:
        if not self._error:
            self._failing_since = self._clock()
        self._error = error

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
        now, self._error = self._clock(), None
        failing = not info.get("url") or now - info.get("last_error_date", 0) < _RECENT_ERROR
        held = info.get("pending_update_count") and failing  # Without a webhook, a poll was dropped.
        return not held or 0 <= now - self._received_at < _RECENT_UPDATE

    async def answers(self) -> bool:
        try:
            await self._bot.do_api_request("getMe")
        except TelegramError as error:
            self.note_failure(error)
            return False
        if not self.polling_fails:
            self._error = None
        return True
