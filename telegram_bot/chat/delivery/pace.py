"""How often one address can take a write."""

from dataclasses import dataclass

from telegram_bot.storage.documents.chat import Chat
from telegram_bot.token_bucket import TokenBucket

_MINUTE_WITH_MARGIN = 62


@dataclass(frozen=True)
class Pace:
    bucket: TokenBucket

    @classmethod
    def per_minute(cls, rate: float, burst_seconds: float) -> "Pace":
        """No minute holds over `rate` writes, even if `burst_seconds` worth of them come at once."""
        burst = max(1, int(rate * burst_seconds / 60))
        return cls(TokenBucket(burst, _MINUTE_WITH_MARGIN / (int(rate) + 1 - burst)))

    @classmethod
    def every(cls, seconds: float) -> "Pace":
        return cls(TokenBucket(1, seconds))

    def opens_at(self, chat: Chat, spare: int = 0) -> float:
        """When the chat can take a write and still have `spare` left."""
        return max(chat.held_until, self.bucket.opens_at(chat.full_at, spare))

    def charge(self, chat: Chat, now: float) -> None:
        """Call it when the write has ended: Telegram counted it no later than that."""
        chat.full_at = self.bucket.taken(chat.full_at, now)
