"""When the bot could hear its players."""

from telegram_bot.storage.documents.format import Document


class Uptime(Document):
    """All workers share it. Each that can reach both Telegram and the store says so every few seconds."""

    KIND = "uptime"

    id: str = "bot"
    heard_at: float = 0
    outages: list[tuple[float, float]] = []  # the last gaps between two such reports
