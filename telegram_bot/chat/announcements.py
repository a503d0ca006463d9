"""One-off news of a game, as data. It waits in a job, and gets its words when it is delivered."""

from msgspec import Struct

from core.table.results import Closing, HandResult, Signature


class _News(Struct, frozen=True):
    pass


class Result(_News, frozen=True, tag="result"):
    hand: HandResult
    streaks: dict[int, int]
    badges: dict[int, list[str]]


class Stopped(_News, frozen=True, tag="stopped"):
    closing: Closing
    step: int


class Fingerprint(_News, frozen=True, tag="fingerprint"):
    number: int  # of the hand


class Removed(_News, frozen=True, tag="removed"):
    player: int
    name: str
    by: Signature


class OutOfReach(_News, frozen=True, tag="out-of-reach"):
    person: int
    name: str  # They may have no seat any more.
    dealt: bool


class YouWereKicked(_News, frozen=True, tag="kicked"):
    by: Signature


class GroupIsMuted(_News, frozen=True, tag="muted"):
    pass


class Invitation(_News, frozen=True, tag="invitation"):
    """Only release 1.1.0 stored these. An invitation is now a live message, and is worded from one."""

    language: str | None
    why: str  # "once" or "always", by their wish; "rematch"; or "regular"
    group: int


class Badges(_News, frozen=True, tag="badges"):
    """Earned at a cup's table, which has no result of its own."""

    badges: list[str]


class AsksForVotes(_News, frozen=True, tag="votes"):
    """Only release 1.1.0 wrote these. A vote is now a live message."""

    person: int
    missing: int
    to_resume: bool


class DailyEnded(_News, frozen=True, tag="daily"):
    is_reminded: bool


class CupStartsSoon(_News, frozen=True, tag="cup-soon"):
    pass


class CupHourChanged(_News, frozen=True, tag="cup-hour"):
    """An admin has set it, or the bot was down when it came."""

    was_missed: bool


class CupIsComing(_News, frozen=True, tag="cup-coming"):
    """For a table that will have to make way."""


class CupTableResult(_News, frozen=True, tag="cup-table"):
    game: str


class CupEnded(_News, frozen=True, tag="cup-ended"):
    pass


Announcement = (
    Result
    | Stopped
    | Fingerprint
    | Removed
    | OutOfReach
    | YouWereKicked
    | GroupIsMuted
    | Invitation
    | Badges
    | AsksForVotes
    | DailyEnded
    | CupStartsSoon
    | CupHourChanged
    | CupIsComing
    | CupTableResult
    | CupEnded
)
