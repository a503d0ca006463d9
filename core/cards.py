"""The 108 cards. A card is the string that records and buttons use: `R5`, `Gskip`, `W+4`."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Color: TypeAlias = str

COLORS: tuple[Color, ...] = ("R", "Y", "G", "B")
SKIP, REVERSE, DRAW_TWO = "skip", "rev", "+2"
WILD, WILD_FOUR = "W", "W+4"

_PAIRED = (*"123456789", SKIP, REVERSE, DRAW_TWO)

# A seed's deal starts from this order, so changing it would change every record.
DECK: tuple[Card, ...] = (
    *(color + face for color in COLORS for face in ("0", *(f for f in _PAIRED for _ in range(2)))),
    *[WILD] * 4,
    *[WILD_FOUR] * 4,
)
KINDS: dict[Card, int] = {card: rank for rank, card in enumerate(dict.fromkeys(DECK))}


def is_wild(card: Card) -> bool:
    return card[0] == WILD


def color_of(card: Card) -> Color | None:
    return None if is_wild(card) else card[0]


def face_of(card: Card) -> str:
    """The number or symbol. A wild is its own face."""
    return card if is_wild(card) else card[1:]


def points_of(cards: Iterable[Card]) -> int:
    return sum(50 if is_wild(card) else int(card[1]) if card[1].isdigit() else 20 for card in cards)


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=KINDS.__getitem__)
