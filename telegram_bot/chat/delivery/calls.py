"""The Bot API calls that show a screen.

The library's named methods would spend more time on building and parsing keyboard objects than the whole
move takes.
"""

import asyncio
import contextlib
import warnings
from collections.abc import Coroutine
from functools import lru_cache
from typing import Any

import msgspec
from telegram import InputFile, InputMediaPhoto
from telegram.error import TelegramError, TimedOut

from telegram_bot.api.plain_call import plain_call
from telegram_bot.api.transport import UPLOAD_TIMEOUT
from telegram_bot.chat.delivery.jobs import DELETE, chat_job
from telegram_bot.chat.delivery.photos import Photos
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.services import Services
from telegram_bot.pictures.draw import draw
from telegram_bot.pictures.subjects import Picture
from telegram_bot.storage.port import StoreDown

warnings.filterwarnings("ignore", message=r"Please use 'Bot\.\w+' instead of 'Bot\.do_api_request")

Fields = dict[str, Any]

_NO_PREVIEW = '{"is_disabled":true}'  # A name may look like a link.
_drawn = lru_cache(maxsize=32)(draw)  # A picture that was refused is soon wanted again.


class Calls:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.photos = Photos(services.db.clock)
        self.drawing = 0  # pictures that are being drawn, or wait to be
        self._abandoned: set[asyncio.Task[None]] = set()

    async def send(self, chat: int, thread: int | None, screen: Screen, silent: bool) -> int:
        """Returns the new message's id."""
        fields = _common(chat, screen) | _in_thread(thread) | {"disable_notification": silent or None}
        if screen.file:
            name, content = screen.file
            fields |= {"document": InputFile(content.encode(), name), "caption": screen.text}
            sent = await self._upload("sendDocument", fields)
        elif screen.picture:
            sent = await self._with_picture("sendPhoto", fields, screen.picture, screen.caption)
        else:
            sent = await self.call("sendMessage", fields | _text(screen))
        return int(sent["message_id"])

    async def edit(self, chat: int, message: int, screen: Screen) -> None:
        """A text message can become a photo, but nothing turns it back."""
        fields = _common(chat, screen) | {"message_id": message}
        if screen.picture:
            await self._with_picture("editMessageMedia", fields, screen.picture, screen.caption)
        else:
            await self.call("editMessageText", fields | _text(screen))

    async def send_ephemeral(
        self, chat: int, thread: int | None, person: int, tap: str, screen: Screen
    ) -> Any:
        receiver = msgspec.json.encode({"receiver_user_id": person, "callback_query_id": tap}).decode()
        fields = {
            **_in_thread(thread),
            "disable_notification": True,
            "ephemeral_message_parameters": receiver,
        }
        return await self.call("sendMessage", _common(chat, screen) | _text(screen) | fields)

    async def edit_ephemeral(
        self, address: Fields, screen: Screen, picture: Picture | None, is_photo: bool, timeout: float
    ) -> None:
        fields, brief = _common(address["chat_id"], screen) | address, screen.caption or screen.text
        if picture:
            await self._with_picture("editEphemeralMessageMedia", fields, picture, brief, timeout)
        elif is_photo:
            await self.call("editEphemeralMessageCaption", fields | {"caption": brief})
        else:
            await self.call("editEphemeralMessageText", fields | _text(screen) | {"text": brief})

    async def within(self, seconds: float, chat: int, write: Coroutine[Any, Any, int | None]) -> int | None:
        """Raises TimedOut if it takes longer. A message that it then turns out to have sent is deleted."""
        call = asyncio.create_task(write)
        try:
            await asyncio.wait([call], timeout=seconds)
        except asyncio.CancelledError:
            call.cancel()
            raise
        if call.done():
            return call.result()
        self._abandoned.add(task := asyncio.create_task(self._delete_if_sent(chat, call)))
        task.add_done_callback(self._abandoned.discard)
        raise TimedOut("the upload takes too long")

    async def _delete_if_sent(self, chat: int, call: asyncio.Task[int | None]) -> None:
        with contextlib.suppress(TelegramError, StoreDown):
            if message := await call:
                await self._services.db.store.commit({}, jobs=[chat_job(chat, DELETE, message, 0)])

    async def call(self, method: str, fields: Fields) -> Any:
        return await plain_call(self._services.bot, method, fields)

    async def _upload(self, method: str, fields: Fields, **timeouts: Any) -> Any:
        return await self._services.bot.do_api_request(method, fields, **timeouts)

    async def _draw(self, picture: Picture) -> bytes:
        self.drawing += 1
        try:
            return bytes(await self._services.offload(_drawn, picture))
        finally:
            self.drawing -= 1

    async def _with_picture(
        self, method: str, fields: Fields, picture: Picture, caption: str, timeout: float = UPLOAD_TIMEOUT
    ) -> Any:
        is_new = method == "sendPhoto"
        if known := self.photos.file_id(picture):
            media = {"type": "photo", "media": known, "caption": caption, "parse_mode": "HTML"}
            fields |= {"photo": known, "caption": caption} if is_new else {"media": media}
            sent = await self.call(method, fields)
        else:
            with self.photos.uploading():
                photo = InputFile(await self._draw(picture), "uno.jpg", not is_new)
                if is_new:
                    fields |= {"photo": photo, "caption": caption}
                else:
                    fields["media"] = InputMediaPhoto(photo, caption, "HTML")
                sent = await self._upload(method, fields, read_timeout=timeout)
        if isinstance(sent, dict) and sent.get("photo"):
            self.photos.remember(picture, sent["photo"][-1]["file_id"])
        return sent


def _common(chat: int, screen: Screen) -> Fields:
    keyboard = msgspec.json.encode({"inline_keyboard": screen.rows}).decode() if screen.rows else None
    return {"chat_id": chat, "parse_mode": "HTML", "reply_markup": keyboard}


def _in_thread(thread: int | None) -> Fields:
    """Those who comment under a channel's post see only what replies into that thread."""
    if thread and thread < 0:
        return {"reply_parameters": f'{{"message_id":{-thread},"allow_sending_without_reply":true}}'}
    return {"message_thread_id": thread}


def _text(screen: Screen) -> Fields:
    return {"text": screen.text, "link_preview_options": _NO_PREVIEW}
