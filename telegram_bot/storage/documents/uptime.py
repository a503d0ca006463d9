"""When the bot could hear its players."""

from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Document


class Uptime(Document):
    """All workers share it, and each writes it every few seconds."""

    KIND, MIGRATIONS = "uptime", (migrations.unchanged,)

    id: str = "bot"
    heard_at: float = 0  # when a worker could last reach both Telegram and the store
    outages: list[tuple[float, float]] = []  # the last gaps between two such moments
    workers: dict[str, float] = {}  # when each last wrote this
