"""How often a failed write is tried again. Every kind of failure has an end."""

from telegram_bot.api.errors import Failure
from telegram_bot.storage.documents.chat import Attempts

GIVE_UP_AFTER = 60 * 60
_MOST_FAILURES = 12
_MOST_UNANSWERED, _MOST_UNANSWERED_COPIES = 4, 2
_SUSPECT_THE_LINK_AFTER = 3


def count(attempts: Attempts, failure: Failure) -> None:
    if failure is not Failure.TOO_FAST:
        attempts.failures += 1
    if failure is Failure.UNKNOWN:
        attempts.unanswered += 1


def is_over(attempts: Attempts, now: float, makes_a_copy: bool) -> bool:
    most = _MOST_UNANSWERED_COPIES if makes_a_copy else _MOST_UNANSWERED
    return (
        attempts.unanswered >= most
        or attempts.failures >= _MOST_FAILURES
        or now - attempts.since > GIVE_UP_AFTER
    )


def needs_a_working_link(attempts: Attempts) -> bool:
    """The few tries that are left aren't spent while Telegram answers nothing at all."""
    return bool(attempts.unanswered) or attempts.failures >= _SUSPECT_THE_LINK_AFTER
