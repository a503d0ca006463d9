"""Links that start a bot or its Mini App, lead to a supergroup's message, or share another link."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from .membership import SUPERGROUP_OFFSET

_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)(?:\?(start|startgroup|startapp)(?:=(.*))?)?", re.DOTALL)
_MESSAGE_LINK = re.compile(r"(?:https?://)?t\.me/c/(\d{1,16})(?:/\d+)?/(\d{1,16})(?:\?[\w=&]*)?")
_SHARE_LINK = re.compile(r"(?:https?://)?t\.me/share/url\?([^#]*)(?:#.*)?")
_SECURE = re.compile(r"https://[^/\s]+(/\S*)?|http://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(/\S*)?")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


class BotLink(NamedTuple):
    kind: str  # "start", "startgroup", "startapp", or "" for the bot's bare address.
    payload: str
    compact: bool = False  # The Mini App opens at half height.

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
    kind, payload = link[2] or "", link[3] or ""
    if kind == "startapp" and payload.endswith("&mode=compact"):
        return BotLink(kind, payload.removesuffix("&mode=compact"), compact=True)
    return BotLink(kind, payload)


def shared_text(url: str) -> str | None:
    """What a `t.me/share/url` link puts into the chosen chat: its link, and its text on the next line."""
    link = _SHARE_LINK.fullmatch(url)
    fields = dict(parse_qsl(link[1])) if link else {}
    return f"{fields['url']}\n{fields.get('text', '')}".strip() if "url" in fields else None


def is_secure(url: str) -> bool:
    """Whether a Mini App may be there. Unlike Telegram, this allows plain HTTP on loopback."""
    return bool(_SECURE.fullmatch(url))
