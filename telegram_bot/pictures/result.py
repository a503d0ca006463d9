"""The end of a hand: the winner above, and below a line for each player."""

from math import ceil

from PIL import Image

from core.cards import Card
from locales import Words
from telegram_bot.pictures.carpet import BORDER, carpet
from telegram_bot.pictures.deck import SMALL_HEIGHT, SMALL_WIDTH, counter, put_card, small_card
from telegram_bot.pictures.lettering import flow, number, phrase
from telegram_bot.pictures.motifs import GOLD, IVORY, LAPIS, MADDER, NIGHT, SAFFRON, TURQUOISE, WHITE
from telegram_bot.pictures.names import labels, name
from telegram_bot.pictures.plaques import TEAMS, cup, medal, plaque, put_ribbon, robot
from telegram_bot.pictures.sprites import put, put_row
from telegram_bot.pictures.subjects import ResultPicture, Standing

_WIDTH, _HEADER, _HEADINGS = 720, 272, 40
_LINE = SMALL_HEIGHT + 2
_MOST_LINES = 11  # More would make a picture so tall that Telegram crops it.
_CARDS_A_LINE = 12

# Columns, from the side that reading starts on.
_PLACE, _NAME, _CARDS, _WORTH, _SCORE = 42, 114, 208, 592, 672
_CARDS_WIDTH = 348


