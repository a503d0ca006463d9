"""People who are away for now, and their coming back."""

from dataclasses import dataclass

from core.events import Kind
from core.table import cup_table, endings, pause, turns
from core.table.denials import require_human, require_open
from core.table.events import StoodIn
from core.table.results import Ending
from core.table.state import Human, Lobby, Play
from core.table.transition import Transition

_SEEN_EVERY = 5  # Being seen is noted this often at most, so that idle taps don't hold up real moves.


@dataclass(frozen=True)
class Appear:
    """A person has shown that they are here. If they can be reached too, they get their seat back."""

    person: int
    reachable: bool = True

    def run(self, tx: Transition) -> None:
        human = require_human(tx.table, self.person)
        if self.reachable:
            come_back(tx, human)
        if tx.now - human.seen_at >= _SEEN_EVERY:
            human.seen_at = tx.now


@dataclass(frozen=True)
class Rename:
    person: int
    name: str

    def run(self, tx: Transition) -> None:
        require_open(table := tx.table)
        if table.terms.among_strangers:
            return
        if human := table.human(self.person):
            human.name = self.name
        if self.person == table.host:
            table.host_name = self.name


def come_back(tx: Transition, human: Human) -> None:
    table, was_away = tx.table, human.stood_in or human.out_of_reach
    if human.stood_in:
        turns.announce(table, human.id, Kind.CAME_BACK)
    human.stood_in = human.out_of_reach = False
    if was_away:
        human.misses = 0
        human.seen_at = table.active_at = tx.now
        tx.actor = human.id
        if table.play and human is table.on_turn:
            turns.begin_turn(tx, table.play)


def stand_in(tx: Transition, play: Play, human: Human) -> None:
    """A computer plays this person's cards until they come back."""
    if not human.stood_in:
        human.stood_in = True
        turns.announce(tx.table, human.id, Kind.STOOD_IN)
        pass_on_hosting(tx, human.id)
        turns.wake_computers(tx, play)
        tx.emit(StoodIn(human.id))
        after_dropout(tx, play)


def after_dropout(tx: Transition, play: Play) -> None:
    """After someone has dropped out: nobody waits for them, and computers don't play on alone."""
    table, attending = tx.table, set(tx.table.attending)
    if table.closed or (table.is_paused and table.people):
        return
    if cup_table.is_decided(table, play):
        endings.close(tx, Ending.CUP_TABLE)
    elif not (attending.intersection(play.match.seated) if table.on_turn else attending):
        pause.abandon(tx, Ending.UNATTENDED, table.people)
    elif play.ready and attending.issubset(play.ready):
        turns.deal(tx)


def pass_on_hosting(tx: Transition, absent: int) -> None:
    """To the first person who plays their own cards. If the host has no seat, a stand-in's person will do."""
    table = tx.table
    others = [] if table.human(absent) else table.people
    if absent == table.host and (successor := next(iter([*table.attending.values(), *others]), None)):
        table.host, table.host_name = successor.id, ""
        turns.announce(table, successor.id, Kind.NOW_HOSTS)
        if isinstance(table.stage, Lobby):
            table.stage.host_seen_at = tx.now
