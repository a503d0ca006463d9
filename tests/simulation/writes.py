"""The bot's writes to chats, each followed from the worker to Telegram and back to the store."""

import re
from collections import defaultdict
from contextvars import ContextVar
from dataclasses import dataclass

from telegram_bot.simulator import Limits
from tests.simulation.checks import Check, elapsed

WRITE = ContextVar("the write that is being made", default=None)

_SHORTEST_SLOW_MODE = 6
_ROUNDING = 0.002  # Stored times are whole milliseconds.


@dataclass(eq=False)
class ChatWrite:
    chat: int  # For an inline message, the id whose budget it spends.
    method: str
    fields: dict[str, str]
    clock_offset: float = 0  # how far its worker's clock was ahead of the true time
    arrived_at: float | None = None
    retry_after: int = 0  # if Telegram answered 429
    status: int | None = None  # None if the bot heard no answer
    is_over: bool = False  # the bot has its answer, or has stopped waiting for one
    is_late: bool = False  # it reached Telegram after its worker had stopped listening or lost its claim
    is_recorded: bool = False  # its outcome was stored, with the release of its claim

    @property
    def is_ephemeral(self):
        return "receiver_user_id" in self.fields or "ephemeral_message_parameters" in self.fields

    @property
    def is_known(self):
        """The bot has on record that it worked."""
        return self.status == 200 and self.is_recorded

    @property
    def is_unanswered(self):
        return self.status in (None, 504)

    def offers(self, data):
        """Whether one of its buttons has this data."""
        return f'"{data}"' in self.fields.get("reply_markup", "")


class Writes:
    def __init__(self, record):
        self._record = record
        self.by_chat = defaultdict(list)  # in the order of their arrival
        self.sends = {}  # by the message that each made
        self._abandoned = []
        self._unreleased = defaultdict(list)  # by lane and claim
        self._latest = {}  # by chat: the last that was begun
        self._judged = defaultdict(int)  # by chat: how many

    def begun(self, write, claim):
        if claim and not write.is_ephemeral:
            self._unreleased[claim.lane, claim.token].append(write)
            self._latest[write.chat] = write

    def releasing(self, claim):
        """An answer that comes from now on is too late to be stored with the claim."""
        for write in self._unreleased[claim.lane, claim.token]:
            write.is_over = True

    def released(self, claim, is_stored):
        """If the release isn't stored, the claim had passed on to another worker."""
        for write in self._unreleased.pop((claim.lane, claim.token), ()):
            write.is_recorded = is_stored
            write.is_late |= not is_stored

    def arrived(self, write, call, message):
        write.arrived_at = elapsed()
        write.is_late |= write.is_over
        if call.status == 429:
            write.retry_after = int(re.search(r"retry after (\d+)", call.description)[1])
        if not write.is_ephemeral:
            self.by_chat[write.chat].append(write)
        if message and write.method.startswith("send"):
            self.sends[message] = write

    def give_up(self, chat):
        """The bot says so right after the write's last failure."""
        write = WRITE.get() or self._latest.get(chat)  # An upload is made in a task of its own.
        if write and not write.is_ephemeral:
            self._abandoned.append(write)

    def was_abandoned(self, chat, matches):
        return any(write.chat == chat and matches(write) for write in self._abandoned)

    def check_budgets(self):
        """Judges the writes since the last call. Only at rest is it known which of them were late.

        It counts for itself, since Telegram also refuses writes for reasons that the bot can't foresee.
        """
        for chat, writes in self.by_chat.items():
            rates = Limits().private if chat > 0 else Limits().group
            spent, refused = [], None
            for number, write in enumerate(writes):
                if number >= self._judged[chat]:
                    self._check_rates(write, spent, rates)
                    if refused:
                        self._check_wait(write, refused)
                if write.retry_after:
                    refused = write
                elif not write.is_late:
                    spent.append(write)
                    refused = None
            self._judged[chat] = len(writes)

    def _check_rates(self, write, spent, rates):
        exceeded = [
            rate
            for rate in rates
            if len(spent) >= rate.writes and _span(spent[-rate.writes], write) < rate.seconds
        ]
        allowance = None
        if write.is_late:
            allowance = "a late write"
        elif all(_clock_gain([*spent[-rate.writes :], write]) > _ROUNDING for rate in exceeded):
            allowance = "a clock that jumped ahead"
        check = Check.INLINE_RATE if "inline_message_id" in write.fields else Check.RATE
        self._record.require(not exceeded, check, f"{_named(write)} exceeds {exceeded}", allowance)

    def _check_wait(self, write, refused):
        too_soon_by = refused.retry_after - _span(refused, write)
        may_be_slow_mode = (
            write.chat < 0
            and refused.method.startswith("send")
            and refused.retry_after >= _SHORTEST_SLOW_MODE
        )
        allowance = None
        if write.is_late:
            allowance = "a late write"
        elif refused.status != 429 or not refused.is_recorded:
            allowance = "a 429 that never got on record"
        elif may_be_slow_mode and not write.method.startswith("send"):
            allowance = "an edit in what may be slow mode"
        elif _clock_gain([refused, write]) >= too_soon_by:
            allowance = "a clock that jumped ahead"
        detail = f"{_named(write)} came {too_soon_by:.2f} s too soon"
        self._record.require(too_soon_by <= 0, Check.WAIT, detail, allowance)


def _span(first, last):
    return last.arrived_at - first.arrived_at + _ROUNDING


def _clock_gain(writes):
    """How much more time the workers' clocks saw pass than really did."""
    return max(write.clock_offset for write in writes[1:]) - min(write.clock_offset for write in writes[:-1])


def _named(write):
    return f"{write.method} to {write.chat} at {write.arrived_at:.4f}"
