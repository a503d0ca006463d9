"""From what a live message shows and what it should show, to what must be done. Everything here is pure."""

import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import msgspec
from msgspec import structs

from telegram_bot.chat.delivery.address import Address
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.storage.documents.chat import NO_EVENTS, EventSpan, Live, MessageId
from telegram_bot.storage.documents.game import LastTap
from telegram_bot.storage.documents.place import MAIN_THREAD, Thread
from telegram_bot.storage.port import Job

REPOST_AFTER = 120


class Prompt(NamedTuple):
    """A turn whose clock starts when the person has been shown it."""

    turn: int
    report: Callable[[float], Job]  # the job that tells the table when that was


@dataclass
class Wanted:
    """What a live message should be, and how urgent that is."""

    draw: Callable[[], Screen | None]  # gives None if there should be no message now
    label: str  # its kind, as the metrics name it
    priority: Priority
    resend_at: float = 0  # when a new message was last asked for; each value is met once
    tapped: LastTap | None = None  # the reader's last tap on it, or on a copy of it
    told: EventSpan = NO_EVENTS
    thread: Thread = MAIN_THREAD
    silent: bool = False
    reposts: bool = False  # a change is posted anew if chatter may have buried the message
    comes_down_after: float = 0  # seconds after which it is posted anew even with no change; 0 for never
    not_before: float = 0
    prompt: Prompt | None = None
    on_posted: Callable[[int], Awaitable[None]] | None = None  # is given each new message's id


class Action(Enum):
    NOTHING = auto()
    SEND = auto()  # a new message, after which the old one is deleted
    EDIT = auto()
    DELETE = auto()


class Decision(NamedTuple):
    action: Action
    silent: bool = False  # for a send: it rings no phone
    blanks_photo: bool = False  # for an edit: the photo is out of date, and there is none to put in its place


def decide(
    live: Live,
    wanted: Wanted,
    screen: Screen | None,
    address: Address,
    now: float,
    *,
    has_picture: bool,
    no_sends_until: float = 0,
) -> Decision:
    """`screen` is what `wanted` draws, and `has_picture` says whether a picture can go with it now."""
    if not screen:
        return Decision(Action.DELETE if live.message and address.can_delete else Action.NOTHING)
    if not live.message:
        return Decision(Action.SEND, wanted.silent) if address.can_send else Decision(Action.NOTHING)

    age = now - live.posted_at
    is_current = live.digest == digest_of(screen) or (
        live.photo and live.digest == digest_of(screen, with_picture=True)
    )
    is_asked_for = live.resend_at != wanted.resend_at
    comes_down = 0 < wanted.comes_down_after <= age
    if is_current and not is_asked_for and not comes_down:
        return Decision(Action.NOTHING)

    loses_photo = live.photo and not has_picture  # No edit turns a photo back into text.
    is_buried = wanted.reposts and age >= REPOST_AFTER
    can_send = address.can_send and no_sends_until <= now  # In slow mode an edit will do.
    if can_send and (loses_photo or is_asked_for or is_buried):
        return Decision(Action.SEND, silent=wanted.silent or not is_asked_for)
    return Decision(Action.NOTHING) if is_current else Decision(Action.EDIT, blanks_photo=loses_photo)


def after_tap(live: Live, wanted: Wanted, may_be_photo: bool = False) -> Live:
    """A send that timed out may have left a second hand. The one that they tap becomes the live one.

    If it `may_be_photo` it is taken for one: a picture can be edited into any message, but text can't.
    """
    tap = wanted.tapped
    if not tap or tap.message in (live.message, *live.dropped):
        return live
    if tap.at <= max(live.posted_at, wanted.resend_at):
        return live
    adopted, photo = replaced(live, tap.message), live.photo or may_be_photo
    return structs.replace(adopted, posted_at=tap.at, resend_at=wanted.resend_at, photo=photo)


def replaced(live: Live, message: MessageId) -> Live:
    """With another message, or with none if that is 0. What it shows is not yet known."""
    return structs.replace(live, message=message, digest=0, dropped=(*live.dropped[-1:], live.message))


def digest_of(screen: Screen, with_picture: bool = False) -> int:
    """Never 0, which stands for an unknown screen. A picture goes with the caption, not the text."""
    return zlib.crc32(msgspec.json.encode(structs.replace(screen, text="") if with_picture else screen)) + 1
