"""What the cards lie on: a carpet of star-and-cross tiles, with a shamseh in the color in force."""

from functools import cache

from PIL import Image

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
    mirrored,
    path,
    petal,
    rosette,
    star,
)
from telegram_bot.pictures.sprites import Sprite, put, render

WIDE = 640, 320  # With a caption and four rows of buttons, this fits a small phone.
BORDER = 16  # A JPEG is coded in squares of 16, so an edge between them is free.
_TILE = 64
_BOTEH = "M0 78C-58 78-62 4-26-26C-4-44 12-52 2-68C-3-75-12-72-14-66C-20-88 14-96 32-66C62-14 62 78 0 78Z"


def carpet(size: tuple[int, int], color: Color, x: int, y: int, zoom: float) -> Image.Image:
    """A fresh canvas, with a shamseh around a point."""
    canvas = _bare_carpet(*size).copy()
    patch = _patch(size, color, x, y, zoom)
    canvas.paste(patch, (x - patch.width // 2, y - patch.height // 2))
    return canvas


def carpet_art(width: int, height: int) -> str:
    """A quarter is drawn, and mirrored as a weaver would. The field is faint, since detail costs bytes."""
    x, y = (width - BORDER) // 2, (height - BORDER) // 2
    tile = at(_TILE / 2, _TILE / 2, path(star(8, 32, 24.5), "#172a71"))
    field = (
        f'<pattern id="tiles" x="{_TILE // 2}" y="{_TILE // 2}" width="{_TILE}" height="{_TILE}" '
        f'patternUnits="userSpaceOnUse">{tile}</pattern>'
        f"{path(box(width, height), '#122366')}{path(box(width, height), 'url(#tiles)')}"
    )
    lachak = around(12, path(petal(20, 58, 11), TEAL), 15) + disc(30, MADDER)
    corners = mirrored(at(x - BORDER / 2, y - BORDER / 2, lachak, 0.8))
    border = path(box(width, height), stroke=MADDER, width=2 * BORDER)
    border += path(box(width - 2 * BORDER + 2, height - 2 * BORDER + 2), stroke=BRONZE)
    places = [(along, y) for along in range(x, 0, -32)] + [(x, along) for along in range(y - 32, 0, -32)]
    buds = path("".join(f"M{left - 4} {top}l4-4 4 4-4 4Z" for left, top in places), BRONZE)
    return field + around(2, corners) + border + around(2, mirrored(buds))


@cache
def _bare_carpet(width: int, height: int) -> Sprite:
    return render(width, height, carpet_art(width, height)).convert("RGB")


@cache
def _patch(size: tuple[int, int], color: Color, x: int, y: int, zoom: float) -> Sprite:
    """A shamseh on its piece of the carpet: quicker to lay than a sprite, and smaller than a whole canvas."""
    sprite = render(384, 384, shamseh_art(SUITS[color].glaze, SUITS[color].deep), zoom)
    half = sprite.width // 2
    patch = _bare_carpet(*size).crop((x - half, y - half, x + half, y + half))
    put(patch, sprite, half, half)
    return patch


@cache
def boteh(side: int) -> Sprite:
    """The paisley of termeh cloth, for a table with room to spare."""
    art = path(_BOTEH, TEAL, BRONZE, 3) + at(1, 14, path(_BOTEH, MADDER, BRONZE, 3), 0.66)
    art += at(0, 36, rosette(19, "#e0a94e", MADDER)) + at(9, 2, rosette(8, "#e0a94e", MADDER))
    return render(96, 150, f'<g transform="scale({side * 0.8} 0.8)">{art}</g>', 0.8)


def shamseh_art(glaze: str, deep: str) -> str:
    return (
        around(16, path(petal(130, 181, 17), TEAL), 11.25)
        + around(16, path(petal(120, 190, 26), glaze, GOLD, 2.5))
        + disc(140, deep, GOLD, 2.5)
    )


@cache
def arrows(direction: int) -> list[tuple[Sprite, float, float]]:
    """Stencils and their places from the center, clockwise for 1. No seat can cover their heads."""
    outline = "M-92-187Q-52-211-2-214L-8-228 29-207-8-187-2-201Q-50-203-92-187Z"
    arrow, pieces = path(outline, IVORY, IVORY, 1.5), []
    for turn in range(30, 360, 60):
        art = f'<g transform="scale({direction} 1)">{at(0, 0, arrow, turn=turn)}</g>'
        ring = render(464, 464, art, 0.8).getchannel("A")
        left, top, right, bottom = bounds = ring.getbbox() or (0, 0, 1, 1)
        pieces.append((ring.crop(bounds), (left + right - ring.width) / 2, (top + bottom - ring.height) / 2))
    return pieces
