"""A Bot API call that skips python-telegram-bot's conversion of its fields, a twentieth of a move's CPU."""

from dataclasses import dataclass, field
from typing import Any, cast

import msgspec
from telegram import Bot
from telegram.request import RequestData


@dataclass
class _Fields:
    """All that the library's transports and ours read of a `RequestData`."""

    json_parameters: dict[str, str]
    multipart_data: dict[str, Any] = field(default_factory=dict)
    contains_files: bool = False


async def plain_call(bot: Bot, method: str, fields: dict[str, Any]) -> Any:
    """For fields that are plain JSON, so with no file. It raises the library's errors."""
    encoded = {
        name: value if isinstance(value, str) else msgspec.json.encode(value).decode()
        for name, value in fields.items()
        if value is not None
    }
    return await bot.request.post(f"{bot.base_url}/{method}", cast(RequestData, _Fields(encoded)))
