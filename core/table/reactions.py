"""A word to the table, such as "well played"."""

from dataclasses import dataclass

from core.rules import Reason, Refused
from core.table.denials import Denial, Denied, require_human
from core.table.state import Reaction
from core.table.transition import Transition

NAMES = ("bravo", "traitor", "hurry", "haha")
_ONCE_IN = 10


@dataclass(frozen=True)
class React:
    person: int
    name: str

    def run(self, tx: Transition) -> None:
        human, play = require_human(tx.table, self.person), tx.table.play
        if not play or tx.table.is_paused:
            raise Denied(Denial.PAUSED if play else Denial.NOT_DEALT)
        if not play.match.playing:
            raise Refused(Reason.HAND_OVER)
        if any(last.player == human.id and tx.now - last.at < _ONCE_IN for last in play.reactions):
            raise Denied(Denial.TOO_OFTEN)
        reaction = Reaction(human.id, self.name, tx.table.step, tx.now)
        play.reactions = (*(other for other in play.reactions if other.player != human.id), reaction)
