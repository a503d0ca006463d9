"""A break. A paused table keeps for a week, and nobody's time runs."""

import math
from dataclasses import dataclass

from core.match import ONE_HAND
from core.rules import Reason, Refused
from core.table import catches, endings, rights, turns
from core.table.denials import Denial, Denied, require_human, require_open
from core.table.events import Paused, Resumed, Voted
from core.table.results import Ending
from core.table.rights import Actor
from core.table.state import SHORTEST_TURN, Clock, Human, Play, Table
from core.table.transition import Transition

KEPT_FOR = 7 * 24 * 60 * 60
EVENING_ENDS_AFTER = 6 * 60 * 60  # with no play; its points then start again from nothing
_LONG_BREAK = 5 * 60  # After one, the people for whom a computer was standing in are expected back.
_VOTE_LASTS = 5 * 60


@dataclass(frozen=True)
class Pause:
    """By the host or an admin, once a hand; or by most of the players."""

    actor: Actor

    def run(self, tx: Transition) -> None:
        play = _require_play(table := tx.table)
        if table.is_paused:
            raise Denied(Denial.PAUSED)
        may_pause = rights.may_pause_without_a_vote(self.actor, table)
        if may_pause and not play.had_free_pause:
            play.had_free_pause, askers = True, [self.actor.id]
        elif may_pause and not table.human(self.actor.id):
            raise Denied(Denial.PAUSE_USED)
        elif _vote(tx, play, self.actor.id):
            askers = list(play.votes)
        else:
            return
        catches.settle(tx, at_once=True)
        if not table.closed:
            _pause(tx, play, askers)


@dataclass(frozen=True)
class Resume:
    """By the host, an admin or half of the players. Whether the group has room is the caller's to check."""

    actor: Actor

    def run(self, tx: Transition) -> None:
        play = _require_play(table := tx.table)
        if table.paused_at is None:
            raise Denied(Denial.NOT_PAUSED)
        if all(human.out_of_reach for human in table.people):
            raise Refused(Reason.TOO_FEW)
        has_paused_it = play.paused_by == [self.actor.id] and table.human(self.actor.id)
        if (
            has_paused_it
            or rights.may_pause_without_a_vote(self.actor, table)
            or _vote(tx, play, self.actor.id)
        ):
            _resume(tx, play, table.paused_at)


@dataclass(frozen=True)
class MakeWay:
    """For a newer table."""

    def run(self, tx: Transition) -> None:
        require_open(tx.table)
        abandon(tx, Ending.REPLACED)


def missing_votes(table: Table, play: Play) -> int:
    """A pause takes most of the players, and its end half of them."""
    if table.is_paused:
        needed = math.ceil(sum(not human.out_of_reach for human in table.people) / 2)
    else:
        needed = len({*table.attending, *play.votes}) // 2 + 1
    return max(1, needed) - len(play.votes)


def votes_lapse_at(play: Play) -> float:
    return min(play.votes.values(), default=math.inf) + _VOTE_LASTS


def drop_old_votes(tx: Transition, play: Play) -> None:
    play.votes = {id: at for id, at in play.votes.items() if tx.now < at + _VOTE_LASTS}


def can_wait(table: Table) -> bool:
    is_a_match = table.play and table.options.target != ONE_HAND and table.terms.may_pause
    return bool(is_a_match and not table.is_paused and any(not human.out_of_reach for human in table.people))


def abandon(tx: Transition, why: Ending, absent: list[Human] | None = None) -> None:
    """Nobody is playing: a match pauses, and anything else ends.

    Those who are `absent` then lose the hand. By default they are whoever the table was waiting for.
    """
    table = tx.table
    if table.play and can_wait(table):
        _pause(tx, table.play, askers=[])
        return
    if absent is None:
        absent = list(filter(None, [table.awaited])) if table.terms.is_shared else table.people
    endings.close(tx, why, quitters=absent)


def _require_play(table: Table) -> Play:
    require_open(table)
    if not table.terms.may_pause:
        raise Denied(Denial.CANNOT_PAUSE)
    if not table.play:
        raise Denied(Denial.NOT_DEALT)
    return table.play


def _vote(tx: Transition, play: Play, person: int) -> bool:
    """True if this vote decides it."""
    require_human(tx.table, person)
    drop_old_votes(tx, play)
    play.votes[person] = tx.now
    if (missing := missing_votes(tx.table, play)) > 0:
        tx.emit(Voted(person, missing))
    return missing <= 0


def _pause(tx: Transition, play: Play, askers: list[int]) -> None:
    tx.table.paused_at, play.paused_by, play.votes = tx.now, askers, {}
    play.think_at, play.next_hand_at, play.ready = None, None, []
    tx.emit(Paused())


def _resume(tx: Transition, play: Play, paused_at: float) -> None:
    table, lasted, was_awaited = tx.table, tx.now - paused_at, play.match.on_turn in tx.table.attending
    table.paused_at, table.active_at, play.paused_by, play.votes = None, tx.now, [], {}
    if lasted >= _LONG_BREAK or not table.attending:
        for human in table.people:
            human.misses, human.stood_in = 0, human.out_of_reach
    if lasted >= EVENING_ENDS_AFTER:
        table.evening, table.absent = {id: score for id, score in play.match.scores.items() if score}, {}
    if table.host not in table.attending:
        table.host, table.host_name = next(iter(table.attending)), ""
    tx.emit(Resumed())
    if not table.on_turn:
        turns.deal(tx)
        return
    if was_awaited:  # The turn keeps the time that it had left, which runs once it has been shown again.
        used = max(0, min(paused_at - play.clock.start, table.time_limit - SHORTEST_TURN))
        play.clock = Clock(play.clock.turn + 1, tx.now - used, reminders=play.clock.reminders, used=used)
    else:
        turns.begin_turn(tx, play)
    turns.wake_computers(tx, play)
