"""Players' names, which may hold anything, made fit to draw."""

import unicodedata
import zlib
from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageFont, ImageOps

from locales import Words
from telegram_bot.pictures.lettering import BOLD, is_rtl, line
from telegram_bot.pictures.sprites import Sprite
from telegram_bot.pictures.subjects import Sitter

_HALF_SPACE = "\u200c"
_CACHED_NAMES = 2048  # 500 tables of four
_SIZE = 30  # A name is lettered once at this size, and scaled down from it.
_LONGEST_NAME = 24
_ROOM = 6.8  # ems: what a seat holds at the smallest size that still reads on a phone
_TIGHTEST = 0.76


def labels(t: Words, sitters: list[Sitter]) -> dict[int, str]:
    """What each seat is called. Names that have become equal by being cut get their seats' numbers."""
    short = {
        who.seat: _shortened(drawable(who.name)) or t("picture-seat", number=who.seat + 1) for who in sitters
    }
    uses = Counter(short.values())
    return {
        seat: label if uses[label] == 1 else _shortened(f"{label} {t.digits(seat + 1)}")
        for seat, label in short.items()
    }


def drawable(text: str, longest: int = _LONGEST_NAME) -> str:
    """What the font can draw of a name, or nothing if that is less than half of its letters."""
    text = unicodedata.normalize("NFKC", text)
    kept = " ".join("".join(map(_in_font, text)).split())
    letters = sum(map(str.isalpha, kept))
    return kept[:longest] if letters and 2 * letters >= sum(map(str.isalpha, text)) else ""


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
    return ImageFont.truetype(BOLD, 20, layout_engine=ImageFont.Layout.BASIC)


def _too_wide(*words: str) -> bool:
    size = 20  # Small text is quicker to draw, and exact enough.
    return line(" ".join(words), size).width > _ROOM * size


@lru_cache(maxsize=_CACHED_NAMES)
def _shortened(text: str) -> str:
    """A closing number stays, because it tells two equal names apart."""
    words = text.split()
    number = [words.pop()] if len(words) > 1 and words[-1].isdigit() else []
    # At least three letters stay, because an initial alone names nobody.
    while len("".join(words[:-1])) >= 3 and _too_wide(*words, *number):
        words.pop()
    if number and _too_wide(*words, *number):
        *first, last = words
        lengths = range(1, len(last))
        fitting = bisect_left(lengths, True, key=lambda length: _too_wide(*first, last[:length], *number))
        words[-1] = last[: max(1, fitting)]
    return " ".join(words + number)


@lru_cache(maxsize=_CACHED_NAMES)
def _lettered(text: str) -> tuple[tuple[int, int], bytes]:
    """Compressed, since a stencil is mostly blank."""
    stencil = line(text, _SIZE)
    return stencil.size, zlib.compress(stencil.tobytes(), 1)


@lru_cache(maxsize=128)
def name(text: str, size: int, width: int) -> Sprite:
    """A label as a stencil. One that is too wide shrinks, and then its end fades out."""
    if size > _SIZE:
        stencil, scale = line(text, size), 1.0
    else:
        extent, packed = _lettered(text)
        stencil, scale = Image.frombytes("L", extent, zlib.decompress(packed)), size / _SIZE
    scale = max(scale * _TIGHTEST, min(scale, width / stencil.width))
    stencil = stencil.resize((max(1, round(stencil.width * scale)), round(stencil.height * scale)))
    if stencil.width <= width:
        return stencil
    fade = Image.frombytes("L", (width, 1), bytes(min(255, x * 9) for x in range(width)))
    if is_rtl(text):
        stencil = stencil.crop((stencil.width - width, 0, stencil.width, stencil.height))
    else:
        stencil = stencil.crop((0, 0, width, stencil.height))
        fade = ImageOps.mirror(fade)
    return ImageChops.multiply(stencil, fade.resize(stencil.size))
