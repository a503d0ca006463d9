"""The art as standalone SVG documents, for a web page."""

from core.cards import Card, Color
from locales import Words
from telegram_bot.pictures.carpet import carpet_art
from telegram_bot.pictures.deck import HEIGHT, WIDTH, back_art, card_art
from telegram_bot.pictures.motifs import SUITS, path
from telegram_bot.pictures.sprites import svg


def card_svg(t: Words, card: Card) -> str:
    """Its figures are text in Vazirmatn Black, and a page's fonts reach only SVG that is inlined."""
    return svg(WIDTH, HEIGHT, card_art(t, card))


def back_svg() -> str:
    return svg(WIDTH, HEIGHT, back_art())


def shape_svg(color: Color) -> str:
    return svg(110, 110, path(SUITS[color].shape, SUITS[color].glaze))


def carpet_svg(width: int, height: int) -> str:
    return svg(width, height, carpet_art(width, height))
