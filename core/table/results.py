"""What everyone may know of a hand or a match that has ended. The table can move on, and these stay true."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct

from core.cards import Card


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
    stood_in: bool
    cards: list[Card]
    points: int
    place: int | None = None  # None in teams
    last: bool = False


class HandResult(Struct, frozen=True):
    winners: list[int]  # one player, or a team
    points: int
    top: Card
    walkover: bool
    uneven_teams: bool  # which is why the match ends short of its target
    holdings: list[Holding]
    tallies: dict[int, Tally]
    standings: Standings
    contested: bool  # people played against each other, so it counts on the group's leaderboard
    by_kick: bool = False  # a kick, and not a leaver, made it a walkover


def ranks(merits: Mapping[int, Any]) -> dict[int, int]:
    """From 1 for the greatest. Equals share a rank."""
    return {id: 1 + sum(other > merit for other in merits.values()) for id, merit in merits.items()}
