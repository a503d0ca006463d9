"""The panels that words are written on, and the small signs beside a name."""

from functools import cache, lru_cache

from PIL import Image

from core.cards import WILD, Color
from locales import Words
from telegram_bot.pictures.deck import shape
from telegram_bot.pictures.lettering import flow, number, phrase
from telegram_bot.pictures.motifs import (
    BRONZE,
    IVORY,
    MADDER,
    METALS,
    NIGHT,
    SAFFRON,
    SUITS,
    TURQUOISE,
    WHITE,
    at,
    box,
    cartouche,
    disc,
    mirrored,
    path,
    star,
)
from telegram_bot.pictures.sprites import Sprite, put, put_row, render

# One is light and one is dark, so that they differ in grayscale too.
TEAMS = (("#7fe6df", NIGHT), ("#8a3fb8", IVORY))


@lru_cache(maxsize=24)
def plaque(width: int, height: int, lit: bool = False) -> Sprite:
    outline = cartouche(width, height)
    if lit:
        art = path(outline, SAFFRON, WHITE, 5)
        art += path(cartouche(width - 13, height - 13), stroke=BRONZE, width=1.5)
    else:
        art = path(outline, NIGHT, BRONZE, 2.5)
    return render(width + 6, height + 6, art)


def put_ribbon(
    canvas: Image.Image, t: Words, parts: list[Sprite], x: float, y: float, fill: str, ink: str
) -> None:
    """Stencils on a cartouche of their own size."""
    put(canvas, _ribbon(ribbon_width(parts), parts[-1].height, fill), x, y)
    put_row(canvas, [(part, ink) for part in parts], x, y, flow(t), parts[-1].height // 4)


def ribbon_width(parts: list[Sprite]) -> int:
    """In steps, so that few ribbons are ever rendered."""
    height = parts[-1].height
    return (sum(part.width + height // 4 for part in parts) + height * 3 // 4) // 8 * 8


def put_color(canvas: Image.Image, t: Words, color: Color | None, x: float, y: float, size: int) -> None:
    """The color in force, by its shape and its name."""
    if color:
        parts = [shape(color, size + 4), phrase(t("color", color=color), size)]
    else:
        parts = [phrase(t("picture-no-color"), size - 5)]
    suit = SUITS[color or WILD]
    put_ribbon(canvas, t, parts, x, y, suit.glaze, suit.ink)


def put_penalty(canvas: Image.Image, t: Words, count: int, x: float, y: float, size: int) -> None:
    put_ribbon(canvas, t, [phrase(t("picture-penalty", count=count), size)], x, y, WHITE, MADDER)


@cache
def call(t: Words, size: int) -> Sprite:
    """«اونو!» in a speech bubble."""
    word = phrase(t("picture-called"), size)
    width, height = word.width + 20, size * 1.4
    outline = box(width, height, 12) + f"M{14 - width / 2} {height / 2 - 2}l-12 9 24-9Z"
    bubble = render(
        width + 4, round(height) + 18, path(outline, WHITE, WHITE, 4) + path(outline, SUITS["R"].glaze)
    )
    put(bubble, word, bubble.width / 2, bubble.height / 2, WHITE)
    return bubble


@cache
def robot(size: int) -> Sprite:
    art = path("M0-10V-17M-18 0V8M18 0V8", stroke=TURQUOISE, width=4) + at(0, -16, disc(3.5, TURQUOISE))
    art += at(0, 4, path(box(29, 26, 7), TURQUOISE, NIGHT, 1.5)) + mirrored(at(6.5, 1, disc(3.6, NIGHT)))
    return render(42, 42, art + path("M-5 10H5", stroke=NIGHT, width=2.5), size / 42)


@cache
def cup() -> Sprite:
    bowl = "M-13-18H13Q13 3 3 6V12H10V18H-10V12H-3V6Q-13 3-13-18Z"
    handles = mirrored(path("M13-13H20Q20-1 9 1", stroke=MADDER, width=3))
    return render(46, 42, path(bowl, MADDER) + handles + at(0, -8, path(star(8, 6.5, 4), SAFFRON)))


@cache
def medal(t: Words, place: int) -> Sprite:
    """Gold, silver or bronze on a ribbon, and a plain disc from the fourth place on."""
    if place > len(METALS):
        art, ink = at(0, 6, disc(16, NIGHT, TURQUOISE)), WHITE
    else:
        art, ink = mirrored(path("M-17-26H-5L7-6H-5Z", SUITS["R"].glaze)), NIGHT
        art += at(0, 6, path(star(12, 20, 17), METALS[place - 1], NIGHT, 1.5))
    sprite = render(44, 54, art)
    put(sprite, number(t, place, 26 if place < 10 else 20), 22, 34, ink)
    return sprite


@lru_cache(maxsize=96)
def _ribbon(width: int, height: int, fill: str) -> Sprite:
    outline = cartouche(width, height)
    return render(width + 8, height + 8, path(outline, stroke=NIGHT, width=6) + path(outline, fill, IVORY))
