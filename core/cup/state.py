"""Everything about one cup. Commands change it in place."""

import math
from enum import StrEnum, auto

from msgspec import Struct, structs

from core.match import ONE_HAND
from core.rules import Rule
from core.table.results import Ending
from core.table.state import CupOutcome, Options

MOST_ENTRANTS, FEWEST_ENTRANTS, TABLE_SIZE = 60, 2, 6
ROUND_LASTS, BREAK_LASTS, SIGN_UP_LASTS = 20 * 60, 30, 60 * 60
_STALLED_AFTER = 10 * 60
LONGEST_TURN = 60
WEEK = 7 * 24 * 60 * 60
_MOST_EMPTY_WEEKS = 2
_RAN_ITS_COURSE = (Ending.WON, Ending.UNATTENDED, Ending.DESERTED, Ending.IDLE)


class Stage(StrEnum):
    SIGN_UP = auto()
    ROUND = auto()
    BREAK = auto()
    OVER = auto()


class CupTable(Struct, frozen=True, omit_defaults=True):
    game: str
    players: tuple[int, ...]  # once it has ended, the best first
    through: tuple[int, ...] | None = None  # None while it plays
    outcome: CupOutcome | None = None  # as the table reported it


class Weekly(Struct, frozen=True, array_like=True):
    """How a cup repeats."""

    hour: float  # any one of its hours, by the clock on the wall
    empty_weeks: int = 0  # in a row before this one, in which too few came to play


class Cup(Struct, omit_defaults=True):
    id: str
    host: int | None  # None if they were removed while nobody could take over
    options: Options
    title: str
    names: dict[int, str]  # of the host, of all who have signed up, and of whoever stopped it
    due_at: float  # when the sign-up lapses or a set hour comes, a round's time is up, or a break ends
    entrants: list[int] = []  # who are still in
    started_with: int = 0
    stage: Stage = Stage.SIGN_UP
    set_for: float = 0  # the hour that an admin has set, by the clock on the wall
    is_for_later: bool = False  # it has no hour, and yet leaves the group to other tables
    has_rung: bool = False  # the entrants have been told that this hour is near
    rounds: list[list[CupTable]] = []
    played: list[int] = []  # who have played a card themselves
    champion: int | None = None
    ending: Ending | None = None
    stopped_by: int | None = None
    weekly: Weekly | None = None

    @property
    def closed(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def tables(self) -> list[CupTable]:
        """Of the present round, or the last."""
        return self.rounds[-1] if self.rounds else []

    @property
    def is_at_final(self) -> bool:
        return len(self.tables) == 1

    @property
    def awaits_its_hour(self) -> bool:
        return self.stage is Stage.SIGN_UP and bool(self.set_for)

    @property
    def holds_the_group(self) -> bool:
        """One that is set for later leaves room for other tables."""
        return not self.closed and not (self.stage is Stage.SIGN_UP and (self.set_for or self.is_for_later))

    @property
    def run_by(self) -> int | None:
        """Who may start and end it, besides the admins. Once it has an hour or has begun, it is theirs."""
        return None if self.set_for or self.rounds else self.host

    @property
    def had_company(self) -> bool:
        return bool(self.rounds or set(self.entrants) - {self.host})

    @property
    def next_week(self) -> Weekly | None:
        """For the cup that follows one that is over. None follows a cup that someone has stopped."""
        if not self.weekly or self.ending not in _RAN_ITS_COURSE:
            return None
        empty_weeks = 0 if self.rounds else self.weekly.empty_weeks + 1
        return Weekly(self.weekly.hour, empty_weeks) if empty_weeks < _MOST_EMPTY_WEEKS else None

    def has_stalled(self, now: float) -> bool:
        """Nobody has signed up, or started it, for a while."""
        last_sign_up = self.due_at - SIGN_UP_LASTS
        return self.stage is Stage.SIGN_UP and self.holds_the_group and now - last_sign_up >= _STALLED_AFTER

    def is_replaceable(self, now: float) -> bool:
        return self.has_stalled(now) and len(self.entrants) < FEWEST_ENTRANTS

    def table_of(self, person: int) -> CupTable | None:
        return next((table for table in self.tables if person in table.players), None)


def new(id: str, host: int, name: str, title: str, chosen: Options, now: float) -> Cup:
    return Cup(id, host, fit_for_a_cup(chosen), title, {host: name}, now + SIGN_UP_LASTS)


def following(last: Cup, weekly: Weekly, id: str, now: float, wall_time: float) -> Cup:
    """Its hour is at least a day away, since the last cup may have been started early."""
    hour = next_hour(weekly, wall_time + WEEK / 7)
    names = {id: name for id, name in last.names.items() if id == last.host}
    return Cup(
        id, last.host, last.options, last.title, names, now + hour - wall_time, set_for=hour, weekly=weekly
    )


def next_hour(weekly: Weekly, after: float) -> float:
    return weekly.hour + WEEK * max(0, math.ceil((after - weekly.hour) / WEEK))


def fit_for_a_cup(chosen: Options) -> Options:
    """Its tables play one hand for places, by the other chosen rules, and always against a timer."""
    options = chosen.with_rule(Rule.TEAMS, False).with_rule(Rule.PLAY_ON, True)
    return structs.replace(options, target=ONE_HAND, timer=min(chosen.timer or LONGEST_TURN, LONGEST_TURN))


def sizes(people: int) -> list[int]:
    """The fewest tables, as even as can be."""
    count = math.ceil(people / TABLE_SIZE)
    return [len(range(number, people, count)) for number in range(count)]


def qualifiers(tables: int) -> int:
    return 2 if tables in (2, 3) else 1
