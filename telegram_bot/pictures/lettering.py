"""Words and numbers as stencils, in the bundled font and with no library of the system's."""

import unicodedata
from functools import cache, lru_cache
from html import escape
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from locales import Words
from telegram_bot.pictures.joining import as_seen
from telegram_bot.pictures.sprites import Sprite, render

_FONTS = Path(__file__).parent / "fonts"
BOLD, _BLACK = str(_FONTS / "Vazirmatn-Bold.ttf"), str(_FONTS / "Vazirmatn-Black.ttf")


def flow(t: Words) -> int:
    return -1 if t.direction == "rtl" else 1


@lru_cache(maxsize=128)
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
def font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=256)
def _figure(figure: str, size: int) -> Sprite:
    return line(figure, size, _BLACK)


def is_rtl(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def line(text: str, size: int, file: str = BOLD) -> Sprite:
    """As wide as its ink, and as high as any line of its size, so that lines share a baseline."""
    seen = as_seen(text)
    stencil = _set(seen, size, file) if seen else _shaped(text, size, file)
    left, _, right, _ = stencil.getbbox() or (0, 0, 1, 0)
    return stencil.crop((left, 0, right, stencil.height))


def _set(seen: str, size: int, file: str) -> Sprite:
    glyphs = [_glyph(character, size, file) for character in seen]
    stencil, x = Image.new("L", (sum(advance for _, advance in glyphs) + size, size * 3 // 2)), 0
    for glyph, advance in glyphs:
        stencil.paste(255, (x, 0), glyph)
        x += advance
    return stencil


@lru_cache(maxsize=1024)
def _glyph(character: str, size: int, file: str) -> tuple[Sprite, int]:
    """With its advance, rounded down so that joined letters never part."""
    advance = int(font(file, size).getlength(character))
    glyph = Image.new("L", (advance + size // 2, size * 3 // 2))
    ImageDraw.Draw(glyph).text((size // 4, round(size * 1.06)), character, 255, font(file, size), "ls")
    return glyph, advance


def _shaped(text: str, size: int, file: str) -> Sprite:
    content = f"\u2067{escape(text)}\u2069" if is_rtl(text) else escape(text)
    art = (
        f'<text y="{size * 0.31}" font-family="Vazirmatn" font-size="{size}" '
        f'text-anchor="middle">{content}</text>'
    )
    return render(size * (len(text) + 1), size * 3 // 2, art, font=file).getchannel("A")
