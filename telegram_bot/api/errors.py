"""What each of Telegram's errors means, and how long to wait after one."""

from datetime import timedelta
from enum import StrEnum, auto

from telegram.error import (
    BadRequest,
    ChatMigrated,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
    TimedOut,
)


class Failure(StrEnum):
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
    NOT_EPHEMERAL = auto()  # a message for one person went to the whole group
    SHARES_BUDGET = auto()  # such messages count against the group's budget
    WRONG_FILE = auto()  # upload it again
    REFUSED = auto()  # for a reason that is in no list
    UNAVAILABLE = auto()  # Telegram, or the way to it, is down
    UNKNOWN = auto()  # no answer came, and it may have arrived


# After these, the same write is worth another try.
PASSING = frozenset(
    {
        Failure.TOO_FAST,
        Failure.NO_PHOTOS,
        Failure.WRONG_FILE,
        Failure.REFUSED,
        Failure.UNAVAILABLE,
        Failure.UNKNOWN,
    }
)

_BAD_REQUESTS = {
    "message is not modified": Failure.UNCHANGED,
    "message to edit not found": Failure.GONE,
    "message to delete not found": Failure.GONE,
    "message not found": Failure.GONE,
    "message_not_found": Failure.GONE,
    "message can't be edited": Failure.GONE,
    "message media can't be edited": Failure.GONE,
    "message_id_invalid": Failure.GONE,
    "there is no text in the message": Failure.GONE,
    "there is no caption": Failure.GONE,
    "message can't be deleted": Failure.STUCK,
    "rights to send photos": Failure.NO_PHOTOS,
    "not enough rights": Failure.NOWHERE,
    "have no rights": Failure.NOWHERE,
    "chat_write_forbidden": Failure.NOWHERE,
    "chat_restricted": Failure.NOWHERE,
    "message thread not found": Failure.NOWHERE,
    "topic_closed": Failure.NOWHERE,
    "topic_deleted": Failure.NOWHERE,
    "chat not found": Failure.NOWHERE,
    "have no write access": Failure.NOWHERE,
    "chat_send_plain_forbidden": Failure.NOWHERE,
    "channel_private": Failure.NOWHERE,
    "user_banned_in_channel": Failure.NOWHERE,
    "chat_send_photos_forbidden": Failure.NO_PHOTOS,
    "wrong file identifier": Failure.WRONG_FILE,
    "wrong remote file identifier": Failure.WRONG_FILE,
    "can't parse": Failure.OUR_BUG,
    "button_data_invalid": Failure.OUR_BUG,
    "is too long": Failure.OUR_BUG,
}


def failure_of(error: Exception, private: bool) -> Failure:
    if not isinstance(error, TelegramError):
        return Failure.OUR_BUG
    text = error.message.lower()
    if isinstance(error, RetryAfter):
        return Failure.TOO_FAST
    if isinstance(error, ChatMigrated):
        return Failure.MIGRATED
    if isinstance(error, Forbidden):
        # A proxy or a firewall can answer 403 too, and that must not close anyone's game.
        if not text.startswith("forbidden:"):
            return Failure.UNAVAILABLE
        return Failure.OUT_OF_REACH if private else Failure.REMOVED
    if isinstance(error, BadRequest):
        failure = next((found for part, found in _BAD_REQUESTS.items() if part in text), Failure.REFUSED)
        return Failure.OUT_OF_REACH if private and failure is Failure.NOWHERE else failure
    is_unanswered = isinstance(error, TimedOut) or "gateway time" in text
    return Failure.UNKNOWN if is_unanswered else Failure.UNAVAILABLE


def described(error: Exception) -> str:
    """The library calls a 401 "Endpoint not found"."""
    is_bad_token = isinstance(error, EndPointNotFound | InvalidToken)
    return "Telegram refuses the token: is BOT_TOKEN wrong, or revoked?" if is_bad_token else str(error)


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def backoff(failures: int, longest: float, first: float = 0.25) -> float:
    """The wait after a failure, doubled for each of the `failures` in a row before it."""
    return min(first * 2.0 ** min(failures, 10), longest)
