"""What a person does with their cards: moves and calls."""

from dataclasses import dataclass

from core import actions
from core.actions import Action
from core.referee import objection
from core.rules import Reason, Refused, Rule
from core.table import catches, turns
from core.table.denials import Denial, Denied, require_cards
from core.table.events import MoveDropped, MoveHeld
from core.table.state import HeldMove, Table
from core.table.transition import Transition
from core.table.view import HandView, view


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
        human, play, seat = require_cards(table, self.person)
        if self.step != table.step:
            raise Denied(Denial.STALE_STEP)
        if any(held.person == human.id for held in play.catches.held):
            raise Denied(Denial.ALREADY_COUNTED)
        if reason := objection(play.match.hand, seat, self.action):
            raise Refused(reason)
        play.recent[human.id] = [*play.recent.get(human.id, [])[-2:], mark]
        table.active_at = human.seen_at = tx.now
        human.misses, tx.actor = 0, human.id
        if play.catches.early and seat != play.match.hand.exposed:
            play.catches.held.append(HeldMove(human.id, self.step, self.action, tx.now))
            tx.emit(MoveHeld(human.id))
            return
        catches.settle(tx, at_once=True)  # Whoever moves in place of calling has used their three seconds.
        if not turns.move_if_legal(tx, play, human.id, self.step, self.action):
            tx.emit(MoveDropped(human.id))
        elif table.step != self.step:  # Within the turn, a longer deadline would tell of a playable draw.
            human.time_penalty = max(0, human.time_penalty - 1)


@dataclass(frozen=True)
class Call:
    """The call of UNO, which is good at any step."""

    person: int

    def run(self, tx: Transition) -> None:
        human, play, _ = require_cards(tx.table, self.person)
        if (
            play.catches.early
            and tx.now >= catches.opens_at(play)
            and not objection_to(tx.table, human.id, actions.UNO)
        ):
            catches.settle(tx)  # Its timer is late.
            if objection_to(tx.table, human.id, actions.UNO):
                tx.emit(MoveDropped(human.id))
                return
        turns.move(tx, play, human.id, actions.UNO)
        tx.table.active_at = human.seen_at = tx.now
        tx.actor = human.id


def objection_to(table: Table, person: int, action: Action) -> Reason | None:
    """Why the rules would refuse this from that person now."""
    _, play, seat = require_cards(table, person)
    return objection(play.match.hand, seat, action)


def may_call(table: Table, person: int) -> bool:
    try:
        return not objection_to(table, person, actions.UNO)
    except (Denied, Refused):
        return False


def can_jump_in(table: Table, person: int) -> bool:
    if Rule.JUMP_IN not in table.options.rules:
        return False
    return isinstance(seen := view(table, person), HandView) and seen.can_play_a_card
