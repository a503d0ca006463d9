"""What the cards lie on: a carpet of star-and-cross tiles, with a shamseh in the color in force."""

from functools import cache

from PIL import Image, ImageOps

from core.cards import Color
from telegram_bot.pictures.motifs import (
    BRONZE,
    GOLD,
    IVORY,
    MADDER,
    SUITS,
    TEAL,
    around,
    at,
    box,
    disc,
    path,
    petal,
    rosette,
    star,
)
from telegram_bot.pictures.sprites import Sprite, put, render

WIDE = 640, 352  # With a caption and four rows of buttons, this fits a small phone.
BORDER = 16  # A JPEG is coded in squares of 16, so an edge between them is free.
_TILE = 64
_BOTEH = "M0 78C-58 78-62 4-26-26C-4-44 12-52 2-68C-3-75-12-72-14-66C-20-88 14-96 32-66C62-14 62 78 0 78Z"


def carpet(size: tuple[int, int], color: Color, x: int, y: int, zoom: float) -> Image.Image:
    """A fresh canvas, with a shamseh around a point."""
    canvas = bare_carpet(*size).copy()
    patch = _patch(size, color, x, y, zoom)
    canvas.paste(patch, (x - patch.width // 2, y - patch.height // 2))
    return canvas


@cache
def bare_carpet(width: int, height: int) -> Sprite:
    """A quarter is drawn, and mirrored as a weaver would. The field is faint, since detail costs bytes."""
    right, bottom = width // 2, height // 2
    art = path(box(width, height), "#112264")
    for x in range(0, right + _TILE, _TILE):
        art += "".join(at(x, y, path(star(8, 32, 24.5), "#182c74")) for y in range(0, bottom + _TILE, _TILE))
    lachak = around(12, path(petal(20, 58, 11), TEAL), 15) + disc(30, MADDER)
    art += at(right - BORDER, bottom - BORDER, lachak)
    art += path(box(width - BORDER, height - BORDER), stroke=MADDER, width=BORDER)
    bud, x_end, y_end = path(star(4, 5.5, 3), BRONZE), right - BORDER // 2, bottom - BORDER // 2
    art += "".join(at(x, y_end, bud) for x in range(x_end, 0, -32))
    art += "".join(at(x_end, y, bud) for y in range(y_end - 32, 0, -32))
    art += path(box(width - 2 * BORDER + 2, height - 2 * BORDER + 2), stroke=BRONZE)
    quarter = render(right, bottom, at(-right / 2, -bottom / 2, art))
    whole = Image.new("RGB", (width, height))
    whole.paste(quarter, (right, bottom))
    whole.paste(ImageOps.mirror(quarter), (0, bottom))
    whole.paste(ImageOps.flip(whole.crop((0, bottom, width, height))))
    return whole


@cache
def _patch(size: tuple[int, int], color: Color, x: int, y: int, zoom: float) -> Sprite:
    """A shamseh on its piece of the carpet: quicker to lay than a sprite, and smaller than a whole canvas."""
    sprite = _shamseh(color, zoom)
    half = sprite.width // 2
    patch = bare_carpet(*size).crop((x - half, y - half, x + half, y + half))
    put(patch, sprite, half, half)
    return patch


@cache
def boteh(side: int) -> Sprite:
    """The paisley of termeh cloth, for a table with room to spare."""
    art = path(_BOTEH, TEAL, BRONZE, 3) + at(1, 14, path(_BOTEH, MADDER, BRONZE, 3), 0.66)
    art += at(0, 36, rosette(19, "#e0a94e", MADDER)) + at(9, 2, rosette(8, "#e0a94e", MADDER))
    return render(96, 150, f'<g transform="scale({side * 0.8} 0.8)">{art}</g>')


def _shamseh(color: Color, zoom: float) -> Sprite:
    suit = SUITS[color]
    art = (
        around(16, path(petal(130, 181, 17), TEAL), 11.25)
        + around(16, path(petal(120, 190, 26), suit.glaze, GOLD, 2.5))
        + disc(140, suit.deep, GOLD, 2.5)
    )
    return render(384, 384, art, zoom)


@cache
def arrows(direction: int) -> Sprite:
    """A stencil, clockwise for 1. The heads are where no seat can cover them."""
    outline = "M-92-187Q-52-211-2-214L-8-228 29-207-8-187-2-201Q-50-203-92-187Z"
    arrow = path(outline, IVORY, IVORY, 1.5)
    return render(464, 464, f'<g transform="scale({direction} 1)">{around(6, arrow, 30)}</g>').getchannel("A")
