"""A document that could not be read, kept for the host to look at."""

from telegram_bot.storage.documents.format import Document

LANE = "damaged"  # Its jobs tell whoever depended on the document.


class Damaged(Document):
    KIND = "damaged"

    id: str  # the key that it had
    at: float = 0
    why: str = ""
    content: bytes = b""
