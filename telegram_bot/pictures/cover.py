"""A few cards, face down."""

from PIL import Image

from telegram_bot.pictures.carpet import WIDE, carpet
from telegram_bot.pictures.deck import back_art
from telegram_bot.pictures.motifs import at
from telegram_bot.pictures.sprites import put, render


def draw_cover() -> Image.Image:
    x, y = WIDE[0] // 2, WIDE[1] // 2
    canvas = carpet(WIDE, "B", x, y, 0.74)
    backs = "".join(at(70 * place, 6 * place**2, back_art(), turn=9 * place) for place in range(-2, 3))
    put(canvas, render(560, 400, backs, 0.72), x, y - 8)
    return canvas
