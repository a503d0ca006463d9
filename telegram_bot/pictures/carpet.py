"""What the cards lie on: a carpet of star-and-cross tiles, with a shamseh in the color in force."""

from functools import cache

from PIL import Image, ImageOps

from core.cards import Color
from telegram_bot.pictures.motifs import (
    BRONZE,
    GOLD,
    IVORY,
    MADDER,
    NIGHT,
    SUITS,
    TEAL,
    TURQUOISE,
    around,
    at,
    box,
    disc,
    eslimi,
    mirrored,
    path,
    petal,
    rosette,
    star,
)
from telegram_bot.pictures.sprites import Sprite, render

WIDTH = 720
_HALF, _TILE = WIDTH // 2, 80
_BOTEH = "M0 78C-58 78-62 4-26-26C-4-44 12-52 2-68C-3-75-12-72-14-66C-20-88 14-96 32-66C62-14 62 78 0 78Z"


def carpet() -> Image.Image:
    """A fresh canvas."""
    return _square().copy()


def carpet_ends(height: int, top: int, bottom: int) -> Image.Image:
    """A fresh canvas with so much of the carpet at each end, and nothing between them."""
    canvas = Image.new("RGB", (WIDTH, height))
    canvas.paste(_square().crop((0, 0, WIDTH, top)))
    canvas.paste(_square().crop((0, WIDTH - bottom, WIDTH, WIDTH)), (0, height - bottom))
    return canvas


@cache
def _square() -> Sprite:
    """A quarter is drawn, and mirrored as a weaver would."""
    tile = path(star(8, 40, 30.6), "#172d78", "#2748a0", 2.5) + path(star(8, 14, 8), "#2748a0")
    steps = range(_TILE // 2, _HALF + 1, _TILE)
    art = path(box(WIDTH, WIDTH), "#112264")
    art += "".join(at(x - 40, y - 40, tile) for x in steps for y in steps)
    lachak = (
        around(16, path(petal(70, 122, 17), TEAL, BRONZE))
        + disc(82, NIGHT, BRONZE)
        + around(16, path(petal(44, 76, 9), MADDER), 11.25)
        + disc(46, TEAL, BRONZE)
    )
    art += at(_HALF - 24, _HALF - 24, lachak) + path(box(WIDTH - 24, WIDTH - 24), stroke=MADDER, width=24)
    flower, bud = rosette(9, "#e0a94e", MADDER), path(star(4, 7, 3.5), "#2f9fa8")
    for i in range(15):
        step, motif = i * (_HALF - 12) / 14, bud if i % 2 else flower
        art += at(step, _HALF - 12, motif) + at(_HALF - 12, step, motif)
    art += path(box(WIDTH - 50, WIDTH - 50), stroke=GOLD)
    quarter = render(_HALF, _HALF, at(-_HALF / 2, -_HALF / 2, art))
    square = Image.new("RGB", (WIDTH, WIDTH))
    square.paste(quarter, (_HALF, _HALF))
    square.paste(ImageOps.mirror(quarter), (0, _HALF))
    square.paste(ImageOps.flip(square.crop((0, _HALF, WIDTH, WIDTH))))
    return square


@cache
def boteh(side: int) -> Sprite:
    """The paisley of termeh cloth, for a table with room to spare."""
    art = path(_BOTEH, TEAL, BRONZE, 3) + at(1, 14, path(_BOTEH, MADDER, BRONZE, 3), 0.66)
    art += at(0, 36, rosette(19, "#e0a94e", MADDER)) + at(9, 2, rosette(8, "#e0a94e", MADDER))
    return render(96, 150, f'<g transform="scale({side * 0.8} 0.8)">{art}</g>')


@cache
def shamseh(color: Color, zoom: float = 1) -> Sprite:
    suit = SUITS[color]
    mark = at(0, -156, path(suit.shape, suit.ink), 0.2)
    art = (
        around(16, path(petal(130, 181, 17), TURQUOISE, NIGHT), 11.25)
        + around(16, path(petal(120, 190, 26), suit.glaze, GOLD, 3) + mark)
        + disc(137, suit.deep, GOLD, 3)
        + around(8, at(0, -114, mirrored(eslimi(GOLD)), 0.8))
        + disc(94, suit.glaze, GOLD)
    )
    return render(384, 384, art, zoom)


@cache
def arrows(direction: int) -> Sprite:
    """A stencil, clockwise for 1. The heads are where no seat can cover them."""
    outline = "M-92-187Q-52-211-2-214L-8-228 29-207-8-187-2-201Q-50-203-92-187Z"
    arrow = path(outline, IVORY, IVORY, 1.5)
    return render(464, 464, f'<g transform="scale({direction} 1)">{around(6, arrow, 30)}</g>').getchannel("A")
