"""What the cards lie on: a carpet of star-and-cross tiles, with a shamseh in the color in force."""

from functools import cache

from PIL import Image

from core.cards import Color
from telegram_bot.pictures.motifs import (
    BRONZE,
    GOLD,
    IVORY,
    LAPIS,
    MADDER,
    NIGHT,
    SUITS,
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
REPEAT = 80  # of the field and of the border alike, so a carpet is lengthened by repeating a strip
_HALF, _CORNER = WIDTH // 2, 2 * REPEAT


def carpet(height: int = WIDTH) -> Image.Image:
    """A fresh canvas. Its height is a multiple of REPEAT."""
    square = _square()
    if height == WIDTH:
        return square.copy()
    canvas, strip = Image.new("RGB", (WIDTH, height)), square.crop((0, _CORNER, WIDTH, _CORNER + REPEAT))
    canvas.paste(square.crop((0, 0, WIDTH, _CORNER)))
    for y in range(_CORNER, height - _CORNER, REPEAT):
        canvas.paste(strip, (0, y))
    canvas.paste(square.crop((0, WIDTH - _CORNER, WIDTH, WIDTH)), (0, height - _CORNER))
    return canvas


@cache
def _square() -> Sprite:
    tile = path(star(8, 40, 30.6), "#182f7c", "#24449a") + rosette(17, "#213f95", LAPIS)
    steps = range(-_HALF + REPEAT // 2, _HALF, REPEAT)
    field = path(box(WIDTH, WIDTH), "#102060") + "".join(at(x, y, tile) for x in steps for y in steps)
    lachak = (
        around(16, path(petal(70, 122, 17), "#0f6f86", BRONZE))
        + around(16, at(0, -96, disc(4, GOLD)))
        + disc(82, NIGHT, BRONZE)
        + around(16, path(petal(44, 76, 9), MADDER, BRONZE, 1.5), 11.25)
        + disc(46, "#0f6f86", BRONZE)
    )
    link = at(-20, 0, rosette(9, IVORY, MADDER)) + at(20, 0, rosette(9, TURQUOISE, MADDER))
    link += "".join(at(x, 0, path(star(4, 7, 3), GOLD)) for x in (0, 40))
    border = path(box(WIDTH - 26, WIDTH - 26), stroke=MADDER, width=27)
    border += around(4, "".join(at(x, 13 - _HALF, link) for x in steps))
    border += path(box(WIDTH - 54, WIDTH - 54), stroke=GOLD, width=2.5)
    border += around(4, at(_HALF - 14, _HALF - 14, path(box(28, 28), NIGHT, GOLD) + rosette(10, GOLD, NIGHT)))
    corners = around(4, at(_HALF - 27, _HALF - 27, lachak))
    return render(WIDTH, WIDTH, field + corners + border).convert("RGB")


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
    """Clockwise for 1. The heads are where no seat can cover them."""
    tail = "M-105-180A208 208 0 0 1 0-214V-202A230 230 0 0 0-105-180Z"
    head = "M-6-226L27-206-6-190 1-208Z"
    arrow = path(tail + head, NIGHT, NIGHT, 7) + path(tail, IVORY) + path(head, IVORY)
    return render(464, 464, f'<g transform="scale({direction} 1)">{around(6, arrow, 30)}</g>')
