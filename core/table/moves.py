"""What a person does with their cards: moves, calls and catches."""

from dataclasses import dataclass

from core import actions
from core.actions import Action
from core.referee import objection
from core.rules import Reason
from core.table import turns
from core.table.denials import Denial, Denied, require_cards
from core.table.events import CaughtWrongly
from core.table.state import Human, Play, Table
from core.table.transition import Transition

WRONG_CATCH_BARS_FOR = 5
_SECOND_TAP_WITHIN = 10


@dataclass(frozen=True)
class Move:
    """A card, or another of the actions that a turn is made of. `step` is the one that the person saw."""

    person: int
    step: int
    action: Action

    def run(self, tx: Transition) -> None:
        table, mark = tx.table, f"{self.step}:{self.action}"
        if self.action in actions.ANY_TIME:
            raise ValueError(f"{self.action!r} has a command of its own")
        if table.play and table.human(self.person) and mark in table.play.recent.get(self.person, ()):
            raise Denied(Denial.ALREADY_COUNTED)
        human, play, _ = require_cards(table, self.person)
        if self.step != table.step:
            raise Denied(Denial.STALE_STEP)
        _make(tx, play, human, self.action)
        play.recent[human.id] = [*play.recent.get(human.id, [])[-2:], mark]


@dataclass(frozen=True)
class Call:
    """The call of UNO, which is good at any step."""

    person: int

    def run(self, tx: Transition) -> None:
        human, play, _ = require_cards(tx.table, self.person)
        _make(tx, play, human, actions.UNO)


@dataclass(frozen=True)
class Catch:
    """Catch whoever has gone to one card without calling. A wrong try bars the next for a while."""

    person: int

    def run(self, tx: Transition) -> None:
        human, play, seat = require_cards(tx.table, self.person)
        catches, wrong = play.catches, objection(play.match.hand, seat, actions.CATCH)
        if wrong and tx.now - catches.caught_at.get(human.id, -_SECOND_TAP_WITHIN) < _SECOND_TAP_WITHIN:
            raise Denied(Denial.ALREADY_COUNTED)
        if tx.now < catches.barred_until.get(human.id, 0):
            raise Denied(Denial.CATCH_BARRED)
        if wrong:
            catches.barred_until[human.id] = tx.now + WRONG_CATCH_BARS_FOR
            tx.emit(CaughtWrongly(human.id))
        elif tx.now < catches.exposed_at + turns.CATCH_OPENS_AFTER:
            raise Denied(Denial.CATCH_TOO_SOON)
        else:
            _make(tx, play, human, actions.CATCH)
            catches.caught_at[human.id] = tx.now


def objection_to(table: Table, person: int, action: Action) -> Reason | None:
    """Why the rules would refuse this from that person now."""
    _, play, seat = require_cards(table, person)
    return objection(play.match.hand, seat, action)


def _make(tx: Transition, play: Play, human: Human, action: Action) -> None:
    turns.move(tx, play, human.id, action)
    tx.table.active_at = human.seen_at = tx.now
    tx.actor = human.id
