"""The record of a run: what was checked and how often, what was broken, and what happened."""

import asyncio
from collections import Counter
from enum import StrEnum


class Check(StrEnum):
    """Each is a promise of `run.py`, and one way in which it is checked."""

    UPDATE_STORED = "exactly once: an acknowledged update"
    ONE_COMMIT = "exactly once: an update's commit"
    TAP = "exactly once: a turn's button"
    ONE_SEAT = "exactly once: a seat among strangers"
    MOVES_KEPT = "exactly once: a game's history"
    HAND_SCORES = "scores: after a hand"
    CUP_TABLE_SCORES = "scores: after a cup's table"
    INLINE_SCORES = "scores: after a hand on an inline message"
    CUPS_WON = "scores: a champion's cups"
    MESSAGE_SECRETS = "secrets: a message with cards"
    PAGE_SECRETS = "secrets: a page with cards"
    PAGE_CHANGE = "secrets: a page's update"
    MESSAGE_NAMES = "secrets: a message to a stranger"
    PAGE_NAMES = "secrets: a stranger's page"
    TIME_OUT = "clock: a time-out"
    RATE = "budgets: a chat's rate"
    INLINE_RATE = "budgets: the rate of a chat's inline messages"
    WAIT = "budgets: the wait after a 429"
    HAND_MOVES_ON = "progress: a hand in play"
    REST = "progress: delivery at rest"
    TIMER = "progress: an open game's timer"
    LIVE_MESSAGE = "screens: a table's live message"
    CUP_MESSAGE = "screens: a cup's live message"
    INLINE_MESSAGE = "screens: an inline message"
    INLINE_PICTURE = "screens: an inline message's picture"
    REPLACED_MESSAGE = "screens: a chat's older messages"
    RESULT = "screens: a hand's result"
    CHAMPION = "screens: a cup's champion"
    RETRY = "retries: an unanswered result"
    LOG = "no error: a logged error"
    REFUSAL = "no error: a refused call"
    WORKER = "no error: a worker's end"


class Ended(StrEnum):
    HAND = "hands"
    MATCH = "matches, at their target after several hands"
    CUP_TABLE = "cup tables"
    CUP = "cups, with a champion"
    LONG_CUP = "cups, with a champion after several rounds"
    INLINE_HAND = "hands on an inline message"
    DELETED_HAND = "hands whose inline message was deleted"
    LINK_HAND = "hands by a link"
    REMATCH = "hands of a rematch, on an inline message or by a link"
    STRANGERS_HAND = "hands among strangers"


class Record:
    def __init__(self):
        self.checked = dict.fromkeys(Check, 0)
        self.ended = dict.fromkeys(Ended, 0)
        self.excused = Counter()  # by allowance
        self.violations = []
        self.trace = []

    def note(self, event):
        self.trace.append(f"{elapsed():9.4f} {event}")

    def require(self, holds, check, detail, unless=None):
        """`unless` names the allowance that applies here, if one does.

        It doesn't raise, since the bot would catch the exception and carry on.
        """
        if unless and not holds:
            self.excused[unless] += 1
            self.note(f"excused, {unless}: {check}: {detail}")
            return
        self.checked[check] += 1
        if not holds:
            self.violations.append(f"{check}: {detail}")
            self.note(f"BROKEN {self.violations[-1]}")


def elapsed():
    return asyncio.get_running_loop().time()
