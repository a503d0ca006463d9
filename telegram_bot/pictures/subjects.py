"""What a picture shows. Screens describe it; it is drawn only when it is about to be sent."""

from msgspec import Struct

from core.cards import Card, Color


class Sitter(Struct, frozen=True, omit_defaults=True):
    name: str  # plain text
    seat: int  # from 0
    computer: bool = False  # or a person for whom a computer is standing in
    team: int | None = None


class Holder(Struct, frozen=True, omit_defaults=True):
    who: Sitter
    cards: int
    called: bool = False


class TablePicture(Struct, frozen=True, tag="table"):
    language: str
    top: Card
    color: Color | None  # in force; None until a first-card wild is named
    direction: int  # 1 plays on to the next of `holders`, -1 to the one before
    turn: int  # a seat
    penalty: int  # cards waiting for the player on turn
    holders: list[Holder]  # the occupied seats, in order


class Standing(Struct, frozen=True, omit_defaults=True):
    who: Sitter
    cards: list[Card]  # left over
    points: int  # what those cards are worth
    score: int  # in the match, or over the evening
    won: bool = False


class ResultPicture(Struct, frozen=True, tag="result"):
    language: str
    top: Card  # the winning card
    points: int  # won in this hand
    target: int  # 0 for a single hand
    standings: list[Standing]  # the highest score first


class TopCardPicture(Struct, frozen=True, tag="top"):
    """One of a small fixed set, so that Telegram's copy can be sent again."""

    language: str
    top: Card
    color: Color | None


Picture = TablePicture | ResultPicture | TopCardPicture
