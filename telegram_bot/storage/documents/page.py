"""What the workers tell one another about the Mini App."""

from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Document


class Change(Document, array_like=True):
    """It is rewritten whenever its game or cup is, and is small enough to be read many times a second."""

    KIND, TTL = "change", 60 * 60

    id: str
    mark: int = 0


class Pages(Document, array_like=True):
    """One person's pages that are open and in view."""

    KIND, TTL = "pages", 60
    MIGRATIONS = (migrations.pages_2,)

    id: int
    until: dict[str, float] = {}  # by game; a page renews it
    turns: dict[str, int] = {}  # by game: the turn whose prompt the page has drawn
