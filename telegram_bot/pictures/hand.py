"""A player's prompt: the top card, and beside it the other players above the player's own cards."""

from collections import Counter
from functools import cache
from math import ceil, floor

from PIL import Image

from core.cards import WILD, Card
from locales import Words
from telegram_bot.pictures.carpet import WIDE, carpet
from telegram_bot.pictures.deck import HELD_WIDTH, SMALL_WIDTH, fan, put_card, put_held, put_small
from telegram_bot.pictures.lettering import flow, number
from telegram_bot.pictures.motifs import BRONZE, GOLD, IVORY, MADDER, NIGHT, WHITE, box, disc, path
from telegram_bot.pictures.names import labels, name
from telegram_bot.pictures.plaques import TEAMS, call, put_color, put_penalty, robot
from telegram_bot.pictures.sprites import Sprite, put, put_row, render
from telegram_bot.pictures.subjects import HandPicture, Holder

# Columns, from the side that reading starts on.
_TOP, _MIDDLE, _ROOM = 110, 410, 420
_MOST_IN_A_FAN, _MOST_IN_TWO_ROWS, _MOST_SHOWN_SINGLY = 8, 20, 40
_OTHERS_A_ROW = 3


def draw_hand(t: Words, hand: HandPicture) -> Image.Image:
    x = round(_x(t, _TOP))
    canvas = carpet(WIDE, hand.color or WILD, x, 152, 0.53)
    put_card(canvas, t, hand.top, x, 148, 0.8)
    put_color(canvas, t, hand.color, x, 276, 30)
    if hand.penalty:
        put_penalty(canvas, t, hand.penalty, x, 34, 24)
    _put_others(canvas, t, hand.others)
    if len(hand.cards) <= _MOST_IN_A_FAN:
        _put_fan(canvas, t, hand)
    else:
        _put_rows(canvas, t, hand)
    return canvas


def _x(t: Words, column: float) -> float:
    return column if flow(t) == 1 else WIDE[0] - column


def _is_dim(hand: HandPicture, card: Card) -> bool:
    """Whoever is to name the first color needs to see all their cards."""
    return hand.color is not None and card not in hand.playable


def _put_fan(canvas: Image.Image, t: Words, hand: HandPicture) -> None:
    count = len(hand.cards)
    zoom = 1.25 if count <= 5 else 1 if count < _MOST_IN_A_FAN else 0.88
    width = HELD_WIDTH * zoom
    step = min(width - 6, (_ROOM - width - 8) / max(1, count - 1))
    for index, card in enumerate(hand.cards):
        offset = index - (count - 1) / 2
        turn = 2 * (ceil(offset) if offset > 0 else floor(offset))  # Each angle needs sprites of its own.
        rise = 24 * (card in hand.playable)
        x, y = _MIDDLE + offset * step, 222 + offset**2 * step / 44 - rise
        put_held(canvas, t, card, _x(t, x), y, zoom, turn * flow(t), _is_dim(hand, card))


def _put_rows(canvas: Image.Image, t: Words, hand: HandPicture) -> None:
    """In a very large hand twins share a place, as they share a button."""
    shared = len(hand.cards) > _MOST_SHOWN_SINGLY
    held = list(Counter(hand.cards).items()) if shared else [(card, 1) for card in hand.cards]
    small = len(hand.cards) > _MOST_IN_TWO_ROWS
    rows, width, top, pitch, rise = (3, SMALL_WIDTH, 154, 61, 6) if small else (2, 48, 170, 91, 9)
    a_row = ceil(len(held) / rows)
    step = min(width + 3, (_ROOM - width) / max(1, a_row - 1))
    for index, (card, count) in enumerate(held):
        row, column = divmod(index, a_row)
        x = _x(t, _MIDDLE + (column - (a_row - 1) / 2) * step)
        y = top + row * pitch - rise * (card in hand.playable)
        if small:
            put_small(canvas, t, card, x, y, _is_dim(hand, card))
        else:
            put_held(canvas, t, card, x, y, width / HELD_WIDTH, 0, _is_dim(hand, card))
        if count > 1:
            put(canvas, _twins(t, count), x, y + 22)


@cache
def _twins(t: Words, count: int) -> Sprite:
    sprite = render(18, 18, disc(8, IVORY, NIGHT, 1))
    put(sprite, number(t, count, 15), 9, 9, NIGHT)
    return sprite


def _put_others(canvas: Image.Image, t: Words, others: tuple[Holder, ...]) -> None:
    """In reading order, with an arrowhead before each."""
    names = labels(t, [holder.who for holder in others])
    rows = ceil(len(others) / _OTHERS_A_ROW)
    a_row = ceil(len(others) / max(1, rows))
    step = min(210, _ROOM // max(1, a_row))
    for index, holder in enumerate(others):
        row, column = divmod(index, a_row)
        x = _x(t, _MIDDLE + (column - (a_row - 1) / 2) * step + 5)
        y = 66 + (row - (rows - 1) / 2) * (42 if rows == 2 else 33)
        put(canvas, _arrowhead(flow(t)), x - flow(t) * step / 2, y)
        put_other = _put_tall if rows == 1 else _put_low
        put_other(canvas, t, holder, names[holder.who.seat], x, y, step - 12)


def _put_tall(
    canvas: Image.Image, t: Words, holder: Holder, label: str, x: float, y: float, width: int
) -> None:
    put(canvas, _panel(width, 74, NIGHT), x, y)
    put(canvas, name(label, 26, width - 14), x, y - 17, WHITE)
    cards = call(t, 18) if holder.called else fan(max(1, min(holder.cards, 3)), 0.68)
    parts: list[tuple[Sprite, str | None]] = [(cards, None), (number(t, holder.cards, 32), GOLD)]
    put_row(canvas, _signs(t, holder) + parts, x, y + 17, flow(t), 4)


def _put_low(
    canvas: Image.Image, t: Words, holder: Holder, label: str, x: float, y: float, width: int
) -> None:
    """One line, which turns white for someone who has called."""
    put(canvas, _panel(width, 30, WHITE if holder.called else NIGHT), x, y)
    count = number(t, holder.cards, 26)
    put(canvas, count, x + flow(t) * (width - count.width - 12) / 2, y + 1, MADDER if holder.called else GOLD)
    signs = _signs(t, holder)
    room = width - count.width - 18 - sum(sign.width + 4 for sign, _ in signs)
    parts = [*signs, (name(label, 22, room), MADDER if holder.called else WHITE)]
    put_row(canvas, parts, x - flow(t) * (count.width + 4) / 2, y, flow(t), 4)


def _signs(t: Words, holder: Holder) -> list[tuple[Sprite, str | None]]:
    """There is room for one, and a team matters more."""
    who = holder.who
    if who.team is not None:
        return [(_team(t, who.team), None)]
    return [(robot(22), None)] if who.computer else []


@cache
def _team(t: Words, team: int) -> Sprite:
    fill, ink = TEAMS[team % 2]
    sprite = render(16, 24, path(box(16, 24, 4), fill))
    put(sprite, number(t, team + 1, 18), 8, 12, ink)
    return sprite


@cache
def _panel(width: int, height: int, fill: str) -> Sprite:
    return render(width + 2, height + 2, path(box(width, height, 10), fill, BRONZE, 1.5))


@cache
def _arrowhead(direction: int) -> Sprite:
    return render(10, 16, path(f"M{-4 * direction}-7L{4 * direction} 0 {-4 * direction} 7Z", IVORY))
