"""The cards: a glazed tile with an arch for its face, a plainer form for a hand, and a small one for rows."""

from functools import cache, lru_cache
from math import cos, radians, sin

from PIL import Image, ImageOps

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
    star,
)
from telegram_bot.pictures.sprites import Sprite, put, render

WIDTH, HEIGHT = 184, 264
SMALL_WIDTH, SMALL_HEIGHT = 36, 54
HELD_WIDTH, HELD_HEIGHT = 68, 118
_OUTLINE = box(180, 260, 15)
_ARCH = "M-66 64V-36Q-68-58-50-64C-50-92-16-92 0-113C16-92 50-92 50-64Q68-58 66-36V64Z"
_HELD_ARCH = "M-26 16V-23Q-27-33-20-36C-20-45-6-44 0-53C6-44 20-45 20-36Q27-33 26-23V16Z"
_DIMMED = [level * 34 // 100 for level in range(256)]
_SIGNS = {
    SKIP: disc(39, stroke="currentColor", width=15) + path("M-26 26L26-26", stroke="currentColor", width=15),
    REVERSE: around(2, path("M-47-3Q-45-34-12-34H11V-52L50-24 11 4V-14H-14Q-34-14-47-3Z", "currentColor")),
}


def put_card(canvas: Image.Image, t: Words, card: Card, x: float, y: float, zoom: float = 1) -> None:
    """Blanks and faces are kept apart: all 54 cards whole would take 12 MB a language."""
    face = face_of(card)
    put(canvas, _blank(_kind(card), zoom), x, y)
    if face != WILD:
        put(canvas, _face(t, face, round(_face_size(face) * zoom)), x, y - 8 * zoom, SUITS[card[0]].deep)


def card_art(t: Words, card: Card) -> str:
    """The whole card as vectors. Its figures are text."""
    face, deep = face_of(card), SUITS[card[0]].deep
    art, size = _blank_art(_kind(card)), _face_size(face)
    if face in _SIGNS:
        return f'{art}<g color="{deep}">{at(0, -8, _SIGNS[face], size / 104)}</g>'
    if face == WILD:
        return art
    return (
        f'{art}<text y="{size * 0.33 - 8:.0f}" fill="{deep}" font-family="Vazirmatn,sans-serif" '
        f'font-weight="900" font-size="{size}" text-anchor="middle" direction="ltr" '
        f'unicode-bidi="bidi-override">{t.digits(face.removeprefix(WILD))}</text>'
    )


def back_art() -> str:
    vines = around(2, mirrored(at(8, 98, eslimi(GOLD), 1.1)))
    medallion = around(8, path(petal(20, 68, 15), NIGHT, GOLD)) + path(star(8, 36, 26), GOLD)
    ground = path(_OUTLINE, IVORY) + path(box(166, 246, 9), MADDER) + path(box(154, 234, 5), stroke=GOLD)
    return ground + vines + medallion + rosette(20, MADDER, IVORY)


def put_held(
    canvas: Image.Image, t: Words, card: Card, x: float, y: float, zoom: float, turn: int, dim: bool
) -> None:
    """A card of a hand, turned clockwise by a few degrees."""
    face, angle = face_of(card), radians(turn)
    put(canvas, _held_blank(_kind(card), zoom, turn), x, y)
    if face != WILD:
        size = round((37 if "+" in face else 40 if face in _SIGNS else 60) * zoom)
        rise = 13 * zoom
        stencil = _turned_face(t, face, size, turn)
        put(canvas, stencil, x + rise * sin(angle), y - rise * cos(angle), SUITS[card[0]].deep)
    if dim:
        put(canvas, _shade(zoom, turn), x, y, NIGHT)


def put_small(canvas: Image.Image, t: Words, card: Card, x: float, y: float, dim: bool) -> None:
    put(canvas, small_card(t, card), x, y)
    if dim:
        put(canvas, _small_shade(), x, y, NIGHT)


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
def pile(zoom: float) -> Sprite:
    """The edges of earlier cards, askew under the top one."""
    card = path(_OUTLINE, "#d9cba8", NIGHT, 3) + path(box(166, 246, 9), NIGHT)
    return render(220, 288, at(0, 0, card, turn=-7), zoom)


@cache
def fan(count: int, zoom: float) -> Sprite:
    back = path(box(24, 34, 4), MADDER, IVORY) + path(star(8, 8, 5), GOLD)
    backs = (at(0, 62, at(0, -63, back), turn=(i - (count - 1) / 2) * 7) for i in range(count))
    return render(28 + 9 * (count - 1), 46, "".join(backs), zoom)


def _kind(card: Card) -> str:
    """Cards of one kind differ only in their faces."""
    return card if card == WILD_FOUR else card[0]


def _face_size(face: str) -> int:
    return 96 if "+" in face else 108 if face in _SIGNS else 156


@cache
def _turned_face(t: Words, face: str, size: int, turn: int) -> Sprite:
    padded = ImageOps.expand(_face(t, face, size), 2)
    return padded.rotate(-turn, Image.Resampling.BICUBIC, expand=True)


@cache
def _shade(zoom: float, turn: int) -> Sprite:
    return _held_blank(WILD, zoom, turn).getchannel("A").point(_DIMMED)


@cache
def _small_shade() -> Sprite:
    return _small_blank(WILD, "", 0, 1).getchannel("A").point(_DIMMED)


@cache
def _held_blank(kind: str, zoom: float, turn: int) -> Sprite:
    suit, outline = SUITS[kind[0]], box(HELD_WIDTH - 2, HELD_HEIGHT - 2, 8)
    art = path(outline, IVORY, NIGHT) + path(box(HELD_WIDTH - 9, HELD_HEIGHT - 9, 5), suit.glaze)
    art += path(_HELD_ARCH, IVORY)
    if kind in COLORS:
        art += at(0, 35, path(suit.shape, suit.ink), 0.3)
    elif kind == WILD:
        art += at(0, -14, _petals(), 0.41) + at(0, 35, path(suit.shape, suit.ink), 0.3)
    else:
        art += at(0, 35, _petals(), 0.3)
    lean = abs(sin(radians(turn)))
    width, height = HELD_WIDTH + HELD_HEIGHT * lean, HELD_HEIGHT + HELD_WIDTH * lean
    return render(round(width), round(height), at(0, 0, art, turn=turn), zoom)


@cache
def _face(t: Words, face: str, size: int) -> Sprite:
    if face in _SIGNS:
        return render(104, 104, _SIGNS[face], size / 104).getchannel("A")
    stencil = number(t, face.removeprefix(WILD), size)
    return stencil.crop(stencil.getbbox())


@cache
def _blank(kind: str, zoom: float) -> Sprite:
    return render(WIDTH, HEIGHT, _blank_art(kind), zoom)


def _blank_art(kind: str) -> str:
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
    return art + (at(0, -8, _window()) if kind == WILD else at(0, -84, path(star(8, 9, 5), suit.glaze)))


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
