"""Words and numbers as stencils, in the bundled font and with no library of the system's."""

import unicodedata
from functools import cache, lru_cache
from html import escape
from pathlib import Path

from PIL import Image

from locales import Words
from telegram_bot.pictures.sprites import Sprite, render

_FONTS = Path(__file__).parent / "fonts"
BOLD, _BLACK = str(_FONTS / "Vazirmatn-Bold.ttf"), str(_FONTS / "Vazirmatn-Black.ttf")


def flow(t: Words) -> int:
    return -1 if t.direction == "rtl" else 1


@lru_cache(maxsize=256)
def phrase(text: str, size: int) -> Sprite:
    return line(text, size)


def number(t: Words, value: int | str, size: int) -> Sprite:
    """Set from single figures, so that a score never seen before costs nothing."""
    figures = [_figure(figure, size) for figure in t.digits(value)]
    gap, x = max(1, size // 14), 0
    stencil = Image.new("L", (sum(figure.width + gap for figure in figures) - gap, figures[0].height))
    for figure in figures:
        stencil.paste(figure, (x, 0))
        x += figure.width + gap
    return stencil


@cache
def _figure(figure: str, size: int) -> Sprite:
    return line(figure, size, _BLACK)


def is_rtl(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def line(text: str, size: int, file: str = BOLD) -> Sprite:
    """As wide as its ink, and as high as any line of its size, so that lines share a baseline.

    resvg joins and orders the letters. That takes a few milliseconds, so callers cache the result.
    """
    content = f"\u2067{escape(text)}\u2069" if is_rtl(text) else escape(text)  # A right-to-left isolate.
    art = (
        f'<text y="{size * 0.31}" font-family="Vazirmatn" font-size="{size}" '
        f'text-anchor="middle">{content}</text>'
    )
    stencil = render(size * (len(text) + 1), size * 3 // 2, art, font=file).getchannel("A")
    left, _, right, _ = stencil.getbbox() or (0, 0, 1, 0)
    return stencil.crop((left, 0, right, stencil.height))
