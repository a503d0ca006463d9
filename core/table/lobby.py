"""Opening a table, setting it up, and starting its hands."""

from dataclasses import dataclass

from core.rules import MAX_PLAYERS, Reason, Refused
from core.table import absence, rights, turns
from core.table.clock import next_tick
from core.table.denials import Denial, Denied, require_human, require_lobby
from core.table.events import Opened, Seated, TimerSet
from core.table.pause import EVENING_ENDS_AFTER
from core.table.rights import Actor
from core.table.seating import Join, note_activity, seat_a_host, seat_computer
from core.table.state import Human, Options, Table
from core.table.transition import Transition

NEXT_HAND_WAITS = 30
REPLACEABLE_AFTER = 10 * 60


@dataclass(frozen=True)
class Open:
    """The first command of a new table. A rematch keeps the last table's computers and evening."""

    host_sits: bool
    last: Table | None = None

    def run(self, tx: Transition) -> None:
        table, last = tx.table, self.last
        require_lobby(table)
        assert table.host is not None
        # In a group, those who sat at a lobby that came to nothing can see the new one for themselves.
        company = last.people if last and (last.play or not table.terms.in_group) else []
        tx.emit(Opened(tuple(human.id for human in company)))
        note_activity(tx, table.host)
        if self.host_sits:
            Join(table.host, table.host_name).run(tx)
        if last:
            table.sides = {id: side for id, side in last.sides.items() if last.human(id)}
        if last and tx.now - last.active_at < EVENING_ENDS_AFTER:
            table.evening, table.evening_began = dict(last.evening), last.evening_began or last.id
            names = last.absent | {id: p.name for id, p in last.players.items() if isinstance(p, Human)}
            table.absent = {id: name for id, name in names.items() if table.evening.get(id)}
        for _ in range(max(len(last.computers) if last else 0, table.terms.fewest_computers)):
            seat_computer(table)
        if last and last.play and len(last.people) > 1:
            require_lobby(table).last_players = tuple(human.id for human in last.people)
        tx.emit(TimerSet(next_tick(table)))


@dataclass(frozen=True)
class OpenCupTable:
    """It has no lobby."""

    names: dict[int, str]

    def run(self, tx: Transition) -> None:
        require_lobby(table := tx.table)
        tx.emit(Opened())
        for id, name in self.names.items():
            table.players[id] = Human(id, name)
            tx.emit(Seated(id))
        table.active_at = table.excused_until = tx.now
        turns.deal(tx)
        tx.emit(TimerSet(next_tick(table)))


@dataclass(frozen=True)
class Configure:
    actor: Actor
    options: Options
    locked: bool = False  # by the group's admins

    def run(self, tx: Transition) -> None:
        require_lobby(tx.table)
        rights.require_may_set_up(self.actor, tx.table.host, self.locked)
        tx.table.options = self.options
        note_activity(tx, self.actor.id)


@dataclass(frozen=True)
class AddComputer:
    person: int

    def run(self, tx: Transition) -> None:
        require_lobby(table := tx.table)
        rights.require_host_or_seated(self.person, table)
        if len(table.players) >= MAX_PLAYERS:
            raise Refused(Reason.TABLE_FULL)
        if len(table.computers) >= table.terms.most_computers:
            raise Denied(Denial.ENOUGH_COMPUTERS, most=table.terms.most_computers)
        seat_computer(table)
        note_activity(tx, self.person)


@dataclass(frozen=True)
class DropComputer:
    actor: Actor

    def run(self, tx: Transition) -> None:
        require_lobby(table := tx.table)
        rights.require_host_or_admin(self.actor, table.host)
        if not table.computers:
            raise Denied(Denial.NO_SUCH_PLAYER)
        del table.players[table.computers[-1].id]
        note_activity(tx, self.actor.id)


@dataclass(frozen=True)
class Deal:
    """Deal the first hand."""

    actor: Actor
    early: bool = False  # for a cup: an admin has confirmed that it should start before its time

    def run(self, tx: Transition) -> None:
        rights.require_may_deal(self.actor, table := tx.table, tx.now)
        if not table.people:
            raise Refused(Reason.TOO_FEW)
        turns.deal(tx)
        human = table.human(self.actor.id)
        seat_a_host(table, human or table.people[0])
        if human:
            human.seen_at = tx.now
        note_activity(tx, self.actor.id)


@dataclass(frozen=True)
class Ready:
    """The next hand is dealt when everyone is ready, or a little after the first is."""

    person: int
    step: int

    def run(self, tx: Transition) -> None:
        human, play = require_human(table := tx.table, self.person), tx.table.play
        if table.is_paused:
            raise Denied(Denial.PAUSED)
        if play and play.match.playing and self.step == play.match.earlier_turns - 1:
            raise Denied(Denial.ALREADY_DEALT)
        if not play or play.match.playing or self.step != table.step:
            raise Denied(Denial.STALE_STEP)
        absence.come_back(tx, human)
        if human.id not in play.ready:
            play.ready.append(human.id)
        human.seen_at = tx.now
        note_activity(tx, human.id)
        play.next_hand_at = play.next_hand_at or tx.now + NEXT_HAND_WAITS
        if set(table.attending).issubset(play.ready):
            turns.deal(tx)


def is_replaceable(table: Table, now: float) -> bool:
    """Whether a new table may take this one's place."""
    return now - table.active_at >= REPLACEABLE_AFTER and not table.options.is_slow and table.terms.gives_way


def evening_to_continue(last: Table, latest: Table) -> Table:
    """For a rematch of `last`. Its button may be an old one, and the same evening have gone on since."""
    has_gone_on = latest.closed and latest.evening_began == (last.evening_began or last.id)
    return latest if has_gone_on else last
