"""What everyone may know of a hand or a match that has ended. The table can move on, and these stay true."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from core.cards import Card

ANONYMOUS = 0  # in place of the id of an admin who hides theirs


class Signature(NamedTuple):
    """Who did something."""

    id: int = ANONYMOUS
    name: str = ""


NOBODY = Signature()


class Ending(StrEnum):
    """Why a table closed."""

    WON = "won"
    ENDED = "ended"  # by someone whom we can name
    ENDED_BY_ADMIN = "ended-by-admin"
    EMPTY = "empty"  # the host left a lobby with nobody else in it
    DESERTED = "deserted"  # too few are left for another hand
    UNEVEN = "uneven"  # someone's leaving has made the teams so
    UNATTENDED = "unattended"  # only computers and stand-ins are left
    CUP_TABLE = "cup-table"  # its qualifiers are known
    CUP_STOPPED = "cup-stopped"
    BY_THE_BOTS_HOST = "by-the-bots-host"
    EXPIRED = "expired"  # paused, and never resumed
    IDLE = "idle"
    REPLACED = "replaced"  # by a newer table
    NO_ROOM = "no-room"  # it would have paused, but its group has too many paused tables
    REMOVED = "removed"  # the place where it stood is gone
    FORGOTTEN = "forgotten"  # its only person had their data erased


class Tally(Struct, frozen=True, omit_defaults=True, array_like=True):
    """What a player has done in the present hand."""

    bluffs: int = 0
    exposed: tuple[int, ...] = ()  # the players whose bluffs they challenged
    catches: int = 0
    most_cards: int = 0
    turns: int = 0
    cards: int = 0  # that they played themselves


class Standings(Struct, frozen=True):
    number: int  # of the hand
    step: int
    target: int
    over: bool
    scores: dict[int, int]  # in the match, of everyone who is still in it
    evening: dict[int, int]  # of those and of whoever sits this one out
    leaders: list[int]


class Holding(Struct, frozen=True):
    """What one player was left with."""

    player: int
    seat: int
    team: int | None
    stood_in: bool  # a computer finished the hand for this person
    cards: list[Card]
    points: int  # what those cards are worth
    place: int | None = None  # None in teams
    last: bool = False
    earned: int = 0


class Counts(StrEnum):
    """What a hand counts for or, in the last three, why it counts for nobody who stayed."""

    FULLY = auto()  # people played against each other, so it is on the group's leaderboard too
    AGAINST_COMPUTERS = auto()  # for each person's own figures alone
    TOO_EARLY = auto()  # the opponents left before everyone had had three turns
    KICK = auto()
    PAUSE = auto()  # the last opponent left during a pause that they hadn't asked for

    @property
    def is_void(self) -> bool:
        return self not in (Counts.FULLY, Counts.AGAINST_COMPUTERS)


class HandResult(Struct, frozen=True, omit_defaults=True):
    """A hand's one outcome. Its text, its picture, the page and all scores read this."""

    winners: list[int]  # a player, a team, or a cup table's qualifiers; none if nobody earned the win
    points: int  # that the win earned
    top: Card
    walkover: bool
    uneven_teams: bool  # which is why the match ends short of its target
    holdings: list[Holding]  # of all who stayed to the end, or had gone out before they left
    tallies: dict[int, Tally]
    standings: Standings
    counts: Counts
    quitters: tuple[int, ...] = ()  # who lost the hand by leaving it
    stand_in_winners: tuple[int, ...] = ()  # people whose seat won while a computer played it
    by_lot: bool = False  # a tie for the last place that goes through in a cup was drawn


class Closing(Struct, frozen=True, omit_defaults=True):
    why: Ending
    by: Signature = NOBODY
    standings: Standings | None = None  # None for a lobby
    in_mid_hand: bool = False
    losers: tuple[int, ...] = ()  # who lost that hand by ending it, or by walking away from it


def ranks(merits: Mapping[int, Any]) -> dict[int, int]:
    """From 1 for the greatest. Equals share a rank."""
    return {id: 1 + sum(other > merit for other in merits.values()) for id, merit in merits.items()}
