"""Sitting down, getting up, and being sent away."""

from dataclasses import dataclass

from core.actions import JOIN, LEAVE
from core.match import ONE_HAND
from core.rules import MAX_PLAYERS, MIN_PLAYERS, Reason, Refused
from core.table import absence, credits, endings, turns
from core.table.denials import Denial, Denied, require_human, require_open
from core.table.events import Kicked, Seated, Unseated, WentOutOfReach
from core.table.results import Ending
from core.table.state import Human, Lobby, Player, Table
from core.table.transition import Transition

MOST_WAITING = 10  # for a seat in a match


@dataclass(frozen=True)
class Join:
    """The one way to a seat. In a full lobby a computer makes room."""

    person: int
    name: str

    def run(self, tx: Transition) -> None:
        table = tx.table
        if human := table.human(self.person):
            absence.Appear(human.id).run(tx)
            return
        require_room(table, self.person)
        if play := table.play:
            turns.move(tx, play, self.person, JOIN)  # First, since the rules may refuse it.
            play.match.scores[self.person] = table.kept_scores.pop(self.person, 0)
        elif len(table.players) >= MAX_PLAYERS:
            del table.players[table.computers[-1].id]
        table.players[self.person] = Human(self.person, self.name, seen_at=tx.now)
        table.had_company |= self.person != table.host
        tx.emit(Seated(self.person))
        note_activity(tx, self.person)
        if play:
            turns.wake_computers(tx, play)
        elif isinstance(table.stage, Lobby) and len(table.players) == MIN_PLAYERS:
            table.stage.host_seen_at = tx.now  # Until now the host had nothing to start.


@dataclass(frozen=True)
class Leave:
    person: int

    def run(self, tx: Transition) -> None:
        human = require_human(tx.table, self.person)
        if tx.table.alone:
            if tx.table.play:
                credits.forfeit(tx, tx.table.play, human)
            endings.close(tx, Ending.ENDED, human.name)
        else:
            note_activity(tx, human.id)
            _unseat(tx, human)


@dataclass(frozen=True)
class Kick:
    """Someone who has just left can be kicked too, to keep them from coming back."""

    player: int
    by: int = 0  # 0 for an anonymous admin
    by_name: str = ""

    def run(self, tx: Transition) -> None:
        require_open(table := tx.table)
        player = table.players.get(self.player)
        if not player or player.id in table.kicked or (player.left and not isinstance(player, Human)):
            raise Denied(Denial.NO_SUCH_PLAYER)
        if player.id == self.by:  # It would be a way out of a loss.
            Leave(player.id).run(tx)
            return
        by, name, can_be_told = (self.by, self.by_name), "", False
        if isinstance(player, Human):
            table.kicked.append(player.id)
            player.removed_by = None if player.left else by
            name, can_be_told = player.name, not player.out_of_reach
        tx.emit(Kicked(player.id, name, by, can_be_told))
        if not player.left:
            _unseat(tx, player, by_choice=False)


@dataclass(frozen=True)
class Readmit:
    """Someone who was kicked may sit down again."""

    person: int

    def run(self, tx: Transition) -> None:
        tx.table.kicked = [id for id in tx.table.kicked if id != self.person]


@dataclass(frozen=True)
class Depart:
    """A person no longer belongs to the group around the table. If they were expelled, they can't return."""

    person: int
    expelled: bool

    def run(self, tx: Transition) -> None:
        require_open(table := tx.table)
        if self.expelled and self.person not in table.kicked:
            table.kicked.append(self.person)
        if human := table.human(self.person):
            human.removed_by = (0, "") if self.expelled else None
            _unseat(tx, human, by_choice=not self.expelled)


@dataclass(frozen=True)
class LoseReach:
    """Nothing can be shown to this person any more."""

    person: int

    def run(self, tx: Transition) -> None:
        human = require_human(tx.table, self.person)
        if human.out_of_reach:
            return
        human.out_of_reach = True
        tx.emit(WentOutOfReach(human.id, human.name))
        if play := tx.table.play:
            absence.stand_in(tx, play, human)
        else:
            _unseat(tx, human)


@dataclass(frozen=True)
class Forget:
    """Erase a person, from a closed table too. Their seat stays, nameless, for the others' records."""

    person: int

    def run(self, tx: Transition) -> None:
        table = tx.table
        if table.host == self.person:
            table.host_name = ""
        if (human := table.human(self.person)) and not table.closed:
            if table.alone:
                tx.emit(Unseated(human.id))
                endings.close(tx, Ending.FORGOTTEN)
            else:
                _unseat(tx, human)
        if self.person in table.players:
            table.players[self.person] = Human(self.person, left=True)
        for kept in (table.evening, table.absent, table.kept_scores, table.sides):
            kept.pop(self.person, None)
        for other in table.players.values():
            if isinstance(other, Human) and other.removed_by and other.removed_by[0] == self.person:
                other.removed_by = (self.person, "")
        if play := table.play:
            play.tallies.pop(self.person, None)
            play.recent.pop(self.person, None)
            play.last_cards.pop(self.person, None)


def require_room(table: Table, person: int) -> None:
    """Whether someone without a seat may take one. A front end asks before it sends them a longer way."""
    require_open(table)
    if person in table.kicked:
        raise Denied(Denial.KICKED)
    if table.alone and person != table.host:
        raise Denied(Denial.NOT_SEATED)
    if table.cup:
        raise Denied(Denial.CUP_HAS_BEGUN)
    if table.is_paused:
        raise Denied(Denial.PAUSED)
    if table.in_lobby and len(table.people) >= MAX_PLAYERS:
        raise Refused(Reason.TABLE_FULL)
    if (play := table.play) and play.match.must_wait(person):
        if play.match.target == ONE_HAND:
            raise Refused(Reason.TABLE_FULL if len(table.present) >= MAX_PLAYERS else Reason.NO_ROOM_NOW)
        if len(play.match.scores) - len(play.match.seated) >= MOST_WAITING:
            raise Denied(Denial.QUEUE_FULL)


def note_activity(tx: Transition, person: int) -> None:
    table, tx.actor = tx.table, person
    table.active_at = tx.now
    if person == table.host and isinstance(table.stage, Lobby):
        table.stage.host_seen_at = tx.now


def _unseat(tx: Transition, player: Player, by_choice: bool = True) -> None:
    """In a hand, the rules see to their cards and to any waiting penalty."""
    table = tx.table
    if play := table.play:
        if by_choice and isinstance(player, Human):
            credits.forfeit(tx, play, player)
        play.ended_by_kick = not by_choice
        if isinstance(player, Human) and (score := play.match.scores[player.id]):
            table.kept_scores[player.id] = score
    player.left = True
    if isinstance(player, Human):
        tx.emit(Unseated(player.id, player.out_of_reach))
    absence.pass_on_hosting(tx, player.id)
    if play:
        turns.move(tx, play, player.id, LEAVE)
        absence.after_dropout(tx, play)
    else:
        del table.players[player.id]
        if player.id == table.host:
            endings.close(tx, Ending.EMPTY)
