"""The Bot API calls that show a screen.

They go through `do_api_request`, since the library's named methods would spend more time on building and
parsing keyboard objects than the whole move takes.
"""

import contextlib
import warnings
from functools import lru_cache
from typing import Any

import msgspec
from telegram import InputFile, InputMediaPhoto

from telegram_bot.api.transport import UPLOAD_TIMEOUT
from telegram_bot.chat.delivery.photos import Photos
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.services import Services
from telegram_bot.pictures.draw import draw

warnings.filterwarnings("ignore", message=r"Please use 'Bot\.\w+' instead of 'Bot\.do_api_request")

Fields = dict[str, Any]

_NO_PREVIEW = '{"is_disabled":true}'  # A name may look like a link.
_drawn = lru_cache(maxsize=32)(draw)  # A picture that was refused is soon wanted again.


class Calls:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.photos = Photos(services.db.clock)

    async def send(self, chat: int, thread: int | None, screen: Screen, silent: bool) -> int:
        """Returns the new message's id."""
        fields = _common(chat, screen) | {"message_thread_id": thread, "disable_notification": silent or None}
        if screen.file:
            name, content = screen.file
            fields |= {"document": InputFile(content.encode(), name), "caption": screen.text}
            sent = await self.call("sendDocument", fields)
        elif screen.picture:
            sent = await self._with_picture("sendPhoto", fields, screen)
        else:
            sent = await self.call("sendMessage", fields | _text(screen))
        return int(sent["message_id"])

    async def edit(self, chat: int, message: int, screen: Screen) -> None:
        """A text message can become a photo, but nothing turns it back."""
        fields = _common(chat, screen) | {"message_id": message}
        if screen.picture:
            await self._with_picture("editMessageMedia", fields, screen)
        else:
            await self.call("editMessageText", fields | _text(screen))

    async def call(self, method: str, fields: Fields, **timeouts: Any) -> Any:
        return await self._services.bot.do_api_request(method, fields, **timeouts)

    async def _with_picture(self, method: str, fields: Fields, screen: Screen) -> Any:
        assert screen.picture
        known = self.photos.file_id(screen.picture)
        with contextlib.nullcontext() if known else self.photos.uploading():
            is_new, picture = method == "sendPhoto", screen.picture
            photo = known or InputFile(await self._services.offload(_drawn, picture), "uno.jpg", not is_new)
            if is_new:
                fields |= {"photo": photo, "caption": screen.caption}
            else:
                fields["media"] = InputMediaPhoto(photo, screen.caption, "HTML")
            sent = await self.call(method, fields, **({} if known else {"read_timeout": UPLOAD_TIMEOUT}))
        if isinstance(sent, dict) and sent.get("photo"):
            self.photos.remember(screen.picture, sent["photo"][-1]["file_id"])
        return sent


def _common(chat: int, screen: Screen) -> Fields:
    keyboard = msgspec.json.encode({"inline_keyboard": screen.rows}).decode() if screen.rows else None
    return {"chat_id": chat, "parse_mode": "HTML", "reply_markup": keyboard}


def _text(screen: Screen) -> Fields:
    return {"text": screen.text, "link_preview_options": _NO_PREVIEW}
