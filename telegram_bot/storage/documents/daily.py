"""The day's hand. A day is an ISO date in Tehran."""

from msgspec import Struct

from telegram_bot.storage.documents.format import DAY, Document


class DaysSecret(Document):
    """Drawn at random when the day's first person asks for it."""

    KIND, TTL = "day", DAY

    id: str
    seed: bytes = b""
    salt: bytes = b""  # for the marks of who has had their try


class Try(Document):
    """It exists, or it doesn't. It is apart from a person's own data, so /forget gives no second try."""

    KIND = "try"

    id: str  # a hash of the day's salt and the person's id
    lasts: float = 0  # seconds from its making to the end of its day

    def ttl(self) -> float | None:
        return self.lasts


class DaysScores(Document):
    """Counts alone, so its size depends on the possible scores and not on the number of players."""

    KIND, TTL = "dayscores", 3 * DAY

    id: str
    people: dict[int, int] = {}  # by score


class DailyRecord(Struct, omit_defaults=True):
    """One person's."""

    day: str = ""  # of their last try
    score: int | None = None  # None until that hand has ended
    streak: int = 0  # days in a row, up to that one
    wants_reminders: bool = False


class DailyStanding(Struct, frozen=True):
    day: str
    score: int
    rank: int
    players: int
    streak: int
