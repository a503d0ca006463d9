"""The champion of a group's Friday cup, as a picture to forward."""

from functools import cache

from PIL import Image

from core.cards import COLORS
from locales import Words
from telegram_bot.pictures.carpet import carpet_art, shamseh_art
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
    disc,
    mirrored,
    path,
    rosette,
    star,
)
from telegram_bot.pictures.names import drawable, name
from telegram_bot.pictures.plaques import plaque, put_ribbon
from telegram_bot.pictures.sprites import Sprite, put, render
from telegram_bot.pictures.subjects import ChampionPicture

_WIDTH, _HEIGHT, _MIDDLE = 720, 848, 360
_LONGEST_TITLE = 64  # letters: more than fit, so that a long title fades out
_SHAPES = (-236, -80, -18), (-268, 40, 12), (236, -80, 18), (268, 40, -12)  # from the trophy, and their turn
_SPARKS = (-290, -150, 13), (-186, -160, 8), (-304, -24, 8), (-214, 104, 10), (-300, 126, 7)


def draw_champion(t: Words, champion: ChampionPicture) -> Image.Image:
    canvas, nameless = _ground().copy(), t("picture-nameless")
    if title := drawable(champion.title, _LONGEST_TITLE):
        put(canvas, name(title, 42, 560), _MIDDLE, 66, IVORY)
    runners_up = champion.runners_up[:3]
    y = 544 if runners_up else 584
    put(canvas, plaque(600, 140, True), _MIDDLE, y)
    put(canvas, name(drawable(champion.name) or nameless, 72, 510), _MIDDLE, y + 6, NIGHT)
    put_ribbon(canvas, t, [phrase(t("picture-champion"), 40)], _MIDDLE, y - 80, MADDER, IVORY)
    among = phrase(t("picture-among", count=champion.players), 28)
    put_ribbon(canvas, t, [among], _MIDDLE, y + 78, MADDER, IVORY)
    if runners_up:
        put(canvas, phrase(t("picture-runners-up"), 24), _MIDDLE, 676, TURQUOISE)
    for index, given in enumerate(runners_up):
        x = _MIDDLE + flow(t) * (index - (len(runners_up) - 1) / 2) * 212
        put(canvas, plaque(200, 52), x, 724)
        put(canvas, name(drawable(given) or nameless, 30, 164), x, 724, WHITE)
    put(canvas, phrase(champion.date, 28), _MIDDLE, 790 if runners_up else 760, GOLD)
    return canvas


@cache
def _ground() -> Sprite:
    art = at(0, 0, shamseh_art(GOLD, MADDER), 1.02) + at(0, 2, _trophy(), 1.04)
    for color, (x, y, turn) in zip(COLORS, _SHAPES, strict=True):
        art += at(x, y, path(SUITS[color].shape, SUITS[color].glaze, IVORY, 5), 0.66, turn)
    art += mirrored("".join(at(x, y, path(star(4, size, size / 3), SAFFRON)) for x, y, size in _SPARKS))
    return render(_WIDTH, _HEIGHT, carpet_art(_WIDTH, _HEIGHT) + at(0, -130, art)).convert("RGB")


def _trophy() -> str:
    handles = mirrored(path("M58-62H94Q98-6 40 4", stroke=GOLD, width=11))
    stem = path("M-11 20H11Q9 62 38 74H-38Q-9 62-11 20Z", BRONZE) + at(0, 44, path(box(38, 12, 6), GOLD))
    foot = at(0, 84, path(box(104, 22, 5), GOLD))
    bowl = path("M-66-84H66Q68 22 0 32Q-68 22-66-84Z", GOLD) + path(
        "M-52-70Q-52-14-28 6", stroke=IVORY, width=6
    )
    rim = at(0, -86, path(box(146, 14, 7), SAFFRON))
    return handles + stem + foot + bowl + rim + at(0, -32, disc(31, MADDER) + rosette(26, SAFFRON, MADDER))
