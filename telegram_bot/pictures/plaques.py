"""The panels that words are written on, and the small signs beside a name."""

from functools import cache, lru_cache

from PIL import Image

from locales import Words
from telegram_bot.pictures.lettering import flow, phrase
from telegram_bot.pictures.motifs import (
    BRONZE,
    GOLD,
    IVORY,
    NIGHT,
    TURQUOISE,
    at,
    box,
    cartouche,
    disc,
    mirrored,
    path,
    shadow,
)
from telegram_bot.pictures.sprites import Sprite, put, put_row, render

# One is light and one is dark, so that they differ in grayscale too.
TEAMS = (("#7fe6df", NIGHT), ("#8a3fb8", IVORY))


@lru_cache(maxsize=12)
def plaque(width: int, height: int, lit: bool = False) -> Sprite:
    outline = cartouche(width, height)
    if lit:
        art = shadow(outline, GOLD, 30) + path(outline, "#ffdf85", "#ffffff", 5)
        art += path(cartouche(width - 13, height - 13), stroke=BRONZE, width=1.5)
    else:
        art = shadow(outline) + path(outline, NIGHT, BRONZE, 2.5)
    return render(width + 32, height + 32, art)


def put_ribbon(
    canvas: Image.Image, t: Words, parts: list[Sprite], x: float, y: float, fill: str, ink: str
) -> None:
    """Stencils on a cartouche of their own size."""
    height = max(part.height for part in parts)
    width = sum(part.width + 8 for part in parts) + height
    put(canvas, _ribbon(width // 8 * 8, height, fill), x, y)
    put_row(canvas, [(part, ink) for part in parts], x, y, flow(t))


def put_team(canvas: Image.Image, t: Words, team: int, x: float, y: float, size: int) -> None:
    put_ribbon(canvas, t, [phrase(t("picture-team", number=team + 1), size)], x, y, *TEAMS[team % 2])


@cache
def robot(size: int) -> Sprite:
    art = path("M0-10V-17M-18 0V8M18 0V8", stroke=TURQUOISE, width=4) + at(0, -16, disc(3.5, TURQUOISE))
    art += at(0, 4, path(box(29, 26, 7), TURQUOISE, NIGHT, 1.5)) + mirrored(at(6.5, 1, disc(3.6, NIGHT)))
    return render(42, 42, art + path("M-5 10H5", stroke=NIGHT, width=2.5), size / 42)


@cache
def crown(size: int) -> Sprite:
    art = path("M-17 13L-21-9-9 0 0-15 9 0 21-9 17 13Z", GOLD, NIGHT, 1.5)
    art += mirrored(at(20, -11, disc(3.5, GOLD, NIGHT, 1))) + at(0, -16, disc(3.5, GOLD, NIGHT, 1))
    return render(50, 42, art + path("M-16 8H16", stroke=BRONZE), size / 50)


@lru_cache(maxsize=64)
def _ribbon(width: int, height: int, fill: str) -> Sprite:
    outline = cartouche(width, height)
    return render(width + 8, height + 8, path(outline, stroke=NIGHT, width=6) + path(outline, fill, IVORY))
