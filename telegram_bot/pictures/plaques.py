"""The panels that words are written on, and the small signs beside a name."""

from functools import cache, lru_cache

from PIL import Image

from locales import Words
from telegram_bot.pictures.lettering import flow, phrase
from telegram_bot.pictures.motifs import (
    BRONZE,
    GOLD,
    IVORY,
    MADDER,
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
    shadow,
    star,
)
from telegram_bot.pictures.sprites import Sprite, put, put_row, render

# One is light and one is dark, so that they differ in grayscale too.
TEAMS = (("#7fe6df", NIGHT), ("#8a3fb8", IVORY))


@lru_cache(maxsize=12)
def plaque(width: int, height: int, lit: bool = False) -> Sprite:
    outline = cartouche(width, height)
    if lit:
        art = shadow(outline, GOLD, 30) + path(outline, SAFFRON, WHITE, 5)
        art += path(cartouche(width - 13, height - 13), stroke=BRONZE, width=1.5)
    else:
        art = path(outline, NIGHT, BRONZE, 2.5)
    margin = 32 if lit else 4
    return render(width + margin, height + margin, art)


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


@lru_cache(maxsize=48)
def _ribbon(width: int, height: int, fill: str) -> Sprite:
    outline = cartouche(width, height)
    return render(width + 8, height + 8, path(outline, stroke=NIGHT, width=6) + path(outline, fill, IVORY))
