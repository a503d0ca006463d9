"""What follows from a call that failed."""

import logging

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from telegram_bot.api.errors import Failure, backoff, described, failure_of, seconds_to_wait
from telegram_bot.chat.delivery import jobs, retries
from telegram_bot.chat.delivery.claimed import Claimed
from telegram_bot.chat.delivery.jobs import Report
from telegram_bot.chat.delivery.outgoing import NO_PHOTOS_FOR, Outgoing, SendNotice
from telegram_bot.monitoring import metrics
from telegram_bot.pictures.subjects import Picture
from telegram_bot.storage.documents.chat import LastError
from telegram_bot.storage.port import Job

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 15
_SHORTEST_SLOW_MODE = 6  # If it was a flood wait after all, the next edit is told so.
_TELEGRAMS_FAULT = (Failure.UNKNOWN, Failure.UNAVAILABLE, Failure.REFUSED)


def after_failure(write: Outgoing, error: Exception) -> Job | None:
    """The job to try again with, if any."""
    claimed, chat, now = write.claimed, write.claimed.chat, write.claimed.now
    failure = failure_of(error, claimed.address.is_private)
    _log(write, failure, error)
    if failure is not Failure.UNCHANGED and isinstance(error, TelegramError):
        chat.last_error = LastError(now, described(error).replace(claimed.services.bot.token, "***")[:200])
    if picture := write.screen and write.screen.picture:
        failure = _after_picture(claimed, picture, failure)
    if failure is Failure.NO_PHOTOS:
        chat.no_photos_until = now + NO_PHOTOS_FOR
    elif isinstance(error, RetryAfter):
        _wait_out(write, seconds_to_wait(error))
    elif failure in (Failure.UNKNOWN, Failure.UNAVAILABLE):
        _hold(write)
        chat.in_doubt = chat.in_doubt or failure is Failure.UNKNOWN
    _report(write, failure, error)
    retries.count(write.attempts, failure)
    again = write.recover(failure)
    if again and failure is Failure.REFUSED:  # It is this write's own trouble, so the chat's others go on.
        again = again._replace(at=now + backoff(write.attempts.failures, _LONGEST_BACKOFF))
    return _unless_over(write, again)


def without_a_link(write: Outgoing) -> Job | None:
    _hold(write)
    return _unless_over(write, write.job)


def _after_picture(claimed: Claimed, picture: Picture, failure: Failure) -> Failure:
    """What the failure means, given that the write had this picture."""
    photos = claimed.calls.photos
    if failure in (Failure.OUR_BUG, Failure.REFUSED):
        return Failure.NO_PHOTOS  # The text may still get through.
    if failure is Failure.WRONG_FILE:
        photos.forget(picture)
    elif failure is Failure.UNKNOWN and claimed.address.is_shared and not photos.file_id(picture):
        claimed.chat.no_photos_until = claimed.now + NO_PHOTOS_FOR  # The upload timed out.
    return failure


def _wait_out(write: Outgoing, seconds: float) -> None:
    metrics.RATE_LIMITED.inc()
    claimed = write.claimed
    may_be_slow_mode = write.makes_a_copy and claimed.address.is_shared and seconds >= _SHORTEST_SLOW_MODE
    if may_be_slow_mode:
        claimed.chat.no_sends_until = claimed.now + seconds
    else:
        claimed.chat.held_until = claimed.now + seconds


def _report(write: Outgoing, failure: Failure, error: Exception) -> None:
    claimed = write.claimed
    if failure is Failure.TOO_FAST and claimed.capacity.limit.bucket:
        return  # The limit for the whole bot explains it.
    if reported := claimed.address.report_for(failure):
        new_chat = error.new_chat_id if isinstance(error, ChatMigrated) else 0
        report = Report(reported, claimed.address.chat, claimed.now, write.game, new_chat)
        claimed.follow_ups.append(jobs.report_job(report))
        if new_chat and isinstance(write, SendNotice):
            claimed.follow_ups.append(write.sent_to(new_chat))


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
    if failure is Failure.OUR_BUG:
        level = logging.ERROR
        metrics.ERRORS.labels("bug").inc()
    elif failure in _TELEGRAMS_FAULT:
        level = logging.WARNING
        metrics.ERRORS.labels("telegram").inc()
    log.log(
        level,
        "game %s: %s to chat %s: %s",
        write.game or "-",
        write.label,
        write.claimed.address.chat,
        described(error),
        exc_info=None if isinstance(error, TelegramError) else error,
    )
