"""A group's best of the week, as a picture to forward."""

from functools import cache

from PIL import Image

from locales import Words
from telegram_bot.pictures.carpet import carpet_art, shamseh_art
from telegram_bot.pictures.lettering import flow, number, phrase
from telegram_bot.pictures.motifs import GOLD, IVORY, MADDER, METALS, NIGHT, WHITE, at, box, path, star
from telegram_bot.pictures.names import drawable, name
from telegram_bot.pictures.plaques import plaque, put_ribbon
from telegram_bot.pictures.sprites import Sprite, put, render
from telegram_bot.pictures.subjects import PodiumPicture

_WIDTH, _HEIGHT, _MIDDLE, _FLOOR = 720, 720, 360, 620
_STEP_WIDTH = 204
_HEIGHTS = (270, 200, 150)  # by place
_SIDES = (0, -1, 1)  # The best stands in the middle.
_LONGEST_TITLE = 64


def draw_podium(t: Words, podium: PodiumPicture) -> Image.Image:
    canvas = _ground().copy()
    if title := drawable(podium.title, _LONGEST_TITLE):
        put(canvas, name(title, 42, 560), _MIDDLE, 70, IVORY)
    put_ribbon(canvas, t, [phrase(t("picture-week"), 40)], _MIDDLE, 150, MADDER, IVORY)
    for step, side in zip(podium.steps, _SIDES, strict=False):
        x, top = _MIDDLE + flow(t) * side * (_STEP_WIDTH + 6), _FLOOR - _HEIGHTS[step.place - 1]
        put(canvas, _block(step.place), x, (top + _FLOOR) / 2)
        put(canvas, number(t, step.place, 64), x, top + 56, NIGHT)
        put(canvas, phrase(t("picture-wins", count=step.wins), 30), x, _FLOOR - 28, NIGHT)
        put(canvas, plaque(_STEP_WIDTH, 64, step.place == 1), x, top - 44)
        written = name(drawable(step.name) or t("picture-nameless"), 36, _STEP_WIDTH - 36)
        put(canvas, written, x, top - 44, NIGHT if step.place == 1 else WHITE)
    put(canvas, phrase(podium.date, 26), _MIDDLE, 654, GOLD)
    return canvas


@cache
def _ground() -> Sprite:
    art = carpet_art(_WIDTH, _HEIGHT) + at(0, -10, shamseh_art(GOLD, MADDER))
    return render(_WIDTH, _HEIGHT, art).convert("RGB")


@cache
def _block(place: int) -> Sprite:
    height = _HEIGHTS[place - 1]
    art = path(box(_STEP_WIDTH, height, 10), METALS[place - 1], NIGHT, 3)
    return render(
        _STEP_WIDTH + 4, height + 4, art + at(0, 54 - height / 2, path(star(12, 46, 39), IVORY, NIGHT))
    )
