"""A picture as a JPEG."""

from io import BytesIO

from core.cards import COLORS
from locales import DEFAULT, words
from telegram_bot.pictures.result import draw_result
from telegram_bot.pictures.subjects import Holder, Picture, Sitter, TablePicture, TopCardPicture
from telegram_bot.pictures.table import draw_table
from telegram_bot.pictures.top_card import draw_top_card

MOST_BYTES = 80_000


def warm_up() -> None:
    """Make the largest sprites ahead of play: the vector renderer holds up every thread while it works."""
    holders = [Holder(Sitter("", seat), 1) for seat in range(2)]
    for color in COLORS:
        draw(TablePicture(DEFAULT, f"{color}0", color, 1, 0, 0, holders))


def draw(picture: Picture) -> bytes:
    """The same picture always gives the same bytes. Any thread may call this."""
    t = words(picture.language)
    # Encoding is half of the cost, so a busier picture starts at a quality that is likely to fit.
    if isinstance(picture, TablePicture):
        canvas, best = draw_table(t, picture), 57 - 2 * len(picture.holders)
    elif isinstance(picture, TopCardPicture):
        canvas, best = draw_top_card(t, picture), 45
    else:
        cards = sum(len(standing.cards) for standing in picture.standings)
        canvas, best = draw_result(t, picture), max(28, 76 - 3 * len(picture.standings) - cards // 4)
    for quality in (best, best * 3 // 4, best // 2):
        canvas.save(jpeg := BytesIO(), "JPEG", quality=quality, optimize=True)
        if jpeg.tell() <= MOST_BYTES:
            break
    return jpeg.getvalue()
