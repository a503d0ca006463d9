"""The table in the middle of a hand."""

from PIL import Image

from core.cards import WILD
from locales import Words
from telegram_bot.pictures.carpet import arrows, boteh, carpet
from telegram_bot.pictures.deck import fan, pile, put_card, shape
from telegram_bot.pictures.lettering import flow, number, phrase
from telegram_bot.pictures.motifs import GOLD, IVORY, MADDER, NIGHT, SUITS, WHITE
from telegram_bot.pictures.names import labels, name
from telegram_bot.pictures.plaques import call, plaque, put_ribbon, put_team, robot
from telegram_bot.pictures.sprites import Sprite, put, put_row
from telegram_bot.pictures.subjects import Holder, TablePicture

_CENTER = 360
_FULLEST_FAN = 6

# Where people sit, from the center, clockwise from the bottom.
_LEFT, _RIGHT = [(-250, 104), (-250, -104)], [(250, -104), (250, 104)]
_PLACES = {
    1: [(0, 276)],
    2: [(0, 276), (0, -270)],
    3: [(0, 276), (-206, -252), (206, -252)],
    4: [(-206, 254), (-206, -252), (206, -252), (206, 254)],
    5: [(0, 280), (-250, 112), (-196, -236), (196, -236), (250, 112)],
    6: [(0, 280), (-250, 146), (-250, -146), (0, -276), (250, -146), (250, 146)],
    7: [(0, 280), *_LEFT, (-130, -272), (130, -272), *_RIGHT],
    8: [(-130, 276), *_LEFT, (-130, -272), (130, -272), *_RIGHT, (130, 276)],
    9: [(-130, 276), *_LEFT, (-212, -254), (0, -280), (212, -254), *_RIGHT, (130, 276)],
    10: [(0, 284), (-212, 256), *_LEFT, (-212, -254), (0, -280), (212, -254), *_RIGHT, (212, 256)],
}


def draw_table(t: Words, table: TablePicture) -> Image.Image:
    canvas = carpet((720, 720), table.color or WILD, _CENTER, _CENTER, 1)
    put(canvas, pile(), _CENTER, _CENTER)
    put(canvas, arrows(table.direction), _CENTER, _CENTER, IVORY)
    put_card(canvas, t, table.top, _CENTER, _CENTER)
    if table.color:
        parts = [shape(table.color, 38), phrase(t("color", color=table.color), 34)]
    else:
        parts = [phrase(t("picture-no-color"), 30)]
    suit = SUITS[table.color or WILD]
    put_ribbon(canvas, t, parts, _CENTER, _CENTER + 156, suit.glaze, suit.ink)
    if table.penalty:
        warning = phrase(t("picture-penalty", count=table.penalty), 30)
        put_ribbon(canvas, t, [warning], _CENTER, _CENTER - 152, WHITE, MADDER)
    roomy = len(table.holders) <= 4
    for side in (-1, 1) if roomy else ():
        put(canvas, boteh(side), _CENTER + side * 283, _CENTER)
    zoom = 1.16 if roomy else 1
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
    if who.team is not None:
        put_team(canvas, t, who.team, x, y + z(56), z(19))
    if on_turn:
        parts = [phrase(t("picture-turn"), z(23))]
        if table.penalty:
            parts.append(number(t, f"+{table.penalty}", z(23)))
        put_ribbon(canvas, t, parts, x, y - z(57), MADDER, IVORY)
