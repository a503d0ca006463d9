"""A cup's start, its rounds and its end."""

from msgspec import structs

from core.cup.state import (
    BREAK_LASTS,
    FEWEST_ENTRANTS,
    ROUND_LASTS,
    Cup,
    CupTable,
    Stage,
    Weekly,
    fit_for_a_cup,
    next_hour,
    qualifiers,
    sizes,
)
from core.cup.transition import (
    BringForward,
    CupTransition,
    HourMissed,
    HourSet,
    RecordTable,
    RoundDrawn,
    SetHour,
    SetWeekly,
    StartsSoon,
    TableRecorded,
)
from core.rules import Reason, Refused
from core.table import rights
from core.table.denials import Denial, Denied
from core.table.endings import End
from core.table.events import Closed
from core.table.lobby import Configure, Deal
from core.table.results import Ending
from core.table.rights import Actor
from core.table.state import CupOutcome, CupPlace

RING_BEFORE = 10 * 60
LATEST_START = 15 * 60  # after the hour that was set
_MISSED_SIGN_UP_LASTS = 7 * 24 * 60 * 60
_LOOK_EVERY = 60  # during a round, for a table whose game has been lost


def require_open(cup: Cup) -> None:
    if cup.closed:
        raise Denied(Denial.CLOSED)


def require_sign_up(cup: Cup) -> None:
    require_open(cup)
    if cup.stage is not Stage.SIGN_UP:
        raise Denied(Denial.CUP_HAS_BEGUN)


def require_may_set_hour(cup: Cup, actor: Actor) -> None:
    require_sign_up(cup)
    rights.require_admin(actor)


def set_hour(tx: CupTransition, command: SetHour) -> None:
    require_may_set_hour(cup := tx.cup, command.actor)
    if command.wall_time != cup.set_for:
        cup.due_at, cup.set_for, cup.has_rung, cup.is_for_later = command.at, command.wall_time, False, False
        cup.weekly = cup.weekly and Weekly(cup.set_for)
        tx.emit(HourSet(command.actor.id))


def bring_forward(cup: Cup, command: BringForward) -> None:
    require_may_set_hour(cup, command.actor)
    if not cup.is_for_later:
        raise Denied(Denial.STALE_STEP)
    cup.is_for_later = False


def set_weekly(cup: Cup, command: SetWeekly) -> None:
    require_may_set_hour(cup, command.actor)
    if not cup.set_for:
        raise Denied(Denial.STALE_STEP)
    cup.weekly = (cup.weekly or Weekly(cup.set_for)) if command.repeats else None


def configure(cup: Cup, command: Configure) -> None:
    require_sign_up(cup)
    rights.require_may_set_up(command.actor, cup.run_by, command.locked)
    cup.options = fit_for_a_cup(command.options)


def start(tx: CupTransition, command: Deal) -> None:
    """By its host, by an admin or, once the sign-up has stalled, by any entrant."""
    require_open(cup := tx.cup)
    if cup.rounds:
        raise Denied(Denial.ALREADY_DEALT)
    actor = command.actor
    if not (actor.id in cup.entrants and cup.has_stalled(tx.now)):
        rights.require_host_or_admin(actor, None if command.early else cup.run_by)
    if len(cup.entrants) < FEWEST_ENTRANTS:
        raise Refused(Reason.TOO_FEW)
    if cup.set_for and not command.early:
        raise Denied(Denial.CUP_NOT_DUE)
    _draw_round(tx)


def end(tx: CupTransition, command: End) -> None:
    require_open(cup := tx.cup)
    rights.require_host_or_admin(command.actor, cup.run_by)
    if command.why is Ending.ENDED:
        cup.stopped_by, cup.names[command.actor.id] = command.actor.id, command.actor.name
    stop(tx, command.why)


def stop(tx: CupTransition, why: Ending) -> None:
    require_open(cup := tx.cup)
    cup.stage, cup.ending = Stage.OVER, why
    tx.emit(Closed(why))


def tick(tx: CupTransition) -> None:
    """Do what is due between rounds. During one, the tables keep the time."""
    cup = tx.cup
    if cup.stage in (Stage.ROUND, Stage.OVER) or tx.now < next_tick(cup, tx.now):
        return
    is_missed = cup.awaits_its_hour and tx.now > cup.due_at + LATEST_START
    if is_missed and cup.weekly:
        later = next_hour(cup.weekly, cup.set_for + tx.now - cup.due_at) - cup.set_for
        cup.set_for, cup.due_at, cup.has_rung = cup.set_for + later, cup.due_at + later, False
        tx.emit(HourMissed())
    elif is_missed:
        cup.set_for, cup.is_for_later, cup.due_at = 0, True, tx.now + _MISSED_SIGN_UP_LASTS
        tx.emit(HourMissed())
    elif tx.now < cup.due_at:
        cup.has_rung = True
        tx.emit(StartsSoon())
    elif cup.stage is Stage.SIGN_UP and not cup.set_for:
        stop(tx, Ending.IDLE)
    elif len(cup.entrants) < FEWEST_ENTRANTS:
        _finish(tx, otherwise=Ending.DESERTED)
    else:
        _draw_round(tx)


def next_tick(cup: Cup, now: float) -> float:
    if cup.stage is Stage.ROUND:
        return now + _LOOK_EVERY
    return cup.due_at - RING_BEFORE if cup.awaits_its_hour and not cup.has_rung else cup.due_at


def record(tx: CupTransition, command: RecordTable) -> None:
    cup, outcome = tx.cup, command.outcome or CupOutcome(ranking=[], through=[])
    table = next((table for table in cup.tables if table.game == command.game), None)
    if not table or table.through is not None or cup.closed:
        return
    players = (*outcome.ranking, *(id for id in table.players if id not in outcome.ranking))
    through = tuple(id for id in outcome.through if id in cup.entrants)
    ended = cup.tables[cup.tables.index(table)] = structs.replace(
        table, players=players, through=through, outcome=command.outcome
    )
    cup.played += [id for id in outcome.played if id not in cup.played]
    cup.entrants = [id for id in cup.entrants if id in through or id not in players]
    tx.emit(TableRecorded(ended))
    if all(other.through is not None for other in cup.tables):
        cup.stage, cup.due_at = Stage.BREAK, tx.now + BREAK_LASTS
        if len(cup.entrants) < FEWEST_ENTRANTS:
            _finish(tx, otherwise=Ending.UNATTENDED)


def _draw_round(tx: CupTransition) -> None:
    cup = tx.cup
    waiting, number = tx.random.sample(cup.entrants, len(cup.entrants)), len(cup.rounds) + 1
    tables = [
        CupTable(f"{cup.id}{number}{index}", tuple(waiting.pop() for _ in range(size)))
        for index, size in enumerate(sizes(len(cup.entrants)))
    ]
    cup.rounds.append(tables)
    cup.stage, cup.due_at = Stage.ROUND, tx.now + ROUND_LASTS
    cup.started_with = cup.started_with or len(cup.entrants)
    ends_at = None if cup.is_at_final else cup.due_at
    places = {
        table.game: CupPlace(cup.id, number, table_number, qualifiers(len(tables)), ends_at)
        for table_number, table in enumerate(tables, 1)
    }
    tx.emit(RoundDrawn(places))


def _finish(tx: CupTransition, otherwise: Ending) -> None:
    """Whoever is left, if they have played a card, is the champion."""
    cup = tx.cup
    cup.champion = cup.entrants[0] if len(cup.entrants) == 1 and cup.entrants[0] in cup.played else None
    stop(tx, otherwise if cup.champion is None else Ending.WON)
