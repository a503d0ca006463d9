"""The top card and the color in force, and nothing that belongs to one table."""

from functools import cache

from PIL import Image

from core.cards import WILD, Color
from locales import Words
from telegram_bot.pictures.carpet import WIDE, carpet
from telegram_bot.pictures.deck import put_card, shape
from telegram_bot.pictures.lettering import flow, phrase
from telegram_bot.pictures.motifs import GOLD, SUITS, cartouche, path
from telegram_bot.pictures.sprites import Sprite, put, render
from telegram_bot.pictures.subjects import TopCardPicture


def draw_top_card(t: Words, picture: TopCardPicture) -> Image.Image:
    middle, y, color = WIDE[0] // 2, WIDE[1] // 2, picture.color or WILD
    x, ink = middle - flow(t) * 132, SUITS[color].ink
    canvas = carpet(WIDE, color, x, y, 0.74)
    put_card(canvas, t, picture.top, x, y, 0.92)
    x = middle + flow(t) * 146
    put(canvas, _panel(color), x, y)
    put(canvas, shape(color, 92), x, y - 36, ink)
    word = phrase(t("color", color=color), 52) if picture.color else phrase(t("picture-no-color"), 32)
    put(canvas, word, x, y + 44, ink)
    return canvas


@cache
def _panel(color: Color) -> Sprite:
    return render(240, 200, path(cartouche(232, 192), SUITS[color].glaze, GOLD, 3))
