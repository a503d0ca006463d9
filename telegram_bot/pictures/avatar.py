"""The bot's profile picture. Telegram cuts it to a circle, and mostly shows it very small."""

from io import BytesIO

from core.cards import WILD
from locales import DEFAULT, words
from telegram_bot.pictures.carpet import carpet
from telegram_bot.pictures.deck import put_card

_SIDE, _MARGIN = 640, 32  # The margin holds the carpet's border, of which a circle would leave scraps.


def draw_avatar() -> bytes:
    whole = _SIDE + 2 * _MARGIN
    canvas = carpet((whole, whole), "R", whole // 2, whole // 2, 1.55)
    put_card(canvas, words(DEFAULT), WILD, whole / 2, whole / 2, 1.6)
    canvas.crop((_MARGIN, _MARGIN, whole - _MARGIN, whole - _MARGIN)).save(
        jpeg := BytesIO(), "JPEG", quality=85
    )
    return jpeg.getvalue()
