"""The one way in which a cup changes."""

from copy import deepcopy
from random import Random

from core.cup import entrants, rounds
from core.cup.state import Cup
from core.cup.transition import (
    BringForward,
    CupCommand,
    CupTransition,
    ExtendRound,
    RecordTable,
    SetHour,
    SetWeekly,
)
from core.cup.view import view
from core.table.absence import Rename
from core.table.clock import RECHECK_AFTER, Tick
from core.table.denials import Denial, Denied
from core.table.endings import Close, End
from core.table.events import Opened, TableEvent, TimerSet, ViewsChanged
from core.table.lobby import Configure, Deal, Open
from core.table.removal import Remove
from core.table.seating import Join, Leave, LoseReach
from core.table.transition import Command


def apply(cup: Cup, command: Command | CupCommand, now: float, random: Random) -> list[TableEvent]:
    """Change the cup in place. If this raises `Denied` or `Refused`, nothing has changed."""
    tx, before = CupTransition(cup, now, random), deepcopy(cup)
    _run(tx, command)
    concerned = dict.fromkeys([*before.entrants, *cup.entrants])
    people = [id for id in concerned if view(cup, id) != view(before, id)]
    if (onlookers := view(cup) != view(before)) or people:
        tx.emit(ViewsChanged(people, onlookers, actor=None))
    if not cup.closed:
        not_before = now + RECHECK_AFTER if isinstance(command, Tick) and command.in_outage else 0
        tx.emit(TimerSet(max(rounds.next_tick(cup, now), not_before)))
    return tx.events


def _run(tx: CupTransition, command: Command | CupCommand) -> None:
    match command:
        case Open():
            tx.emit(Opened())
        case Join(person, name):
            entrants.join(tx, person, name)
        case Leave(person):
            entrants.leave(tx, person)
        case LoseReach(person):
            entrants.lose_reach(tx, person)
        case Rename(person, name):
            entrants.rename(tx.cup, person, name)
        case Remove():
            entrants.remove(tx, command)
        case SetHour():
            rounds.set_hour(tx, command)
        case BringForward():
            rounds.bring_forward(tx.cup, command)
        case SetWeekly():
            rounds.set_weekly(tx.cup, command)
        case Configure():
            rounds.configure(tx.cup, command)
        case Deal():
            rounds.start(tx, command)
        case Tick(in_outage=in_outage):
            if not in_outage:
                rounds.tick(tx)
        case RecordTable():
            rounds.record(tx, command)
        case ExtendRound(until):
            tx.cup.due_at = max(tx.cup.due_at, until)
        case End():
            rounds.end(tx, command)
        case Close(why):
            rounds.stop(tx, why)
        case _:
            raise Denied(Denial.UNKNOWN_COMMAND)
