"""When a chat can take a write."""

from dataclasses import dataclass

from telegram_bot.chat.token_bucket import TokenBucket
from telegram_bot.settings import Settings
from telegram_bot.storage.documents.chat import Chat

_MINUTE_WITH_MARGIN = 62


@dataclass(frozen=True)
class Pace:
    """A chat's budget: a bucket that is so small and so slow that no minute holds too many writes."""

    bucket: TokenBucket

    @classmethod
    def of(cls, settings: Settings, private: bool) -> "Pace":
        rate = settings.chat_rate_per_min if private else settings.group_rate_per_min
        burst = max(1, int(rate / 30 if private else rate * 3 / 20))
        return cls(TokenBucket(burst, _MINUTE_WITH_MARGIN / (int(rate) + 1 - burst)))

    def opens_at(self, chat: Chat, spare: int = 0) -> float:
        """When the chat can take a write and still have `spare` left."""
        return max(chat.held_until, self.bucket.opens_at(chat.full_at, spare))

    def charge(self, chat: Chat, now: float) -> None:
        """Call it when the write has ended: Telegram counted it no later than that."""
        chat.full_at = self.bucket.taken(chat.full_at, now)
