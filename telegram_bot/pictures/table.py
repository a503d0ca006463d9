"""The table in the middle of a hand."""

from PIL import Image

from core.cards import WILD
from locales import Words
from telegram_bot.pictures.carpet import arrows, boteh, carpet
from telegram_bot.pictures.deck import fan, pile, put_card
from telegram_bot.pictures.lettering import flow, number, phrase
from telegram_bot.pictures.motifs import GOLD, IVORY, MADDER, NIGHT, WHITE
from telegram_bot.pictures.names import labels, name
from telegram_bot.pictures.plaques import (
    TEAMS,
    call,
    plaque,
    put_color,
    put_penalty,
    put_ribbon,
    ribbon_width,
    robot,
)
from telegram_bot.pictures.sprites import Sprite, put, put_row
from telegram_bot.pictures.subjects import Holder, TablePicture

_SIZE, _CENTER = 576, 288
_ZOOM = 0.8  # of the cards
_FULLEST_FAN = 6

# Where people sit, from the center, clockwise from the bottom.
_LEFT, _RIGHT = [(-200, 83), (-200, -83)], [(200, -83), (200, 83)]
_PLACES = {
    1: [(0, 221)],
    2: [(0, 221), (0, -216)],
    3: [(0, 221), (-165, -202), (165, -202)],
    4: [(-165, 203), (-165, -202), (165, -202), (165, 203)],
    5: [(0, 224), (-200, 90), (-157, -189), (157, -189), (200, 90)],
    6: [(0, 224), (-200, 117), (-200, -117), (0, -221), (200, -117), (200, 117)],
    7: [(0, 224), *_LEFT, (-104, -218), (104, -218), *_RIGHT],
    8: [(-104, 221), *_LEFT, (-104, -218), (104, -218), *_RIGHT, (104, 221)],
    9: [(-104, 221), *_LEFT, (-170, -203), (0, -224), (170, -203), *_RIGHT, (104, 221)],
    10: [(0, 227), (-170, 205), *_LEFT, (-170, -203), (0, -224), (170, -203), *_RIGHT, (170, 205)],
}


def draw_table(t: Words, table: TablePicture) -> Image.Image:
    canvas = carpet((_SIZE, _SIZE), table.color or WILD, _CENTER, _CENTER, _ZOOM)
    put(canvas, pile(_ZOOM), _CENTER, _CENTER)
    for arrow, dx, dy in arrows(table.direction):
        put(canvas, arrow, _CENTER + dx, _CENTER + dy, IVORY)
    put_card(canvas, t, table.top, _CENTER, _CENTER, _ZOOM)
    put_color(canvas, t, table.color, _CENTER, _CENTER + 124, 28)
    if table.penalty:
        put_penalty(canvas, t, table.penalty, _CENTER, _CENTER - 118, 24)
    roomy = len(table.holders) <= 4
    for side in (-1, 1) if roomy else ():
        put(canvas, boteh(side), _CENTER + side * 224, _CENTER)
    zoom = 0.93 if roomy else _ZOOM
    names = labels(t, [holder.who for holder in table.holders])
    for holder, (x, y) in zip(table.holders, _PLACES[len(table.holders)], strict=True):
        _put_seat(canvas, t, table, holder, names[holder.who.seat], _CENTER + x, _CENTER + y, zoom)
    return canvas


def _put_seat(
    canvas: Image.Image,
    t: Words,
    table: TablePicture,
    holder: Holder,
    label: str,
    x: int,
    y: int,
    zoom: float,
) -> None:
    def z(length: float) -> int:
        return round(length * zoom)

    who, on_turn = holder.who, holder.who.seat == table.turn
    put(canvas, plaque(z(196), z(90), on_turn), x, y)
    put(canvas, name(label, z(30), z(158)), x, y - z(19), NIGHT if on_turn else WHITE)
    hand: list[tuple[Sprite, str | None]] = [(robot(z(32)), None)] if who.computer else []
    if holder.called:
        hand.append((call(t, z(24)), None))
    else:
        hand.append((fan(max(1, min(holder.cards, _FULLEST_FAN)), zoom * 0.85), None))
    hand.append((number(t, holder.cards, z(38)), NIGHT if on_turn else GOLD))
    put_row(canvas, hand, x, y + z(21), flow(t), z(8))
    _put_tags(canvas, t, holder, x, y + z(57), z(21))
    if on_turn:
        parts = [phrase(t("picture-turn"), z(23))]
        if table.penalty:
            parts.append(number(t, f"+{table.penalty}", z(23)))
        put_ribbon(canvas, t, parts, x, y - z(57), MADDER, IVORY)


def _put_tags(canvas: Image.Image, t: Words, holder: Holder, x: float, y: float, size: int) -> None:
    """The team and the score, side by side."""
    tags = []
    if (team := holder.who.team) is not None:
        tags.append(([phrase(t("picture-team", number=team + 1), size)], *TEAMS[team % 2]))
    if holder.score is not None:
        tags.append(([number(t, holder.score, size), phrase(t("picture-score-unit"), size)], NIGHT, IVORY))
    x -= flow(t) * sum(ribbon_width(parts) for parts, _, _ in tags) / 2
    for parts, fill, ink in tags:
        half = flow(t) * ribbon_width(parts) / 2
        put_ribbon(canvas, t, parts, x + half, y, fill, ink)
        x += 2 * half
