"""A table for whoever is waiting. It deals when it is full, or when the wait is over."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from core.rules import MIN_PLAYERS
from core.table import endings, turns
from core.table.denials import require_lobby
from core.table.events import Opened, Seated, TimerSet
from core.table.results import Ending
from core.table.seating import note_activity, seat_computer
from core.table.state import Human, Lobby, Options, Table
from core.table.transition import Transition

OPTIONS = Options(timer=30)
SEATS = 4
WAITS = 27  # People are promised their cards within 30 s, and those take a moment to arrive.
_COMPUTERS = 2  # for someone who is still alone
_TOO_LATE_AFTER = 60  # After an outage this long, nobody is still waiting.


@dataclass(frozen=True)
class Wait:
    """Take a seat under one of these nicknames. The table never learns the person's name."""

    person: int
    nicknames: Sequence[str]

    def run(self, tx: Transition) -> None:
        lobby = require_lobby(table := tx.table)
        if lobby.deals_at is None:
            lobby.deals_at = tx.now + WAITS
            tx.emit(Opened())
            tx.emit(TimerSet(lobby.deals_at))
        taken = {human.name for human in table.people}
        nickname = tx.random.choice([name for name in self.nicknames if name not in taken])
        table.players[self.person] = Human(self.person, nickname, seen_at=tx.now)
        table.had_company = True
        tx.emit(Seated(self.person))
        note_activity(tx, self.person)
        if len(table.people) == SEATS:
            turns.deal(tx)


def deals_at(table: Table) -> float:
    return (table.stage.deals_at if isinstance(table.stage, Lobby) else None) or math.inf


def stop_waiting(tx: Transition) -> None:
    table = tx.table
    if tx.now > deals_at(table) + _TOO_LATE_AFTER:
        endings.close(tx, Ending.IDLE)
        return
    if len(table.people) < MIN_PLAYERS:
        for _ in range(_COMPUTERS):
            seat_computer(table)
    turns.deal(tx)
