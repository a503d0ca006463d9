"""Words and numbers as stencils. resvg shapes them: Pillow joins Persian only with a system library."""

import unicodedata
from functools import cache, lru_cache
from html import escape
from pathlib import Path

from PIL import Image, ImageChops, ImageFont

from locales import Words
from telegram_bot.pictures.sprites import Sprite, render
from telegram_bot.pictures.subjects import Sitter

_FONTS = Path(__file__).parents[1] / "fonts"
_BOLD, _BLACK = str(_FONTS / "Vazirmatn-Bold.ttf"), str(_FONTS / "Vazirmatn-Black.ttf")
_HALF_SPACE = "\u200c"
_LONGEST_NAME = 20
_TIGHTEST = 0.72  # A name shrinks this far to fit, and then its end fades out.


def flow(t: Words) -> int:
    return -1 if t.direction == "rtl" else 1


@lru_cache(maxsize=256)
def phrase(text: str, size: int) -> Sprite:
    return _line(text, size, _BOLD)


def number(t: Words, value: int | str, size: int) -> Sprite:
    """Set from single figures, so that a score never seen before costs nothing."""
    figures = [_figure(figure, size) for figure in t.digits(value)]
    gap, x = max(1, size // 14), 0
    stencil = Image.new("L", (sum(figure.width + gap for figure in figures) - gap, figures[0].height))
    for figure in figures:
        stencil.paste(figure, (x, 0))
        x += figure.width + gap
    return stencil


def name(t: Words, who: Sitter, size: int, width: int) -> Sprite:
    return _fitted(drawable(who.name) or t("picture-seat", number=who.seat + 1), size, width)


def drawable(text: str) -> str:
    """What the font can draw of a name, or nothing if that is less than half of its letters."""
    text = unicodedata.normalize("NFKC", text)
    kept = " ".join("".join(map(_in_font, text)).split())
    letters = sum(map(str.isalnum, kept))
    return kept[:_LONGEST_NAME] if letters and 2 * letters >= sum(map(str.isalnum, text)) else ""


@lru_cache(maxsize=2048)
def _in_font(character: str) -> str:
    """The character, or else the same without its accents, or else a space."""
    if character == _HALF_SPACE:
        return character
    for form in (character, unicodedata.normalize("NFD", character)[0]):
        _, top, _, bottom = _font().getbbox(form)
        if form.isprintable() and bottom > top:  # The font's missing-glyph sign is blank.
            return form
    return "" if unicodedata.combining(character) else " "


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_BOLD, 20, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _fitted(text: str, size: int, width: int) -> Sprite:
    stencil = _line(text, size, _BOLD)
    if stencil.width <= width:
        return stencil
    scale = max(_TIGHTEST, width / stencil.width)
    stencil = stencil.resize((round(stencil.width * scale), round(stencil.height * scale)))
    if stencil.width <= width:
        return stencil
    fade = Image.frombytes("L", (width, 1), bytes(min(255, x * 9) for x in range(width)))
    if _is_rtl(text):
        stencil = stencil.crop((stencil.width - width, 0, stencil.width, stencil.height))
    else:
        stencil = stencil.crop((0, 0, width, stencil.height))
        fade = fade.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return ImageChops.multiply(stencil, fade.resize(stencil.size))


@lru_cache(maxsize=256)
def _figure(figure: str, size: int) -> Sprite:
    return _line(figure, size, _BLACK)


def _is_rtl(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def _line(text: str, size: int, font: str) -> Sprite:
    """As wide as its ink, and as high as any line of its size, so that lines share a baseline."""
    width, height = size * (len(text) + 1), size * 3 // 2
    content = f"\u2067{escape(text)}\u2069" if _is_rtl(text) else escape(text)
    art = (
        f'<text y="{size * 0.31}" font-family="Vazirmatn" font-size="{size}" '
        f'text-anchor="middle">{content}</text>'
    )
    stencil = render(width, height, art, font=font).getchannel("A")
    left, _, right, _ = stencil.getbbox() or (0, 0, 1, 0)
    return stencil.crop((left, 0, right, height))
