"""What follows from a call that failed."""

import logging

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from telegram_bot.api.errors import Failure, backoff, described, failure_of, seconds_to_wait
from telegram_bot.chat.delivery import jobs, retries
from telegram_bot.chat.delivery.jobs import Report
from telegram_bot.chat.delivery.outgoing import NO_PHOTOS_FOR, Outgoing, SendNotice
from telegram_bot.monitoring import metrics
from telegram_bot.storage.port import Job

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 15
_SHORTEST_SLOW_MODE = 6  # If it was a flood wait after all, the next edit is told so.
_REPORTED = (Failure.MIGRATED, Failure.NOWHERE, Failure.OUT_OF_REACH, Failure.REMOVED)
_TELEGRAMS = (Failure.UNKNOWN, Failure.UNAVAILABLE, Failure.REFUSED)


def after_failure(write: Outgoing, error: Exception) -> Job | None:
    """The job to try again with, if any."""
    claimed, chat, now = write.claimed, write.claimed.chat, write.claimed.now
    failure, picture = failure_of(error, claimed.private), write.screen and write.screen.picture
    _log(write, failure, error)
    if failure is not Failure.UNCHANGED and isinstance(error, TelegramError):
        chat.last_error = (now, described(error).replace(claimed.services.bot.token, "***")[:200])
    if picture and failure is Failure.WRONG_FILE:
        claimed.calls.photos.forget(picture)
    elif picture and failure in (Failure.OUR_BUG, Failure.REFUSED):
        failure = Failure.NO_PHOTOS  # The text may still get through.
    if isinstance(error, RetryAfter):
        metrics.RATE_LIMITED.inc()
        wait = seconds_to_wait(error)
        if write.makes_a_copy and not claimed.private and wait >= _SHORTEST_SLOW_MODE:
            chat.no_sends_until = now + wait
        else:
            chat.held_until = now + wait
    elif failure in (Failure.UNKNOWN, Failure.UNAVAILABLE):
        _hold(write)
        chat.in_doubt |= failure is Failure.UNKNOWN
    elif failure in _REPORTED:
        new_chat = error.new_chat_id if isinstance(error, ChatMigrated) else 0
        claimed.follow_ups.append(jobs.report_job(Report(failure, chat.id, now, write.game, new_chat)))
        if new_chat and isinstance(write, SendNotice):
            claimed.follow_ups.append(write.sent_to(new_chat))
    upload_timed_out = picture and failure is Failure.UNKNOWN and not claimed.calls.photos.file_id(picture)
    if failure is Failure.NO_PHOTOS or (upload_timed_out and not claimed.private):
        chat.no_photos_until = now + NO_PHOTOS_FOR
    retries.count(write.attempts, failure)
    again = write.recover(failure)
    if again and failure is Failure.REFUSED:  # It is this write's own trouble, so the chat's others go on.
        again = again._replace(at=now + backoff(write.attempts.failures, _LONGEST_BACKOFF))
    return _unless_over(write, again)


def without_a_link(write: Outgoing) -> Job | None:
    _hold(write)
    return _unless_over(write, write.job)


def _hold(write: Outgoing) -> None:
    chat = write.claimed.chat
    chat.held_until = write.claimed.now + backoff(chat.failures, _LONGEST_BACKOFF)
    chat.failures += 1


def _unless_over(write: Outgoing, again: Job | None) -> Job | None:
    chat = write.claimed.chat
    if again and retries.is_over(write.attempts, write.claimed.now, write.makes_a_copy):
        log.warning("game %s: gave up on a %s to chat %s", write.game or "-", write.label, chat.id)
        metrics.ERRORS.labels("given-up").inc()
        write.give_up()
        return None
    if again:
        chat.attempts[again.name] = write.attempts
    return again


def _log(write: Outgoing, failure: Failure, error: Exception) -> None:
    level = logging.INFO
    if failure is Failure.OUR_BUG or failure in _TELEGRAMS:
        level = logging.ERROR if failure is Failure.OUR_BUG else logging.WARNING
        metrics.ERRORS.labels("bug" if failure is Failure.OUR_BUG else "telegram").inc()
    what = write.game or "-", write.label, write.claimed.chat.id, described(error)
    log.log(
        level,
        "game %s: %s to chat %s: %s",
        *what,
        exc_info=None if isinstance(error, TelegramError) else error,
    )
