"""What delivery remembers of a chat. Only the worker that has claimed the chat's lane writes it."""

from typing import NamedTuple

from msgspec import Struct

from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import DAY, Document


def is_private(chat: int) -> bool:
    """For a chat of which only the id is at hand: Telegram gives a private one its person's."""
    return chat > 0


def inline_chat_id(chat_instance: str) -> str:
    """The id of a `Chat` and of `Scores`, for the chat of an inline message."""
    return f"inline{chat_instance}"


MessageId = int | str  # An inline message's is a string.


class EventSpan(NamedTuple):
    """Some of a game's events, by their numbers: from `start` up to, but not including, `end`."""

    start: int
    end: int


NO_EVENTS = EventSpan(0, 0)


class ShownNotice(NamedTuple):
    message: int
    digest: int


class LastError(NamedTuple):
    at: float
    text: str  # what Telegram said


class Live(Struct, omit_defaults=True, array_like=True):
    """One game's live message."""

    message: MessageId = 0  # 0 while there is none
    digest: int = 0  # of what it shows; 0 when that isn't known
    dropped: tuple[
        MessageId, ...
    ] = ()  # the last ones that it replaced, on which a tap may still be on its way
    photo: bool = False
    resend_at: float = 0  # the last request for a new message that has been met
    posted_at: float = 0
    written_at: float = 0
    told: EventSpan = NO_EVENTS  # the events that it tells
    prompted: int = -1  # the turn of the last prompt that has been reported as shown
    paused_until: float = 0
    given_up: int = 0  # times in a row


class Attempts(Struct, omit_defaults=True, array_like=True):
    """The tries so far of one write that has failed."""

    since: float
    failures: int = 0
    unanswered: int = 0  # of those, the ones that may have arrived


class Chat(Document, array_like=True):
    KIND, TTL, MIGRATIONS = "chat", 3 * DAY, (migrations.chat_2,)

    id: int | str
    live: dict[str, Live] = {}  # by game; inline messages by venue
    full_at: float = 0  # when the chat's budget will be whole again
    held_until: float = 0  # by a 429 or a failure
    failures: int = 0  # in a row
    last_notice: ShownNotice | None = None
    table_went_last: bool = False
    no_photos_until: float = 0
    attempts: dict[str, Attempts] = {}  # by job
    no_sends_until: float = 0  # in slow mode, which lets edits through
    last_error: LastError | None = None
    in_doubt: bool = False  # a call that went unanswered may still land on top of a later one

    def ttl(self) -> float | None:
        """The live message of a paused table or a cup's sign-up can stand unchanged for over a week."""
        return 30 * DAY if self.live else self.TTL


class GroupHand(Document, array_like=True):
    """One person's ephemeral message for one game."""

    KIND, TTL = "here", 2 * DAY

    id: str  # "GAME:PERSON"
    tap: str = ""  # the last tap for which a placeholder was posted
    chat: int = 0
    message: int | None = None
    digest: int = 0
    photo: bool = False
    failures: int = 0  # in a row
    text_only: bool = False  # Telegram has refused to make it a photo

    @property
    def game(self) -> str:
        return self.id.partition(":")[0]

    @property
    def person(self) -> int:
        return int(self.id.partition(":")[2])


class Cover(Document):
    """Telegram's copy of the picture that shows no game. An inline message can take no upload."""

    KIND = "cover"

    id: str = "bot"
    file_id: str = ""


class Budget(Document):
    """The limit for the whole bot, which all workers share. There is none until Telegram has shown one."""

    KIND, TTL, MIGRATIONS = "budget", DAY, (migrations.budget_2,)

    id: str
    refused_rate: float = 0  # writes a second, when Telegram last refused them
    cut_at: float = 0
    full_at: float = 0
