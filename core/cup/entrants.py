"""Signing up for a cup, and dropping out of it."""

from msgspec import structs

from core.cup import rounds
from core.cup.state import MOST_ENTRANTS, SIGN_UP_LASTS, Cup, Stage
from core.cup.transition import CupTransition
from core.table.denials import Denial, Denied
from core.table.events import Kicked, Seated, Unseated, WentOutOfReach
from core.table.removal import Removal, Remove
from core.table.results import Ending


def require_room(cup: Cup) -> None:
    rounds.require_sign_up(cup)
    if len(cup.entrants) >= MOST_ENTRANTS:
        raise Denied(Denial.CUP_FULL)


def join(tx: CupTransition, person: int, name: str) -> None:
    if person in (cup := tx.cup).entrants:
        return
    require_room(cup)
    cup.entrants.append(person)
    cup.names[person] = name
    if not cup.set_for:
        cup.due_at = max(cup.due_at, tx.now + SIGN_UP_LASTS)
    tx.emit(Seated(person))


def leave(tx: CupTransition, person: int) -> None:
    rounds.require_open(tx.cup)
    if person not in tx.cup.entrants:
        raise Denied(Denial.NOT_IN_CUP)
    _withdraw(tx, person)


def lose_reach(tx: CupTransition, person: int) -> None:
    """Nobody is dealt cards that they can't receive. Once the cup has begun, a computer stands in instead."""
    cup = tx.cup
    if cup.stage is Stage.SIGN_UP and person in cup.entrants:
        tx.emit(WentOutOfReach(person, cup.names[person]))
        _withdraw(tx, person)


def rename(cup: Cup, person: int, name: str) -> None:
    if person in cup.names:
        cup.names[person] = name


def remove(tx: CupTransition, removal: Remove) -> None:
    cup, person = tx.cup, removal.person
    if person in cup.entrants and not cup.closed:
        if removal.reason is not Removal.FORGOTTEN:
            tx.emit(Kicked(person, cup.names[person], removal.by, can_be_told=True))
        _withdraw(tx, person)
    if person == cup.host:
        cup.host = next((id for id in cup.entrants if id != person), None)
        if cup.host is None and not cup.closed and not cup.awaits_its_hour:
            rounds.stop(tx, Ending.DESERTED)
    if removal.reason is Removal.FORGOTTEN:
        _erase(cup, person)


def _withdraw(tx: CupTransition, person: int) -> None:
    cup = tx.cup
    cup.entrants.remove(person)
    if cup.stage is Stage.SIGN_UP and person != cup.host:
        del cup.names[person]
    if (table := cup.table_of(person)) and table.through:
        through = tuple(id for id in table.through if id != person)
        cup.tables[cup.tables.index(table)] = structs.replace(table, through=through)
    tx.emit(Unseated(person))


def _erase(cup: Cup, person: int) -> None:
    """Where the others' rankings or the ending refer to them, they stay without a name."""
    has_played = any(person in table.players for tables in cup.rounds for table in tables)
    if has_played or person in (cup.stopped_by, *cup.entrants):
        cup.names[person] = ""
    else:
        cup.names.pop(person, None)
