"""One-off news of a game, as data. It waits in a job, and gets its words when it is delivered."""

from msgspec import Struct

from core.table.results import Ending, HandResult, Standings


class _News(Struct, frozen=True):
    pass


class Result(_News, frozen=True, tag="result"):
    hand: HandResult
    streaks: dict[int, int]


class Stopped(_News, frozen=True, tag="stopped"):
    why: Ending
    by: str
    step: int
    standings: Standings | None


class Fingerprint(_News, frozen=True, tag="fingerprint"):
    number: int  # of the hand


class Removed(_News, frozen=True, tag="removed"):
    player: int
    name: str
    by: tuple[int, str]


class OutOfReach(_News, frozen=True, tag="out-of-reach"):
    person: int
    name: str  # They may have no seat any more.
    dealt: bool


class YouWereKicked(_News, frozen=True, tag="kicked"):
    by: tuple[int, str]


class GroupIsMuted(_News, frozen=True, tag="muted"):
    pass


class Invitation(_News, frozen=True, tag="invitation"):
    language: str | None
    link: str


Announcement = (
    Result | Stopped | Fingerprint | Removed | OutOfReach | YouWereKicked | GroupIsMuted | Invitation
)
