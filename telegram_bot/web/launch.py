"""Checking the launch data by which Telegram says who has opened the page."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

import msgspec

from telegram_bot.api.updates import User

GOOD_FOR = 6 * 60 * 60


class Launch(NamedTuple):
    user: User
    expires_at: float
    start_param: str


def checked(data: str, token: str) -> Launch | None:
    """None unless Telegram has signed it for this bot. It may have expired."""
    try:
        fields = dict(parse_qsl(data, keep_blank_values=True, max_num_fields=30))
        given = fields.pop("hash", "")
        signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        key = hmac.digest(b"WebAppData", token.encode(), "sha256")
        if not hmac.compare_digest(
            hmac.digest(key, signed.encode(), "sha256").hex().encode(), given.encode()
        ):
            return None
        user = msgspec.json.decode(fields["user"], type=User)
        return Launch(user, int(fields["auth_date"]) + GOOD_FOR, fields.get("start_param", ""))
    except (KeyError, ValueError, msgspec.DecodeError):
        return None
