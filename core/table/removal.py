"""Being sent away: from one table by a kick, or from all of them by a removal."""

from dataclasses import dataclass
from enum import Enum, auto

from msgspec import structs

from core.table import absence, endings, rights
from core.table.denials import Denial, Denied, require_open
from core.table.events import Kicked, Unseated
from core.table.results import NOBODY, Ending, Signature
from core.table.rights import Actor
from core.table.seating import Leave, unseat
from core.table.state import Human, Player, Table
from core.table.transition import Transition


class Removal(Enum):
    """Why a person can no longer play or host."""

    LEFT_GROUP = auto()
    EXPELLED = auto()  # from the group, by one of its admins
    BANNED = auto()  # from the group's games
    BLOCKED = auto()  # by the bot's host
    FORGOTTEN = auto()  # they have had their data erased

    @property
    def is_by_choice(self) -> bool:
        return self in (Removal.LEFT_GROUP, Removal.FORGOTTEN)


@dataclass(frozen=True)
class Kick:
    """Someone who has just left can be kicked too, to keep them from coming back."""

    actor: Actor
    player: int

    def run(self, tx: Transition) -> None:
        require_open(table := tx.table)
        rights.require_host_or_admin(self.actor, table.host)
        player = table.players.get(self.player)
        if not player or player.id in table.kicked or (player.left and not isinstance(player, Human)):
            raise Denied(Denial.NO_SUCH_PLAYER)
        if player.id == self.actor.id:  # Otherwise it would be a way out of a loss.
            Leave(player.id).run(tx)
        else:
            _kick(tx, player, self.actor.signature)


@dataclass(frozen=True)
class Readmit:
    """Someone who was kicked may sit down again."""

    person: int

    def run(self, tx: Transition) -> None:
        tx.table.kicked = [id for id in tx.table.kicked if id != self.person]


@dataclass(frozen=True)
class Remove:
    """Take away a person's seat and their hosting, whichever they have. It is never denied."""

    person: int
    reason: Removal
    by: Signature = NOBODY

    def run(self, tx: Transition) -> None:
        if not tx.table.closed:
            self._unseat(tx)
        if self.person == tx.table.host and not tx.table.closed:
            absence.pass_on_hosting(tx, self.person)
            if not tx.table.people:
                endings.close(tx, Ending.EMPTY)
        if self.reason is Removal.FORGOTTEN:
            _erase(tx.table, self.person)

    def _unseat(self, tx: Transition) -> None:
        table, human = tx.table, tx.table.human(self.person)
        if self.reason is Removal.EXPELLED and self.person not in table.kicked:
            table.kicked.append(self.person)
        if not human:
            return
        if not table.terms.is_shared:
            is_forgotten = self.reason is Removal.FORGOTTEN
            if is_forgotten:
                tx.emit(Unseated(human.id))
            endings.close(tx, Ending.FORGOTTEN if is_forgotten else Ending.BY_THE_BOTS_HOST)
        elif self.reason is Removal.BANNED:
            _kick(tx, human, self.by)
        else:
            human.removed_by = None if self.reason.is_by_choice else self.by
            unseat(tx, human, self.reason.is_by_choice)


def _kick(tx: Transition, player: Player, by: Signature) -> None:
    if isinstance(player, Human):
        tx.table.kicked.append(player.id)
        player.removed_by = None if player.left else by
        tx.emit(Kicked(player.id, player.name, by, can_be_told=not player.out_of_reach))
    else:
        tx.emit(Kicked(player.id, "", by, can_be_told=False))
    if not player.left:
        unseat(tx, player, by_choice=False)


def _erase(table: Table, person: int) -> None:
    """From a closed table too. Their seat stays, nameless, for the others' records."""
    if table.host == person:
        table.host_name = ""
    if person in table.players:
        table.players[person] = Human(person, left=True)
    for kept in (table.evening, table.absent, table.kept_scores, table.sides):
        kept.pop(person, None)
    for other in table.players.values():
        if isinstance(other, Human) and other.removed_by and other.removed_by.id == person:
            other.removed_by = Signature(person)
    if table.closing and table.closing.by.id == person:
        table.closing = structs.replace(table.closing, by=Signature(person))
    if play := table.play:
        play.tallies.pop(person, None)
        play.recent.pop(person, None)
        play.last_cards.pop(person, None)
