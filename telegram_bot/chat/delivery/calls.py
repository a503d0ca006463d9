"""The Bot API calls that show a screen.

They use the library's `do_api_request`, with keyboards as ready JSON. Its named methods would spend more time
on building and parsing keyboard objects than the whole move takes.
"""

import asyncio
import contextlib
import io
import warnings
from collections.abc import Coroutine
from functools import cache, lru_cache, partial
from typing import Any

from PIL import Image
from telegram import InputFile, InputMediaPhoto
from telegram.error import TelegramError, TimedOut

from telegram_bot.api.fields import as_json
from telegram_bot.chat.delivery.address import Address
from telegram_bot.chat.delivery.jobs import DELETE, chat_job
from telegram_bot.chat.delivery.photos import COVER, Photos
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.pictures.draw import draw
from telegram_bot.pictures.subjects import Picture
from telegram_bot.services import Services
from telegram_bot.storage.documents.chat import Cover, MessageId
from telegram_bot.storage.documents.place import Thread
from telegram_bot.storage.lanes import retry_while_down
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

    async def send(self, address: Address, thread: Thread, screen: Screen, silent: bool) -> int:
        """Returns the new message's id."""
        if not address.can_send:
            raise ValueError(f"no screen may be sent to {address}")
        fields = _new_message(address.chat, thread, silent) | _keyboard(screen)
        if screen.file:
            name, content = screen.file
            fields |= {"document": InputFile(content.encode(), name), "caption": screen.text}
            sent = await self.call("sendDocument", fields | {"parse_mode": "HTML"})
        elif screen.picture:
            sent = await self._with_picture(address, "sendPhoto", fields, screen.picture, screen.caption)
        else:
            sent = await self.call("sendMessage", fields | _text(screen.text))
        return int(sent["message_id"])

    async def send_ephemeral(self, chat: int, thread: Thread, person: int, tap: str, screen: Screen) -> Any:
        """Returns Telegram's message. An old server shows it to the whole group."""
        receiver = as_json({"receiver_user_id": person, "callback_query_id": tap})
        fields = _new_message(chat, thread, silent=True) | _keyboard(screen) | _text(screen.text)
        return await self.call("sendMessage", fields | {"ephemeral_message_parameters": receiver})

    async def edit(
        self, address: Address, message: MessageId, screen: Screen, blanks_photo: bool = False
    ) -> None:
        """A text message can become a photo, but nothing turns it back: a photo can only be blanked."""
        fields, short_text = address.fields_for(message) | _keyboard(screen), screen.caption or screen.text
        media_method = f"{address.edit_method}Media"
        if screen.picture:
            await self._with_picture(address, media_method, fields, screen.picture, short_text)
        elif blanks_photo and self.photos.file_id(COVER) and not address.can_upload:
            await self._with_picture(address, media_method, fields, COVER, short_text)
        elif blanks_photo and not address.can_upload:
            await self.call(
                f"{address.edit_method}Caption", fields | {"caption": short_text, "parse_mode": "HTML"}
            )
        elif blanks_photo:
            fields |= _photo(media_method, _blank_photo(), short_text)
            await self.call(media_method, fields, read_timeout=address.upload_timeout)
        else:
            text = short_text if address.needs_short_texts else screen.text
            await self.call(f"{address.edit_method}Text", fields | _text(text))

    async def blank(self, address: Address, message: int, is_photo: bool) -> None:
        """Leaves only a sign that the message is out of date, with no buttons."""
        method, field = ("Caption", "caption") if is_photo else ("Text", "text")
        await self.call(f"{address.edit_method}{method}", address.fields_for(message) | {field: "⌛"})

    async def delete(self, address: Address, message: int) -> None:
        await self.call(address.delete_method, address.fields_for(message))

    async def call(self, method: str, fields: Fields, **timeouts: Any) -> Any:
        """Fields that are None are left out."""
        return await self._services.bot.do_api_request(method, fields, **timeouts)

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
                db, deletion = self._services.db, chat_job(chat, DELETE, message, 0)
                await retry_while_down(db, partial(db.store.commit, {}, jobs=[deletion]))

    async def _with_picture(
        self, address: Address, method: str, fields: Fields, picture: Picture, caption: str
    ) -> Any:
        if file_id := self.photos.file_id(picture):
            return await self.call(method, fields | _photo(method, file_id, caption))
        with self.photos.uploading():
            photo = _photo(method, await self._draw(picture), caption)
            sent = await self.call(method, fields | photo, read_timeout=address.upload_timeout)
        if isinstance(sent, dict) and sent.get("photo"):  # Some edits are answered with a bare `true`.
            self.photos.remember(picture, file_id := sent["photo"][-1]["file_id"])
            if picture == COVER:  # Any worker may need it, and can't upload it then.
                with contextlib.suppress(StoreDown):
                    await self._services.db.store.commit({}, [Cover(file_id=file_id).write()])
        return sent

    async def _draw(self, picture: Picture) -> bytes:
        self.drawing += 1
        try:
            return bytes(await self._services.offload(_drawn, picture))
        finally:
            self.drawing -= 1


def _new_message(chat: int, thread: Thread, silent: bool) -> Fields:
    fields: Fields = {"chat_id": chat, "disable_notification": "true" if silent else None}
    if thread.post:
        # Those who comment under a channel's post see only what replies into that thread.
        reply = {"message_id": thread.post, "allow_sending_without_reply": True}
        return fields | {"reply_parameters": as_json(reply)}
    return fields | {"message_thread_id": thread.topic or None}


def _keyboard(screen: Screen) -> Fields:
    return {"reply_markup": as_json({"inline_keyboard": screen.rows})} if screen.rows else {}


def _text(text: str) -> Fields:
    return {"text": text, "parse_mode": "HTML", "link_preview_options": _NO_PREVIEW}


def _photo(method: str, photo: str | bytes, caption: str) -> Fields:
    """`photo` is a file_id, or a JPEG to upload."""
    if method == "sendPhoto":
        file = photo if isinstance(photo, str) else InputFile(photo, "uno.jpg")
        return {"photo": file, "caption": caption, "parse_mode": "HTML"}
    if isinstance(photo, str):  # The library fails on `media` as a JSON string, but passes a dict on.
        return {"media": {"type": "photo", "media": photo, "caption": caption, "parse_mode": "HTML"}}
    return {"media": InputMediaPhoto(InputFile(photo, "uno.jpg", attach=True), caption, "HTML")}


@cache
def _blank_photo() -> bytes:
    """A gray strip, small enough for the slowest link."""
    Image.new("L", (320, 32), 128).save(content := io.BytesIO(), "JPEG")
    return content.getvalue()
