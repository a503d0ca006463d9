"""Sitting down and getting up."""

import contextlib
from dataclasses import dataclass

from core.actions import JOIN, LEAVE
from core.match import ONE_HAND
from core.rules import MAX_PLAYERS, MIN_PLAYERS, Reason, Refused
from core.table import absence, credits, endings, teams, turns
from core.table.denials import Denial, Denied, require_human, require_open
from core.table.events import Seated, Unseated, WentOutOfReach
from core.table.results import Counts, Ending, Signature
from core.table.state import Computer, Human, Lobby, Player, Table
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
        elif isinstance(table.stage, Lobby):
            if len(table.players) == MIN_PLAYERS:
                table.stage.host_seen_at = tx.now  # Until now the host had nothing to start.
            _deal_if_all_are_back(tx, table.stage, self.person)


@dataclass(frozen=True)
class Leave:
    person: int

    def run(self, tx: Transition) -> None:
        human = require_human(tx.table, self.person)
        if tx.table.terms.is_shared:
            note_activity(tx, human.id)
            unseat(tx, human)
        else:
            endings.close(tx, Ending.ENDED, Signature(human.id, human.name), quitters=[human])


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
            unseat(tx, human)


def require_room(table: Table, person: int) -> None:
    """Whether someone without a seat may take one. A front end asks before it sends them a longer way."""
    require_open(table)
    if person in table.kicked:
        raise Denied(Denial.KICKED)
    if table.terms.among_strangers:
        raise Denied(Denial.NOT_OPEN_TO_JOIN)
    if not table.terms.takes_newcomers and person != table.host:
        raise Denied(Denial.CUP_HAS_BEGUN if table.cup else Denial.NOT_SEATED)
    if table.is_paused:
        raise Denied(Denial.PAUSED)
    if table.in_lobby and len(table.people) >= MAX_PLAYERS:
        raise Refused(Reason.TABLE_FULL)
    if (play := table.play) and play.match.must_wait(person):
        if play.match.target == ONE_HAND:
            raise Refused(Reason.TABLE_FULL if len(table.present) >= MAX_PLAYERS else Reason.NO_ROOM_NOW)
        if not teams.can_go_on(play):
            raise Denied(Denial.LAST_HAND)
        if len(play.match.scores) - len(play.match.seated) >= MOST_WAITING:
            raise Denied(Denial.QUEUE_FULL, most=MOST_WAITING)


def _deal_if_all_are_back(tx: Transition, lobby: Lobby, person: int) -> None:
    """Unless the teams don't add up, which is for the host to mend."""
    if person in lobby.last_players and all(map(tx.table.human, lobby.last_players)):
        with contextlib.suppress(Denied, Refused):
            turns.deal(tx)
            seat_a_host(tx.table, tx.table.people[0])


def seat_a_host(table: Table, otherwise: Human) -> None:
    """A table that has been dealt is hosted by one of its players."""
    if table.host not in table.players:
        table.host, table.host_name = otherwise.id, ""


def seat_computer(table: Table) -> None:
    """Telegram gives people positive ids, so a negative one can't clash with anyone's."""
    number = next(number for number in range(1, MAX_PLAYERS + 1) if -number not in table.players)
    table.players[-number] = Computer(-number, number)


def note_activity(tx: Transition, person: int) -> None:
    table, tx.actor = tx.table, person
    table.active_at = tx.now
    if person == table.host and isinstance(table.stage, Lobby):
        table.stage.host_seen_at = tx.now


def unseat(tx: Transition, player: Player, by_choice: bool = True) -> None:
    """In a hand, the rules see to their cards and to any waiting penalty."""
    table = tx.table
    if play := table.play:
        if by_choice and isinstance(player, Human):
            credits.forfeit(tx, play, player)
        is_excused = table.is_paused and player.id not in play.paused_by
        play.void_exit = Counts.KICK if not by_choice else Counts.PAUSE if is_excused else None
        if isinstance(player, Human) and (score := play.match.scores[player.id]):
            table.kept_scores[player.id] = score
        play.votes.pop(player.id, None)
    player.left = True
    if isinstance(player, Human):
        tx.emit(Unseated(player.id, player.out_of_reach))
    absence.pass_on_hosting(tx, player.id)
    if play:
        turns.move(tx, play, player.id, LEAVE)
        absence.after_dropout(tx, play)
    else:
        del table.players[player.id]
        if player.id == table.host or (table.host is None and not table.people):
            endings.close(tx, Ending.EMPTY)