def draw_result(t: Words, result: ResultPicture) -> Image.Image:
    lines = _share_lines([len(standing.cards) for standing in result.standings])
    padding = 24 if sum(lines) <= 6 else 8 if sum(lines) <= 9 else 0
    y = _HEADER + _HEADINGS
    bottom = y + sum(lines) * _LINE + len(lines) * padding
    canvas = Image.new("RGB", (_WIDTH, bottom + BORDER))
    ground = carpet((_WIDTH, _HEADER + BORDER), result.top[0], round(_x(t, 566)), 144, 0.6)
    canvas.paste(ground)
    canvas.paste(ground.crop((0, _HEADER, _WIDTH, _HEADER + BORDER)), (0, bottom))
    names = labels(t, [standing.who for standing in result.standings])
    _put_header(canvas, t, result, names)
    canvas.paste(NIGHT, (0, _HEADER, _WIDTH, y))
    canvas.paste(GOLD, (0, _HEADER, _WIDTH, _HEADER + 2))
    headings = {_CARDS + _CARDS_WIDTH // 2: t("picture-leftover")}
    headings[_SCORE] = t("picture-score")
    if any(standing.points is not None for standing in result.standings):
        headings[_WORTH] = t("picture-worth")
    if result.target:
        headings[_NAME] = t("picture-target", target=result.target)
    for column, heading in headings.items():
        put(canvas, phrase(heading, 24), _x(t, column), _HEADER + 21, TURQUOISE)
    for row, (standing, count) in enumerate(zip(result.standings, lines, strict=True)):
        height = count * _LINE + padding
        canvas.paste(SAFFRON if standing.won else NIGHT if row % 2 else LAPIS, (0, y, _WIDTH, y + height))
        _put_standing(canvas, t, standing, names[standing.who.seat], y + height / 2, count)
        y += height
    return canvas


def _x(t: Words, column: float) -> float:
    return column if flow(t) == 1 else _WIDTH - column


def _share_lines(hands: list[int]) -> list[int]:
    """A line each, and the spare ones to whoever has the most cards still out of sight."""
    lines = [1] * len(hands)
    while sum(lines) < _MOST_LINES:
        hidden = [cards - count * _CARDS_A_LINE for cards, count in zip(hands, lines, strict=True)]
        if max(hidden) <= 0:
            break
        lines[hidden.index(max(hidden))] += 1
    return lines


def _put_header(canvas: Image.Image, t: Words, result: ResultPicture, names: dict[int, str]) -> None:
    put_card(canvas, t, result.top, _x(t, 566), 144, 0.6)
    winners = [standing.who for standing in result.standings if standing.won]
    x = _x(t, 246)
    put(canvas, plaque(390, 116, True), x, 146)
    if len(winners) == 1:
        put(canvas, name(names[winners[0].seat], 58, 330), x, 144, NIGHT)
    elif len(winners) == 2:
        for who, y in zip(winners, (125, 165), strict=True):
            put(canvas, name(names[who.seat], 36, 300), x, y, NIGHT)
    elif winners:
        put(canvas, phrase(t("picture-team", number=(winners[0].team or 0) + 1), 58), x, 144, NIGHT)
    title = phrase(t("picture-winners", count=len(winners)), 28)
    put_ribbon(canvas, t, [title], x, 78, MADDER, IVORY)
    points = [number(t, result.points, 32), phrase(t("picture-score-unit"), 32)]
    put_ribbon(canvas, t, points, x, 218, MADDER, IVORY)


def _put_standing(
    canvas: Image.Image, t: Words, standing: Standing, label: str, y: float, lines: int
) -> None:
    who, ink = standing.who, NIGHT if standing.won else WHITE
    if who.team is not None:
        fill, team_ink = TEAMS[who.team % 2]
        x = round(_x(t, 12))
        canvas.paste(fill, (x - 12, round(y) - 20, x + 12, round(y) + 20))
        put(canvas, number(t, who.team + 1, 26), x, y, team_ink)
    x, room = _NAME, 158
    if standing.last:
        put_ribbon(canvas, t, [phrase(t("picture-last"), 19)], _x(t, _PLACE), y, MADDER, IVORY)
    elif standing.place:
        put(canvas, medal(t, standing.place), _x(t, _PLACE), y)
    if standing.place or standing.last:
        x, room = _NAME + 26, room - 30
    if who.computer:
        put_row(canvas, [(robot(30), None), (name(label, 30, room - 24), ink)], _x(t, x), y, flow(t), 4)
    else:
        put(canvas, name(label, 30, room), _x(t, x), y, ink)
    if standing.cards:
        _put_leftovers(canvas, t, standing.cards, y, lines)
        if standing.points is not None:
            put(canvas, number(t, standing.points, 28), _x(t, _WORTH), y, ink)
    elif standing.won:
        parts = [(cup(), None), (phrase(t("picture-won"), 30), MADDER)]
        put_row(canvas, parts, _x(t, _CARDS + _CARDS_WIDTH / 2), y, flow(t))
    elif standing.place:
        place = phrase(t("picture-place", place=standing.place), 28)
        put(canvas, place, _x(t, _CARDS + _CARDS_WIDTH / 2), y, GOLD)
    size = 36 if standing.score < 1000 else 28
    put(canvas, number(t, standing.score, size), _x(t, _SCORE), y, NIGHT if standing.won else GOLD)


def _put_leftovers(canvas: Image.Image, t: Words, cards: tuple[Card, ...], y: float, lines: int) -> None:
    """Cards that find no room are counted in the last place."""
    room = lines * _CARDS_A_LINE
    shown = cards if len(cards) <= room else cards[: room - 1]
    a_line = min(_CARDS_A_LINE, ceil(len(cards) / lines))
    step = min(SMALL_WIDTH + 2, (_CARDS_WIDTH - SMALL_WIDTH) / max(1, a_line - 1))

    def place(index: int) -> tuple[float, float]:
        line, column = divmod(index, a_line)
        return _x(t, _CARDS + SMALL_WIDTH / 2 + column * step), y + (line - (lines - 1) / 2) * _LINE

    for index, card in enumerate(shown):
        put(canvas, small_card(t, card), *place(index))
    if hidden := len(cards) - len(shown):
        put(canvas, counter(), *place(len(shown)))
        put(canvas, number(t, f"+{hidden}", 22 if hidden < 10 else 16), *place(len(shown)), NIGHT)
