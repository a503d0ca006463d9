"""The Bot API calls that show a screen.

They go through `do_api_request`, since the library's named methods would spend more time on building and
parsing keyboard objects than the whole move takes.
"""

import warnings
from typing import Any

import msgspec
from telegram import InputFile, InputMediaPhoto

from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.services import Services
from telegram_bot.pictures.draw import draw
from telegram_bot.pictures.subjects import Picture

warnings.filterwarnings("ignore", message=r"Please use 'Bot\.\w+' instead of 'Bot\.do_api_request")


async def send(services: Services, chat: int, thread: int | None, screen: Screen, silent: bool) -> int:
    """Returns the new message's id."""
    fields = _common(chat, screen) | {"message_thread_id": thread, "disable_notification": silent or None}
    if screen.file:
        name, content = screen.file
        method = "sendDocument"
        fields |= {"document": InputFile(content.encode(), name), "caption": screen.text}
    elif screen.picture:
        method = "sendPhoto"
        fields |= {"photo": await _drawn(services, screen.picture), "caption": screen.caption}
    else:
        method = "sendMessage"
        fields |= {"text": screen.text, "link_preview_options": _NO_PREVIEW}
    return int((await services.bot.do_api_request(method, fields))["message_id"])


async def edit(services: Services, chat: int, message: int, screen: Screen) -> None:
    """A text message can become a photo, but nothing turns it back."""
    fields = _common(chat, screen) | {"message_id": message}
    if screen.picture:
        method = "editMessageMedia"
        fields["media"] = InputMediaPhoto(
            await _drawn(services, screen.picture, attach=True), screen.caption, "HTML"
        )
    else:
        method = "editMessageText"
        fields |= {"text": screen.text, "link_preview_options": _NO_PREVIEW}
    await services.bot.do_api_request(method, fields)


async def _drawn(services: Services, picture: Picture, attach: bool = False) -> InputFile:
    return InputFile(await services.offload(draw, picture), "table.jpg", attach)


def _common(chat: int, screen: Screen) -> dict[str, Any]:
    keyboard = msgspec.json.encode({"inline_keyboard": screen.rows}).decode() if screen.rows else None
    return {"chat_id": chat, "parse_mode": "HTML", "reply_markup": keyboard}


_NO_PREVIEW = '{"is_disabled":true}'  # A name may look like a link.
