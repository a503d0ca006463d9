"""What each of Telegram's errors means, and how long to wait after one."""

from datetime import timedelta
from enum import StrEnum, auto

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError


class Trouble(StrEnum):
    UNCHANGED = auto()  # as good as success
    GONE = auto()  # the message can't be edited: post it anew
    STUCK = auto()  # the message can't be deleted
    TOO_FAST = auto()
    MIGRATED = auto()
    NO_PHOTOS = auto()
    NOWHERE = auto()  # nothing can be posted there now
    OUT_OF_REACH = auto()
    REMOVED = auto()
    OUR_BUG = auto()  # trying again wouldn't help
    UNKNOWN = auto()  # it may have arrived; try again


_BAD_REQUESTS = {
    "message is not modified": Trouble.UNCHANGED,
    "message to edit not found": Trouble.GONE,
    "message to delete not found": Trouble.GONE,
    "message can't be edited": Trouble.GONE,
    "message_id_invalid": Trouble.GONE,
    "there is no text in the message": Trouble.GONE,
    "message can't be deleted": Trouble.STUCK,
    "rights to send photos": Trouble.NO_PHOTOS,
    "not enough rights": Trouble.NOWHERE,
    "have no rights": Trouble.NOWHERE,
    "chat_write_forbidden": Trouble.NOWHERE,
    "chat_restricted": Trouble.NOWHERE,
    "message thread not found": Trouble.NOWHERE,
    "topic_closed": Trouble.NOWHERE,
    "topic_deleted": Trouble.NOWHERE,
    "chat not found": Trouble.NOWHERE,
}


def trouble_of(error: Exception, private: bool) -> Trouble:
    if not isinstance(error, TelegramError):
        return Trouble.OUR_BUG
    text = error.message.lower()
    if isinstance(error, RetryAfter):
        return Trouble.TOO_FAST
    if isinstance(error, ChatMigrated):
        return Trouble.MIGRATED
    if isinstance(error, Forbidden):
        # A proxy or a firewall can answer 403 too, and that must not close anyone's game.
        if not text.startswith("forbidden:"):
            return Trouble.UNKNOWN
        return Trouble.OUT_OF_REACH if private else Trouble.REMOVED
    if isinstance(error, BadRequest):
        trouble = next((found for part, found in _BAD_REQUESTS.items() if part in text), Trouble.OUR_BUG)
        return Trouble.OUT_OF_REACH if private and trouble is Trouble.NOWHERE else trouble
    return Trouble.UNKNOWN


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def backoff(failures: int, longest: float, first: float = 0.25) -> float:
    """The wait after a failure, doubled for each of the `failures` in a row before it."""
    return min(first * 2.0 ** min(failures, 10), longest)
