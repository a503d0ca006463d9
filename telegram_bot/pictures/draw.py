"""A picture as a JPEG."""

from io import BytesIO

from PIL import Image

from core.cards import COLORS, WILD
from locales import DEFAULT, words
from telegram_bot.pictures.champion import draw_champion
from telegram_bot.pictures.cover import draw_cover
from telegram_bot.pictures.hand import draw_hand
from telegram_bot.pictures.podium import draw_podium
from telegram_bot.pictures.result import draw_result
from telegram_bot.pictures.subjects import (
    ChampionPicture,
    CoverPicture,
    HandPicture,
    Holder,
    Picture,
    PodiumPicture,
    ResultPicture,
    Sitter,
    TablePicture,
    TopCardPicture,
)
from telegram_bot.pictures.table import draw_table
from telegram_bot.pictures.top_card import draw_top_card

MOST_BYTES = {
    TablePicture: 40_000,
    ResultPicture: 70_000,
    TopCardPicture: 16_000,
    CoverPicture: 30_000,
    PodiumPicture: 80_000,
    HandPicture: 30_000,
    ChampionPicture: 80_000,
}


def warm_up() -> None:
    """Make the largest sprites ahead of play: the vector renderer holds up every thread while it works."""
    holders = tuple(Holder(Sitter("", seat), 1) for seat in range(2))
    for color in COLORS:
        paint(TablePicture(DEFAULT, f"{color}0", color, 1, 0, 0, holders))
        paint(HandPicture(DEFAULT, f"{color}0", color, 0, holders, (WILD,), ()))


def draw(picture: Picture) -> bytes:
    """The same picture always gives the same bytes. Any thread may call this."""
    canvas, most = paint(picture), MOST_BYTES[type(picture)]
    for quality in range(_quality(picture), 0, -6):
        canvas.save(jpeg := BytesIO(), "JPEG", quality=quality, optimize=True)
        if jpeg.tell() <= most:
            break
    return jpeg.getvalue()


def paint(picture: Picture) -> Image.Image:
    t = words(picture.language)
    match picture:
        case TablePicture():
            return draw_table(t, picture)
        case ResultPicture():
            return draw_result(t, picture)
        case TopCardPicture():
            return draw_top_card(t, picture)
        case HandPicture():
            return draw_hand(t, picture)
        case ChampionPicture():
            return draw_champion(t, picture)
        case PodiumPicture():
            return draw_podium(t, picture)
        case CoverPicture():
            return draw_cover()


def _quality(picture: Picture) -> int:
    """Encoding is half of the cost, so a busier picture starts at a quality that is likely to fit."""
    match picture:
        case TablePicture(holders=holders):
            tagged = holders[0].score is not None or holders[0].who.team is not None
            return 52 - 2 * len(holders) - 6 * tagged
        case ResultPicture(standings=standings):
            return max(24, 72 - 3 * len(standings) - sum(len(each.cards) for each in standings) // 5)
        case HandPicture():
            return max(26, 55 - len(picture.others) - len(picture.cards))
        case TopCardPicture():
            return 30
        case ChampionPicture() | CoverPicture() | PodiumPicture():
            return 70
