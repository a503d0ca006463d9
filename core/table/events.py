"""What has happened at a table or in a cup, for the program. `core.events` are what the players hear."""

from msgspec import Struct

from core.actions import Action
from core.cards import Card
from core.match import Match
from core.table.results import Ending, HandResult, Signature, Tally


class TableEvent(Struct, frozen=True):
    pass


class Opened(TableEvent, frozen=True):
    last_players: tuple[int, ...] = ()  # the people of the game that this is a rematch of


class Seated(TableEvent, frozen=True):
    person: int


class Unseated(TableEvent, frozen=True):
    person: int
    out_of_reach: bool = False


class Kicked(TableEvent, frozen=True):
    player: int
    name: str  # since a lobby keeps nothing of those who have left it
    by: Signature
    can_be_told: bool


class WentOutOfReach(TableEvent, frozen=True):
    person: int
    name: str


class StoodIn(TableEvent, frozen=True):
    person: int


class Dealt(TableEvent, frozen=True):
    number: int


class TurnBegan(TableEvent, frozen=True):
    absent: bool  # the person on turn hasn't been seen lately


class Moved(TableEvent, frozen=True):
    player: int
    action: Action
    drawn: list[Card]  # for that player's eyes alone
    quick: bool  # so the next move may well follow at once


class CatchKept(TableEvent, frozen=True):
    person: int


class MoveHeld(TableEvent, frozen=True):
    person: int


class MoveDropped(TableEvent, frozen=True):
    """The catch that came before it has made it impossible."""

    person: int


class CaughtWrongly(TableEvent, frozen=True):
    person: int


class Reminded(TableEvent, frozen=True):
    person: int
    publicly: bool


class Credit(Struct, frozen=True):
    """What a hand adds to one person's figures."""

    person: int
    name: str
    won: bool
    points: int
    tally: Tally
    times_exposed: int = 0  # as a bluffer
    last_card: Card | None = None  # if they won with it


class Forfeited(TableEvent, frozen=True):
    credit: Credit
    contested: bool


class HandWon(TableEvent, frozen=True):
    result: HandResult
    credits: list[Credit]


class CupTableEnded(TableEvent, frozen=True):
    result: HandResult
    credits: list[Credit]


class Voted(TableEvent, frozen=True):
    """For a pause, or for its end."""

    person: int
    missing: int


class Paused(TableEvent, frozen=True):
    pass


class Resumed(TableEvent, frozen=True):
    pass


class SeedRevealed(TableEvent, frozen=True):
    """The hand is over, won or not, so its record may be given out."""

    match: Match


class Closed(TableEvent, frozen=True):
    why: Ending


class ViewsChanged(TableEvent, frozen=True):
    people: list[int]
    onlookers: bool
    actor: int | None  # the person whose command it was


class TimerSet(TableEvent, frozen=True):
    """The table needs a `Tick` no later than this. One that comes early only sets the next."""

    at: float
