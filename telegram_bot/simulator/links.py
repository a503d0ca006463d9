"""Links that start a bot, and links to a supergroup's message."""

import re
from typing import NamedTuple

from .membership import SUPERGROUP_OFFSET

_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)(?:\?(start|startgroup)(?:=(.*))?)?", re.DOTALL)
_MESSAGE_LINK = re.compile(r"(?:https?://)?t\.me/c/(\d{1,16})(?:/\d+)?/(\d{1,16})(?:\?[\w=&]*)?")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


class BotLink(NamedTuple):
    kind: str  # "start", "startgroup", or "" for the bot's bare address.
    payload: str

    @property
    def valid(self) -> bool:
        return bool(_PAYLOAD.fullmatch(self.payload))


class MessageLink(NamedTuple):
    chat_id: int
    message_id: int


def message_link(url: str) -> MessageLink | None:
    link = _MESSAGE_LINK.fullmatch(url)
    return MessageLink(SUPERGROUP_OFFSET - int(link[1]), int(link[2])) if link else None


def bot_link(url: str, username: str) -> BotLink | None:
    link = _LINK.fullmatch(url)
    if not link or link[1].lower() != username.lower():
        return None
    return BotLink(link[2] or "", link[3] or "")
