"""What a player can do. One spelling serves records, logs and buttons."""

from typing import TypeAlias

from core.cards import COLORS, KINDS, WILD, WILD_FOUR, Card
from core.rules import MAX_PLAYERS

Action: TypeAlias = str

DRAW, PASS, COLOR = "draw", "pass", "color"
ACCEPT, CHALLENGE = "accept", "challenge"
UNO, CATCH = "uno", "catch"
LEAVE, JOIN = "leave", "join"

ANY_TIME = frozenset({UNO, CATCH, LEAVE, JOIN})
_WORDS = ANY_TIME | {DRAW, PASS, ACCEPT, CHALLENGE}
_SEAT_DIGITS = len(str(MAX_PLAYERS)) + 2  # Seats aren't reused, so their numbers can pass ten.


def is_seat(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= _SEAT_DIGITS


def is_action(text: str) -> bool:
    """Whether this is spelled like an action. Whether it is allowed is the referee's matter."""
    word, slash, choice = text.partition("/")
    if not slash:
        return word in _WORDS or word in KINDS
    if word in (COLOR, WILD, WILD_FOUR):
        return choice in COLORS
    return word in KINDS and word[1:] == "7" and is_seat(choice)


def card_of(action: Action) -> Card | None:
    """The card that this action plays, if it plays one."""
    word = action.partition("/")[0]
    return word if word in KINDS else None
