"""A picture as a JPEG."""

from io import BytesIO

from locales import words
from telegram_bot.pictures.result import draw_result
from telegram_bot.pictures.subjects import Picture, TablePicture
from telegram_bot.pictures.table import draw_table

MOST_BYTES = 80_000


def draw(picture: Picture) -> bytes:
    """The same picture always gives the same bytes. Any thread may call this."""
    t = words(picture.language)
    canvas = draw_table(t, picture) if isinstance(picture, TablePicture) else draw_result(t, picture)
    for quality in (60, 45, 30, 15):
        canvas.save(jpeg := BytesIO(), "JPEG", quality=quality)
        if jpeg.tell() <= MOST_BYTES:
            break
    return jpeg.getvalue()
