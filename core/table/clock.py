"""What happens when nobody does anything: reminders, time-outs, computers' moves, and closing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from core.events import Kind
from core.mildest import mildest
from core.table import absence, catches, computers, cup_table, endings, pause, strangers, turns
from core.table.events import Reminded, TimerSet
from core.table.results import Ending
from core.table.state import Human, Play, Table
from core.table.transition import Transition
from core.view import view

REMIND_AFTER = 15
REMIND_PUBLICLY_AFTER = 60  # or after two thirds of the turn, if it has a limit
PROMPT_DUE_WITHIN = 30  # If no front end has shown the prompt by then, a computer stands in.
GRACE = 4  # after the deadline that people see, for a move that is on its way
MISSES_ALLOWED = 2
SLOW_LOBBY_LASTS = 24 * 60 * 60
_SLIGHT_DELAY = 1  # A prompt that is no later than this leaves the deadline, and so every screen, as it is.
RECHECK_AFTER = 2  # during an outage
_MOST_TIME_PENALTY = 10

Outage = tuple[float, float]  # from when until when people's moves could not reach us


@dataclass(frozen=True)
class PromptShown:
    """A front end has shown someone that it is their turn. Their time runs from that moment."""

    turn: int  # from the view that it showed
    at: float

    def run(self, tx: Transition) -> None:
        play = tx.table.play
        if play and tx.table.awaited and play.clock.turn == self.turn and not play.clock.shown:
            play.clock.shown = True
            # An outage since then won't be excused again.
            at = max(self.at, tx.table.excused_until) - play.clock.used
            if at > play.clock.start + _SLIGHT_DELAY:
                play.clock.start = at


@dataclass(frozen=True)
class Tick:
    """Do one thing that is due. Time lost in outages is given back, and during one nobody's time runs out."""

    outages: Sequence[Outage] = ()
    in_outage: bool = False

    def run(self, tx: Transition) -> None:
        table, play = tx.table, tx.table.play
        if table.closed:
            return
        _excuse(table, self.outages)
        if play and pause.votes_lapse_at(play) <= tx.now:
            pause.drop_old_votes(tx, play)
        elif table.paused_at is not None:
            if tx.now >= table.paused_at + pause.KEPT_FOR:
                endings.close(tx, Ending.EXPIRED)
        elif not self.in_outage and cup_table.time_is_up_at(table) <= tx.now:
            endings.close(tx, Ending.CUP_TABLE)
        elif not self.in_outage and strangers.deals_at(table) <= tx.now:
            strangers.stop_waiting(tx)
        elif play and play.catches.early:
            catches.settle(tx)
        elif play and play.next_hand_at is not None and play.next_hand_at <= tx.now:
            turns.deal(tx)
        elif not self.in_outage and _idle_at(table) <= tx.now:
            pause.abandon(tx, Ending.IDLE)
        elif play and play.think_at is not None and play.think_at <= tx.now:
            computers.think(tx, play)
        elif play and table.awaited and not self.in_outage and _clock_at(table, play) <= tx.now:
            _remind_or_time_out(tx, play, table.awaited)
        if not table.closed:
            tx.emit(TimerSet(next_tick(table, tx.now + RECHECK_AFTER if self.in_outage else 0)))


def next_tick(table: Table, people_not_before: float = 0) -> float:
    if not (play := table.play):
        return max(min(_idle_at(table), strangers.deals_at(table)), people_not_before)
    return min(pause.votes_lapse_at(play), _next_in_play(table, play, people_not_before))


def _next_in_play(table: Table, play: Play, people_not_before: float) -> float:
    if table.paused_at is not None:
        return table.paused_at + pause.KEPT_FOR
    if play.catches.early:  # Until it lands, no clock runs.
        return catches.opens_at(play)
    people = max(
        min(_idle_at(table), _clock_at(table, play), cup_table.time_is_up_at(table)), people_not_before
    )
    return min(at for at in (people, play.next_hand_at, play.think_at) if at is not None)


def _idle_at(table: Table) -> float:
    if table.options.is_slow:
        return table.active_at + (pause.KEPT_FOR if table.play else SLOW_LOBBY_LASTS)
    return table.active_at + table.terms.idle_limit


def _clock_at(table: Table, play: Play) -> float:
    """When the person on turn is next due a reminder or the end of their time."""
    limit, clock = table.time_limit, play.clock
    if not table.terms.is_shared or not table.awaited:
        return math.inf
    if not clock.shown:
        return clock.start + clock.used + (limit / 6 if table.options.is_slow else PROMPT_DUE_WITHIN)
    if table.options.is_slow:  # Its turns ring as they begin, and the group is left in peace.
        return clock.start + (limit + GRACE if clock.reminders else limit * 2 / 3)
    if clock.reminders == 0:
        return clock.start + REMIND_AFTER
    if clock.reminders == 1:
        return clock.start + (limit * 2 / 3 if limit else REMIND_PUBLICLY_AFTER)
    return clock.start + limit + GRACE if limit else math.inf


def _excuse(table: Table, outages: Sequence[Outage]) -> None:
    def lost_since(moment: float) -> float:
        return sum(max(0, end - max(start, moment, table.excused_until)) for start, end in outages)

    to_idle, to_turn = (
        lost_since(table.active_at),
        lost_since(table.play.clock.start + table.play.clock.used) if table.play else 0,
    )
    to_round = lost_since(0) if cup_table.time_is_up_at(table) < math.inf else 0
    if to_idle or to_turn or to_round:
        table.active_at += to_idle
        cup_table.extend(table, to_round)
        if table.play:
            table.play.clock.start += to_turn
        table.excused_until = max(end for _, end in outages)


def _remind_or_time_out(tx: Transition, play: Play, human: Human) -> None:
    if not play.clock.shown:
        absence.stand_in(tx, play, human)
    elif play.clock.reminders < (1 if tx.table.options.is_slow else 2):
        play.clock.reminders += 1
        tx.emit(Reminded(human.id, publicly=play.clock.reminders == 2))
    else:
        _time_out(tx, play, human)


def _time_out(tx: Transition, play: Play, human: Human) -> None:
    human.misses, human.time_penalty = human.misses + 1, min(human.time_penalty + 2, _MOST_TIME_PENALTY)
    turns.announce(tx.table, human.id, Kind.TIMED_OUT)
    if human.misses >= MISSES_ALLOWED:
        absence.stand_in(tx, play, human)
        return
    match, step = play.match, play.match.step
    while match.playing and match.step == step:
        turns.move(tx, play, human.id, mildest(view(match.hand, match.hand.turn)))
