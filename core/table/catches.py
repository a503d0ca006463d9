"""Catching someone who has gone to one card in silence. They have three seconds, and nobody can race them.

An early catch is kept until then, and so are the moves that would have ended the chance.
"""

from dataclasses import dataclass

from core import actions
from core.referee import objection
from core.rules import Reason, Refused
from core.table import turns
from core.table.denials import Denial, Denied, require_cards
from core.table.events import CatchKept, CaughtWrongly, MoveDropped
from core.table.state import Play
from core.table.transition import Transition

WRONG_CATCH_BARS_FOR = 5
_SECOND_TAP_WITHIN = 10
_JUST_MISSED_WITHIN = 5


@dataclass(frozen=True)
class Catch:
    """A wrong try bars the next for a while. One that was only a little slow doesn't."""

    person: int

    def run(self, tx: Transition) -> None:
        human, play, seat = require_cards(tx.table, self.person)
        catches, hand = play.catches, play.match.hand
        wrong = objection(hand, seat, actions.CATCH)
        just_caught = tx.now - catches.caught_at.get(human.id, -_SECOND_TAP_WITHIN) < _SECOND_TAP_WITHIN
        if human.id in catches.early or (wrong and just_caught):
            raise Denied(Denial.ALREADY_COUNTED)
        if tx.now < catches.barred_until.get(human.id, 0):
            raise Denied(Denial.CATCH_BARRED)
        if not wrong:
            catches.early.append(human.id)
            tx.table.active_at = human.seen_at = tx.now
            if tx.now < opens_at(play):
                tx.emit(CatchKept(human.id))
        elif hand.drawn and seat == hand.turn:  # The button has come under the finger that drew.
            raise Refused(Reason.NOBODY_TO_CATCH)
        elif tx.now - catches.closed_at < _JUST_MISSED_WITHIN or catches.exposed_before_draw is not None:
            raise Denied(Denial.CATCH_TOO_LATE)
        else:
            catches.barred_until[human.id] = tx.now + WRONG_CATCH_BARS_FOR
            tx.emit(CaughtWrongly(human.id))


def opens_at(play: Play) -> float:
    return play.catches.exposed_at + turns.CATCH_OPENS_AFTER


def settle(tx: Transition, at_once: bool = False) -> None:
    """If the time is up or the chance has gone: land the catch that was kept, and then judge the moves."""
    table, play = tx.table, tx.table.play
    if not play or not (play.catches.early or play.catches.held) or table.closed:
        return
    catches, match = play.catches, play.match
    catchers = [id for id in catches.early if match.seat_of(id) is not None]
    is_open = match.playing and match.hand.exposed is not None and bool(catchers)
    if is_open and tx.now < opens_at(play) and not at_once:
        return
    held, catches.early, catches.held = catches.held, [], []
    if is_open:
        turns.move(tx, play, catchers[0], actions.CATCH)
        catches.caught_at[catchers[0]], tx.actor = tx.now, tx.actor or catchers[0]
    for person, step, action, at in held:
        if (awaited := table.awaited) and awaited.id == person:
            play.clock.start += tx.now - at
        if not turns.move_if_legal(tx, play, person, step, action):
            tx.emit(MoveDropped(person))
