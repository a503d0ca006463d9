"""What a command to a cup works with, and the commands and events that only a cup has."""

from dataclasses import dataclass, field
from random import Random

from core.cup.state import Cup, CupTable
from core.table.events import TableEvent
from core.table.rights import Actor
from core.table.state import CupOutcome, CupPlace


@dataclass
class CupTransition:
    """One command's change to one cup."""

    cup: Cup
    now: float
    random: Random
    events: list[TableEvent] = field(default_factory=list)

    def emit(self, event: TableEvent) -> None:
        self.events.append(event)


@dataclass(frozen=True)
class SetHour:
    actor: Actor
    at: float
    wall_time: float  # the same moment by the clock on the wall


@dataclass(frozen=True)
class BringForward:
    """A cup that was opened for later, and has no hour yet, is for now after all."""

    actor: Actor


@dataclass(frozen=True)
class SetWeekly:
    actor: Actor
    repeats: bool


@dataclass(frozen=True)
class RecordTable:
    """One of its tables has ended. One whose game was lost has no outcome."""

    game: str
    outcome: CupOutcome | None


@dataclass(frozen=True)
class ExtendRound:
    """An outage has given a table more time."""

    until: float


CupCommand = SetHour | BringForward | SetWeekly | RecordTable | ExtendRound


class StartsSoon(TableEvent, frozen=True):
    pass


class HourSet(TableEvent, frozen=True):
    by: int


class HourMissed(TableEvent, frozen=True):
    """The bot was down at the hour that was set, so the cup is back at its sign-up."""


class RoundDrawn(TableEvent, frozen=True):
    places: dict[str, CupPlace]  # of the tables to open, by game


class TableRecorded(TableEvent, frozen=True):
    table: CupTable
