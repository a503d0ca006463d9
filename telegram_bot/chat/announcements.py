"""One-off news of a game, as data. It waits in a job, and gets its words when it is delivered."""

from typing import ClassVar

from msgspec import Struct

from core.table.results import Ending, HandResult, Standings


class _News(Struct, frozen=True):
    LASTS: ClassVar[int] = 0  # seconds until the message is deleted; 0 for good


class Result(_News, frozen=True, tag="result"):
    hand: HandResult
    streaks: dict[int, int]


class Stopped(_News, frozen=True, tag="stopped"):
    why: Ending
    by: str
    step: int
    standings: Standings | None


class Mention(_News, frozen=True, tag="mention"):
    LASTS = 60

    person: int


class OutOfReach(_News, frozen=True, tag="out-of-reach"):
    person: int
    name: str  # They may have no seat any more.
    dealt: bool


class YouWereKicked(_News, frozen=True, tag="kicked"):
    pass


class GroupIsMuted(_News, frozen=True, tag="muted"):
    pass


class Invitation(_News, frozen=True, tag="invitation"):
    language: str | None
    link: str


Announcement = Result | Stopped | Mention | OutOfReach | YouWereKicked | GroupIsMuted | Invitation
