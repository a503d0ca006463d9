"""A break. A paused table keeps for a week, and nobody's time runs."""

from dataclasses import dataclass

from core.match import ONE_HAND
from core.rules import Reason, Refused
from core.table import catches, endings, rights, turns
from core.table.denials import Denial, Denied, require_human, require_open
from core.table.events import Paused, Resumed, Voted
from core.table.results import Ending
from core.table.rights import Actor
from core.table.state import Play, Table
from core.table.transition import Transition

KEPT_FOR = 7 * 24 * 60 * 60
_LONG_BREAK = 5 * 60
_VOTE_LASTS = 5 * 60


@dataclass(frozen=True)
class Pause:
    """By the host, an admin, or most of the players."""

    actor: Actor

    def run(self, tx: Transition) -> None:
        play = _require_play(table := tx.table)
        if table.is_paused:
            raise Denied(Denial.PAUSED)
        if _is_decided(tx, play, self.actor):
            catches.settle(tx, at_once=True)
            if not table.closed:
                _pause(tx, play)


@dataclass(frozen=True)
class Resume:
    """Whether the group has room for it is the caller's to check."""

    actor: Actor

    def run(self, tx: Transition) -> None:
        play = _require_play(table := tx.table)
        if table.paused_at is None:
            raise Denied(Denial.NOT_PAUSED)
        if all(human.out_of_reach for human in table.people):
            raise Refused(Reason.TOO_FEW)
        if not _is_decided(tx, play, self.actor):
            return
        lasted, table.paused_at, table.active_at = tx.now - table.paused_at, None, tx.now
        # A short break saves nobody from their clock.
        if starts_afresh := lasted >= _LONG_BREAK or not table.attending:
            for human in table.people:
                human.misses, human.stood_in = 0, human.out_of_reach
        if table.host not in table.attending:
            table.host = next(iter(table.attending))
        tx.emit(Resumed())
        if not table.on_turn:
            turns.deal(tx)
            return
        play.clock.start += lasted
        if starts_afresh or tx.now - play.clock.start > table.time_limit:
            turns.begin_turn(tx, play)
        turns.wake_computers(tx, play)


@dataclass(frozen=True)
class MakeWay:
    """For a newer table."""

    def run(self, tx: Transition) -> None:
        require_open(tx.table)
        abandon(tx, Ending.REPLACED)


def can_wait(table: Table) -> bool:
    is_a_match = table.play and table.options.target != ONE_HAND and table.terms.may_pause
    return bool(is_a_match and not table.is_paused and any(not human.out_of_reach for human in table.people))


def abandon(tx: Transition, why: Ending) -> None:
    """Everyone has walked away: a match pauses, and anything else ends."""
    if tx.table.play and can_wait(tx.table):
        _pause(tx, tx.table.play)
    else:
        endings.close(tx, why)


def _require_play(table: Table) -> Play:
    require_open(table)
    if not table.terms.may_pause:
        raise Denied(Denial.CANNOT_PAUSE)
    if not table.play:
        raise Denied(Denial.NOT_DEALT)
    return table.play


def _is_decided(tx: Transition, play: Play, actor: Actor) -> bool:
    table, person = tx.table, actor.id
    if not rights.may_pause_without_a_vote(actor, table):
        require_human(table, person)
        fresh = {id: at for id, at in play.votes.items() if tx.now - at < _VOTE_LASTS and table.human(id)}
        play.votes = fresh | {person: tx.now}
        voters = table.people if table.is_paused else {*table.attending, *play.votes}
        if (missing := len(voters) // 2 + 1 - len(play.votes)) > 0:
            tx.emit(Voted(person, missing, is_new=person not in fresh))
            return False
    play.votes = {}
    return True


def _pause(tx: Transition, play: Play) -> None:
    tx.table.paused_at, play.think_at, play.next_hand_at, play.ready = tx.now, None, None, []
    tx.emit(Paused())
