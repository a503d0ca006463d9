"""The cards: a glazed tile with an arch for its face, and a small form for rows of leftovers."""

from functools import cache, lru_cache

from PIL import Image

from core.cards import COLORS, REVERSE, SKIP, WILD, WILD_FOUR, Card, Color, face_of
from locales import Words
from telegram_bot.pictures.lettering import number
from telegram_bot.pictures.motifs import (
    GOLD,
    IVORY,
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
    shadow,
    star,
)
from telegram_bot.pictures.sprites import Sprite, put, render

SMALL_WIDTH, SMALL_HEIGHT = 36, 54
_OUTLINE = box(180, 260, 15)
_ARCH = "M-66 64V-36Q-68-58-50-64C-50-92-16-92 0-113C16-92 50-92 50-64Q68-58 66-36V64Z"
_SIGNS = {
    SKIP: disc(39, stroke="#000", width=15) + path("M-26 26L26-26", stroke="#000", width=15),
    REVERSE: around(2, path("M-46-4Q-44-33-12-33H12V-50L48-24 12 2V-15H-14Q-34-15-46-4Z", "#000", "#000", 3)),
}


def put_card(canvas: Image.Image, t: Words, card: Card, x: float, y: float, zoom: float = 1) -> None:
    """Blanks and faces are kept apart: all 54 cards whole would take 12 MB a language."""
    face = face_of(card)
    put(canvas, _blank(face if face == WILD_FOUR else card[0], zoom), x, y)
    if face != WILD:
        size = 96 if "+" in face else 108 if face in _SIGNS else 156
        put(canvas, _face(t, face, round(size * zoom)), x, y - 8 * zoom, SUITS[card[0]].deep)


@lru_cache(maxsize=128)
def small_card(t: Words, card: Card) -> Sprite:
    suit, face = SUITS[card[0]], face_of(card)
    if face == WILD:
        return _small_blank(WILD, _petals(), 0, 0.25)
    mark = at(0, 0, _petals(), 0.9) if face == WILD_FOUR else path(suit.shape, suit.ink)
    sprite = _small_blank(card[0], mark, 14, 0.18).copy()
    size = 23 if "+" in face or face in _SIGNS else 32
    put(sprite, _face(t, face, size), SMALL_WIDTH / 2, 18, suit.ink)
    return sprite


@cache
def counter() -> Sprite:
    """Ends a row, with the number of cards that aren't shown."""
    return render(SMALL_WIDTH, SMALL_HEIGHT, path(box(SMALL_WIDTH - 2, SMALL_HEIGHT - 2, 17), IVORY))


@cache
def shape(color: Color, size: int) -> Sprite:
    return render(110, 110, path(SUITS[color].shape, "#000"), size / 110).getchannel("A")


@cache
def pile() -> Sprite:
    """The edges of earlier cards, askew under the top one."""
    card = shadow(_OUTLINE) + path(_OUTLINE, "#d9cba8") + path(box(166, 246, 9), NIGHT, GOLD)
    return render(240, 300, at(0, 0, card, turn=-8) + at(0, 0, card, turn=5))


@cache
def fan(count: int, zoom: float) -> Sprite:
    back = path(box(24, 34, 4), MADDER, IVORY) + path(star(8, 8, 5), GOLD)
    backs = (at(0, 62, at(0, -63, back), turn=(i - (count - 1) / 2) * 7) for i in range(count))
    return render(28 + 9 * (count - 1), 46, "".join(backs), zoom)


@lru_cache(maxsize=128)
def _face(t: Words, face: str, size: int) -> Sprite:
    if face in _SIGNS:
        return render(104, 104, _SIGNS[face], size / 104).getchannel("A")
    stencil = number(t, face.removeprefix(WILD), size)
    return stencil.crop(stencil.getbbox())


@cache
def _blank(kind: str, zoom: float) -> Sprite:
    suit = SUITS[kind[0]]
    spandrel = at(62, -102, rosette(13, suit.ink, suit.glaze)) + at(50, -112, eslimi(suit.ink), 0.55, 175)
    spandrel += at(72, -89, eslimi(suit.ink), 0.5, 95)
    art = (
        path(_OUTLINE, stroke=NIGHT, width=4)
        + path(_OUTLINE, IVORY)
        + path(box(166, 246, 9), suit.glaze)
        + mirrored(spandrel)
        + path(_ARCH, stroke=suit.deep, width=11)
        + path(_ARCH, IVORY, GOLD, 4)
    )
    if kind in COLORS:
        art += at(0, 95, path(suit.shape, suit.ink), 0.43) + mirrored(at(27, 95, eslimi(suit.ink), 0.92))
    else:
        for i, color in enumerate(COLORS):
            art += at(38 * i - 57, 95, path(SUITS[color].shape, SUITS[color].glaze, IVORY, 5), 0.31)
    art += at(0, -8, _window()) if kind == WILD else at(0, -84, path(star(8, 9, 5), suit.glaze))
    return render(200, 280, art, zoom)


def _window() -> str:
    """An orosi: a rose of stained glass in the four colors."""
    art = around(4, path(petal(10, 56, 14), TURQUOISE, NIGHT, 2.5), 45)
    for i, color in enumerate(COLORS):
        suit = SUITS[color]
        mark = at(0, -33, path(suit.shape, suit.ink), 0.22, -90 * i)
        art += at(0, 0, path(petal(8, 63, 23), suit.glaze, NIGHT, 2.5) + mark, turn=90 * i)
    return art + path(star(8, 17, 12), GOLD, NIGHT, 2.5)


def _petals() -> str:
    petals = (path(petal(4, 60, 24), SUITS[color].glaze, IVORY, 4) for color in COLORS)
    return "".join(at(0, 0, each, turn=90 * i) for i, each in enumerate(petals))


@cache
def _small_blank(color: Color, mark: str, y: int, scale: float) -> Sprite:
    art = path(box(SMALL_WIDTH - 2, SMALL_HEIGHT - 2, 5), SUITS[color].glaze, IVORY, 1.4)
    return render(SMALL_WIDTH, SMALL_HEIGHT, art + at(0, y, mark, scale))
