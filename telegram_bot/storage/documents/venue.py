"""How people find a table that no group lists."""

from telegram_bot.storage.documents.format import DAY, Document


class Venue(Document):
    """An inline message or a link. One table after another is played there."""

    KIND = "venue"

    id: str
    game: str = ""  # the latest
    is_open: bool = False  # that game
    removed: list[int] = []  # by a host; they can't come back
    group: int | None = None  # where it was opened; its bans and its rule on who opens tables hold here too

    def ttl(self) -> float | None:
        return None if self.is_open else 30 * DAY


class WaitingStrangers(Document):
    """Everyone who asks for strangers reads and writes this, so no two workers can fill one seat."""

    KIND, TTL = "strangers", DAY

    id: str = "waiting"
    game: str = ""  # the latest table of strangers
