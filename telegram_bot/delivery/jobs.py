"""The jobs that handlers leave for delivery, and the reports that delivery leaves for handlers."""

from enum import IntEnum

from msgspec import Struct

from telegram_bot.delivery.trouble import Trouble
from telegram_bot.documents.format import encode
from telegram_bot.screens.screen import Screen
from telegram_bot.store.port import Job

CHAT_LANE, REPORT_LANE = "chat", "report"
SCREEN, NOTICE, DELETE, DISARM, DOUBT = "screen", "notice", "delete", "disarm", "doubt"


class Need(IntEnum):
    """How urgent a write is. In a private chat, those from AWAITED on leave room for a prompt."""

    RESULT = 0  # ahead of the next hand's prompt, which it would otherwise bury
    PROMPT = 1
    AWAITED = 2
    TIDYING = 3
    BACKGROUND = 4


class Notice(Struct, omit_defaults=True):
    """A message that can't be drawn from the state later on, so it is stored whole."""

    screen: Screen
    at: float
    need: Need = Need.AWAITED
    thread: int | None = None
    edit: int = 0  # the message that it replaces
    game: str = ""
    silent: bool = False
    lasts: int = 0  # seconds until it is deleted; 0 for good


class Report(Struct, omit_defaults=True):
    trouble: Trouble
    chat: int
    at: float
    game: str = ""
    new_chat: int = 0


def chat_job(chat: int, kind: str, subject: object, at: float, payload: bytes = b"") -> Job:
    return Job(f"{CHAT_LANE}:{chat}", f"{kind}:{subject}", at, payload)


def notice_job(chat: int, name: str, notice: Notice) -> Job:
    """It replaces a notice of the same name that still waits."""
    return chat_job(chat, NOTICE, name, notice.at, encode(notice))


def report_job(report: Report) -> Job:
    return Job(f"{REPORT_LANE}:{report.chat}", f"{report.trouble}:{report.game}", report.at, encode(report))
