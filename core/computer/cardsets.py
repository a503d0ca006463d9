"""Sets of cards as integers, one bit for each of the 108, so that counting them is a single operation."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from core.cards import COLORS, DECK, KINDS, WILD, WILD_FOUR, Card, Color, face_of

CardSet: TypeAlias = int

COPIES = {kind: sum(1 << bit for bit, card in enumerate(DECK) if card == kind) for kind in KINDS}
OF_COLOR = {color: sum(COPIES[kind] for kind in KINDS if kind[0] == color) for color in COLORS}
WILDS = COPIES[WILD] | COPIES[WILD_FOUR]


@cache
def matching(top: Card, color: Color | None) -> CardSet:
    """The colored cards that match by color or by face."""
    return ~WILDS & sum(COPIES[kind] for kind in KINDS if kind[0] == color or face_of(kind) == face_of(top))


def all_but(cards: Iterable[Card]) -> CardSet:
    rest = (1 << len(DECK)) - 1
    for card in cards:
        copies = rest & COPIES[card]
        rest ^= copies & -copies
    return rest


def share(part: CardSet, whole: CardSet) -> float:
    return (part & whole).bit_count() / whole.bit_count() if whole else 0
