"""A cup: one sign-up, rounds of tables that play at once, and a final. Its functions change it in place."""

import math
from enum import StrEnum, auto
from random import Random

from msgspec import Struct, structs

from core.match import ONE_HAND
from core.rules import Reason, Refused, Rule
from core.table.denials import Denial, Denied
from core.table.state import CupPlace, Options

MOST_ENTRANTS, FEWEST_ENTRANTS, TABLE_SIZE = 60, 2, 6
ROUND_LASTS, BREAK_LASTS, SIGN_UP_LASTS = 20 * 60, 30, 60 * 60
_STALLED_AFTER = 10 * 60
_LONGEST_TURN = 60


class Stage(StrEnum):
    SIGN_UP = auto()
    ROUND = auto()
    BREAK = auto()
    OVER = auto()


class CupTable(Struct, omit_defaults=True):
    game: str
    players: list[int]  # once it has ended, the best first
    through: list[int] | None = None  # None while it plays


class Cup(Struct, omit_defaults=True):
    id: str
    host: int
    options: Options
    title: str
    names: dict[int, str]  # of the host, and of all who have signed up
    due_at: float  # when the sign-up lapses or a set hour comes, a round's time is up, or a break ends
    entrants: list[int] = []  # who are still in
    started_with: int = 0
    stage: Stage = Stage.SIGN_UP
    is_scheduled: bool = False
    rounds: list[list[CupTable]] = []
    champion: int | None = None

    @property
    def tables(self) -> list[CupTable]:
        """Of the present round, or the last."""
        return self.rounds[-1] if self.rounds else []

    @property
    def is_at_final(self) -> bool:
        return len(self.tables) == 1

    @property
    def holds_the_group(self) -> bool:
        """One that is set for later leaves room for other tables."""
        return self.stage is not Stage.OVER and not (self.stage is Stage.SIGN_UP and self.is_scheduled)

    def has_stalled(self, now: float) -> bool:
        """Nobody has signed up, or started it, for a while."""
        is_waiting = self.stage is Stage.SIGN_UP and not self.is_scheduled
        return is_waiting and now - (self.due_at - SIGN_UP_LASTS) >= _STALLED_AFTER

    def is_replaceable(self, now: float) -> bool:
        return self.has_stalled(now) and len(self.entrants) < FEWEST_ENTRANTS

    def is_run_by(self, person: int) -> bool:
        """Whether they may start it and end it, as an admin may. One set for an hour is the admins'."""
        return person == self.host and not self.is_scheduled

    def may_start(self, person: int, now: float) -> bool:
        return self.is_run_by(person) or (person in self.entrants and self.has_stalled(now))

    def has_played(self, person: int) -> bool:
        return any(person in table.players for tables in self.rounds[:1] for table in tables)

    def round_is_due(self, now: float) -> bool:
        is_set = self.stage is Stage.BREAK or (self.stage is Stage.SIGN_UP and self.is_scheduled)
        return is_set and self.due_at <= now

    def has_lapsed(self, now: float) -> bool:
        return self.stage is Stage.SIGN_UP and not self.is_scheduled and self.due_at <= now

    def table_of(self, person: int) -> CupTable | None:
        return next((table for table in self.tables if person in table.players), None)


def new(id: str, host: int, name: str, title: str, chosen: Options, now: float) -> Cup:
    """Its tables play one hand for places, by the group's other rules, and always against a timer."""
    options = chosen.with_rule(Rule.TEAMS, False).with_rule(Rule.PLAY_ON, True)
    options = structs.replace(
        options, target=ONE_HAND, timer=min(chosen.timer or _LONGEST_TURN, _LONGEST_TURN)
    )
    return Cup(id, host, options, title, {host: name}, now + SIGN_UP_LASTS)


def sizes(people: int) -> list[int]:
    """The fewest tables, as even as can be."""
    count = math.ceil(people / TABLE_SIZE)
    return [people // count + (number < people % count) for number in range(count)]


def qualifiers(tables: int) -> int:
    return 2 if tables in (2, 3) else 1


def require_sign_up(cup: Cup) -> None:
    if cup.stage is not Stage.SIGN_UP:
        raise Denied(Denial.CLOSED if cup.stage is Stage.OVER else Denial.CUP_HAS_BEGUN)


def require_entrants(cup: Cup) -> None:
    if len(cup.entrants) < FEWEST_ENTRANTS:
        raise Refused(Reason.TOO_FEW)


def require_room(cup: Cup) -> None:
    require_sign_up(cup)
    if len(cup.entrants) >= MOST_ENTRANTS:
        raise Denied(Denial.CUP_FULL)


def sign_up(cup: Cup, person: int, name: str, now: float) -> None:
    require_room(cup)
    cup.entrants.append(person)
    cup.names[person] = name
    if not cup.is_scheduled:
        cup.due_at = now + SIGN_UP_LASTS


def withdraw(cup: Cup, person: int) -> None:
    cup.entrants = [id for id in cup.entrants if id != person]
    if cup.stage is Stage.SIGN_UP and person != cup.host:
        cup.names.pop(person, None)


def set_hour(cup: Cup, at: float) -> None:
    require_sign_up(cup)
    cup.due_at, cup.is_scheduled = at, True


def pass_on_hosting(cup: Cup) -> bool:
    """False if nobody is left to take it."""
    cup.host = next(iter(cup.entrants), cup.host)
    return bool(cup.entrants)


def erase_name(cup: Cup, person: int) -> None:
    if person in cup.names:
        cup.names[person] = ""


def draw_round(cup: Cup, now: float, random: Random) -> list[tuple[CupTable, CupPlace]]:
    """The tables to open."""
    waiting, number = random.sample(cup.entrants, len(cup.entrants)), len(cup.rounds) + 1
    tables = [
        CupTable(f"{cup.id.lower()}{number}{index}", [waiting.pop() for _ in range(size)])
        for index, size in enumerate(sizes(len(cup.entrants)))
    ]
    cup.rounds.append(tables)
    cup.stage, cup.due_at = Stage.ROUND, now + ROUND_LASTS
    cup.started_with = cup.started_with or len(cup.entrants)
    ends_at, places = None if cup.is_at_final else cup.due_at, qualifiers(len(tables))
    return [
        (table, CupPlace(cup.id, number, index + 1, places, ends_at)) for index, table in enumerate(tables)
    ]


def record(cup: Cup, table: CupTable, ranking: list[int], through: list[int], now: float) -> None:
    table.players = ranking + [id for id in table.players if id not in ranking]
    table.through = [id for id in through if id in cup.entrants]
    cup.entrants = [id for id in cup.entrants if id in table.through or id not in table.players]
    if all(other.through is not None for other in cup.tables):
        cup.stage, cup.due_at = Stage.BREAK, now + BREAK_LASTS
        if len(cup.entrants) < FEWEST_ENTRANTS:
            finish(cup)


def stop(cup: Cup) -> None:
    cup.stage = Stage.OVER


def finish(cup: Cup) -> None:
    """Whoever is left, if they have played for it, is the champion."""
    cup.stage = Stage.OVER
    cup.champion = cup.entrants[0] if cup.rounds and len(cup.entrants) == 1 else None
