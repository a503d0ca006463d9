"""The table in the middle of a hand."""

from PIL import Image

from core.cards import WILD
from locales import Words
from telegram_bot.pictures.carpet import WIDTH, arrows, carpet, shamseh
from telegram_bot.pictures.deck import fan, pile, put_card, shape
from telegram_bot.pictures.lettering import flow, name, number, phrase
from telegram_bot.pictures.motifs import GOLD, IVORY, MADDER, NIGHT, SUITS, WHITE
from telegram_bot.pictures.plaques import plaque, put_ribbon, put_team, robot
from telegram_bot.pictures.sprites import Sprite, put, put_row
from telegram_bot.pictures.subjects import Holder, TablePicture

_CENTER = WIDTH // 2
_FULLEST_FAN = 6

# Where people sit, from the center, clockwise from the bottom.
_LEFT, _RIGHT = [(-254, 104), (-254, -104)], [(254, -104), (254, 104)]
_PLACES = {
    1: [(0, 274)],
    2: [(0, 274), (0, -268)],
    3: [(0, 274), (-204, -254), (204, -254)],
    4: [(-204, 258), (-204, -254), (204, -254), (204, 258)],
    5: [(0, 280), (-254, 112), (-196, -236), (196, -236), (254, 112)],
    6: [(0, 280), (-250, 146), (-250, -146), (0, -276), (250, -146), (250, 146)],
    7: [(0, 280), *_LEFT, (-130, -272), (130, -272), *_RIGHT],
    8: [(-130, 276), *_LEFT, (-130, -272), (130, -272), *_RIGHT, (130, 276)],
    9: [(-130, 276), *_LEFT, (-212, -254), (0, -280), (212, -254), *_RIGHT, (130, 276)],
    10: [(0, 284), (-212, 256), *_LEFT, (-212, -254), (0, -280), (212, -254), *_RIGHT, (212, 256)],
}


def draw_table(t: Words, table: TablePicture) -> Image.Image:
    canvas = carpet()
    for sprite in (shamseh(table.color or WILD), arrows(table.direction), pile()):
        put(canvas, sprite, _CENTER, _CENTER)
    put_card(canvas, t, table.top, _CENTER, _CENTER)
    if table.color:
        parts = [shape(table.color, 38), phrase(t("color", color=table.color), 34)]
    else:
        parts = [phrase(t("picture-no-color"), 30)]
    suit = SUITS[table.color or WILD]
    put_ribbon(canvas, t, parts, _CENTER, _CENTER + 158, suit.glaze, suit.ink)
    if table.penalty:
        warning = phrase(t("picture-penalty", count=table.penalty), 30)
        put_ribbon(canvas, t, [warning], _CENTER, _CENTER - 152, WHITE, MADDER)
    zoom = 1.25 if len(table.holders) <= 4 else 1
    for holder, (x, y) in zip(table.holders, _PLACES[len(table.holders)], strict=True):
        _put_seat(canvas, t, table, holder, _CENTER + x, _CENTER + y, zoom)
    return canvas


def _put_seat(
    canvas: Image.Image, t: Words, table: TablePicture, holder: Holder, x: int, y: int, zoom: float
) -> None:
    def z(length: float) -> int:
        return round(length * zoom)

    who, on_turn = holder.who, holder.who.seat == table.turn
    put(canvas, plaque(z(196), z(90), on_turn), x, y)
    put(canvas, name(t, who, z(30), z(158)), x, y - z(19), NIGHT if on_turn else WHITE)
    hand: list[tuple[Sprite, str | None]] = [(robot(z(32)), None)] if who.computer else []
    if holder.called:
        called = phrase(t("picture-called"), z(25))
        put_ribbon(canvas, t, [called], x - flow(t) * z(34), y + z(23), SUITS["R"].glaze, WHITE)
    else:
        hand.append((fan(max(1, min(holder.cards, _FULLEST_FAN)), zoom * 0.85), None))
    hand.append((number(t, holder.cards, z(38)), NIGHT if on_turn else GOLD))
    put_row(canvas, hand, x + flow(t) * z(48) * holder.called, y + z(21), flow(t), z(6))
    if who.team is not None:
        put_team(canvas, t, who.team, x, y + z(56), z(19))
    if on_turn:
        parts = [phrase(t("picture-turn"), z(23))]
        if table.penalty:
            parts.append(number(t, f"+{table.penalty}", z(23)))
        put_ribbon(canvas, t, parts, x, y - z(57), MADDER, IVORY)
