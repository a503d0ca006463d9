"""What a picture shows. Screens describe it; it is drawn only when it is about to be sent.

Subjects are hashable, and equal ones give the same picture.
"""

from msgspec import Struct

from core.cards import Card, Color
from locales import DEFAULT


class Sitter(Struct, frozen=True, omit_defaults=True):
    name: str  # plain text
    seat: int  # from 0
    computer: bool = False  # or a person for whom a computer is standing in
    team: int | None = None


class Holder(Struct, frozen=True, omit_defaults=True):
    who: Sitter
    cards: int
    called: bool = False
    score: int | None = None  # None outside a match


class TablePicture(Struct, frozen=True, tag="table"):
    language: str
    top: Card
    color: Color | None  # in force; None until a first-card wild is named
    direction: int  # 1 plays on to the next of `holders`, -1 to the one before
    turn: int  # a seat
    penalty: int  # cards waiting for the player on turn
    holders: tuple[Holder, ...]  # the occupied seats, in order


class Standing(Struct, frozen=True, omit_defaults=True):
    who: Sitter
    cards: tuple[Card, ...]  # left over
    points: int | None  # what those cards are worth; None where that is not what the winner earned
    score: int  # in the match, or over the evening
    won: bool = False
    place: int | None = None  # from 1, where the hand was played on for places
    last: bool = False


class ResultPicture(Struct, frozen=True, tag="result"):
    language: str
    top: Card  # the winning card
    points: int  # won in this hand
    target: int  # 0 for a single hand
    standings: tuple[Standing, ...]  # the highest score first


class TopCardPicture(Struct, frozen=True, tag="top"):
    """One of a small fixed set, so that Telegram's copy can be sent again."""

    language: str
    top: Card
    color: Color | None


class HandPicture(Struct, frozen=True, tag="hand"):
    """A player's prompt. It shows their cards, so it is for them alone."""

    language: str
    top: Card
    color: Color | None
    penalty: int
    others: tuple[Holder, ...]  # in the order of play, from the next
    cards: tuple[Card, ...]  # in the order of their buttons
    playable: tuple[Card, ...]


class ChampionPicture(Struct, frozen=True, tag="champion"):
    language: str
    name: str  # plain text, as are the title, the date and the runners-up
    title: str  # the group's
    players: int  # who took part
    date: str
    runners_up: tuple[str, ...] = ()  # up to three


class Step(Struct, frozen=True):
    name: str  # plain text
    place: int  # from 1; equals share one
    wins: int


class PodiumPicture(Struct, frozen=True, tag="podium"):
    """A group's week."""

    language: str
    title: str  # the group's, as plain text
    date: str
    steps: tuple[Step, ...]  # up to three, the best first


class CoverPicture(Struct, frozen=True, tag="cover"):
    """It shows no game, so it is never out of date."""

    language: str = DEFAULT


Picture = (
    CoverPicture
    | PodiumPicture
    | TablePicture
    | ResultPicture
    | TopCardPicture
    | HandPicture
    | ChampionPicture
)
