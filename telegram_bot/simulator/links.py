"""Links that start a bot."""

import re
from typing import NamedTuple

_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)(?:\?(start|startgroup)(?:=(.*))?)?", re.DOTALL)
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


class BotLink(NamedTuple):
    kind: str  # "start", "startgroup", or "" for the bot's bare address.
    payload: str

    @property
    def valid(self) -> bool:
        return bool(_PAYLOAD.fullmatch(self.payload))


def bot_link(url: str, username: str) -> BotLink | None:
    link = _LINK.fullmatch(url)
    if not link or link[1].lower() != username.lower():
        return None
    return BotLink(link[2] or "", link[3] or "")
