"""The jobs that handlers leave for delivery, and the reports that delivery leaves for handlers."""

from enum import IntEnum

from msgspec import field

from telegram_bot.api.errors import Failure
from telegram_bot.chat.announcements import Announcement
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Stored, encode
from telegram_bot.storage.documents.place import MAIN_THREAD, InlineMessage, Thread
from telegram_bot.storage.port import Job

CHAT_LANE, REPORT_LANE, GROUP_HAND_LANE, INLINE_LANE = "chat", "report", "here", "inline"

# The first part of a job's name in a chat's lane.
SCREEN, NOTICE, DELETE = "screen", "notice", "delete"
BLANK, BLANK_CAPTION = "disarm", "disarm-photo"  # for a message that is too old to delete
MENU = "menu"  # the list of commands, in a person's own language
# After a game's id, these name its other live messages.
MENTION, VOTE, INVITATION = ".mention", ".vote", ".invitation"
RECHECK = "doubt"  # What the chat shows is no longer known.

IS_PROMPT = b"prompt"  # A screen's job with this payload is looked at first.


class Priority(IntEnum):
    """How urgent a write is. In a private chat, those from AWAITED on leave room for a prompt."""

    RESULT = 0  # ahead of the next hand's prompt, which it would otherwise bury
    PROMPT = 1
    AWAITED = 2  # replies, a lobby, the mover's hand
    ROUTINE = 3  # the group's table, and tidying
    BACKGROUND = 4  # waiting players' hands, and invitations


class Notice(Stored):
    """A message that is sent once: a reply, which is stored whole, or news of `game`."""

    MIGRATIONS = (migrations.notice_2, migrations.notice_3)

    at: float
    screen: Screen | None = None
    news: Announcement | None = None
    priority: Priority = Priority.AWAITED
    thread: Thread = MAIN_THREAD
    edit: int = 0  # the message that it replaces
    game: str = ""
    silent: bool = False
    lasts: int = 0  # seconds until it is deleted; 0 for good
    at_most_once: bool = False  # if it may have arrived, it isn't sent again


class Report(Stored):
    """A failed write that a group, a person or a table must hear of."""

    failure: Failure = field(name="trouble")
    chat: int
    at: float
    game: str = ""
    new_chat: int = 0


def chat_job(chat: int, kind: str, subject: object, at: float, payload: bytes = b"") -> Job:
    return Job(f"{CHAT_LANE}:{chat}", f"{kind}:{subject}", at, payload)


def inline_job(message: InlineMessage, venue: str, at: float) -> Job:
    """All inline messages of one chat share a lane, and so a budget."""
    return Job(f"{INLINE_LANE}:{message.chat}", f"{SCREEN}:{venue}", at)


def kind_of(job: Job) -> str:
    return job.name.partition(":")[0]


def subject_of(job: Job) -> str:
    return job.name.partition(":")[2]


def game_of(live_message: str) -> str:
    return live_message.partition(".")[0]


def notice_job(chat: int, name: str, notice: Notice) -> Job:
    """It replaces a notice of the same name that still waits."""
    return chat_job(chat, NOTICE, name, notice.at, encode(notice))


def report_job(report: Report) -> Job:
    return Job(f"{REPORT_LANE}:{report.chat}", f"{report.failure}:{report.game}", report.at, encode(report))
