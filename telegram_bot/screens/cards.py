"""How cards are written."""

from collections.abc import Iterable
from functools import cache

from core.cards import DRAW_TWO, REVERSE, SKIP, WILD, WILD_FOUR, Card, Color, face_of, is_wild
from locales import Words

# The nearest emoji to the shapes on the cards, so that no color is told by its hue alone.
SIGNS = {"R": "🍎", "Y": "☀️", "G": "🍀", "B": "💧", WILD: "🌈"}
_SYMBOLS = {SKIP: "🚫", REVERSE: "🔄", WILD: ""}
_KINDS = {SKIP: "skip", REVERSE: "reverse", DRAW_TWO: "two", WILD: "wild", WILD_FOUR: "four"}


@cache
def label(t: Words, card: Card) -> str:
    """The short form, for buttons and lists."""
    face = face_of(card)
    if face in _SYMBOLS:
        return SIGNS[card[0]] + _SYMBOLS[face]
    # Isolated, or the plus would move to the other side of its digit.
    number = f"\u2068+{t.digits(face[-1])}\u2069" if "+" in face else t.digits(face)
    return f"{SIGNS[card[0]]}\u00a0{number}"


def labels(t: Words, cards: Iterable[Card]) -> str:
    return t("list-comma").join(label(t, card) for card in cards)


@cache
def card_name(t: Words, card: Card) -> str:
    face = face_of(card)
    color = "" if is_wild(card) else color_name(t, card[0])
    name = t("card", kind=_KINDS.get(face, "number"), number=t.digits(face), color=color)
    return f"{SIGNS[card[0]]} {name}".replace(" ", "\u00a0")  # It stays on one line.


def color_name(t: Words, color: Color) -> str:
    return t("color", color=color)


def marked_color(t: Words, color: Color) -> str:
    return f"{SIGNS[color]}\u00a0{color_name(t, color)}"
