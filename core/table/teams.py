"""Partners: people choose a side, the rest are drawn, and the pairs stay for a rematch."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from core.rules import MAX_PLAYERS, Refused, Rule, seating_fault, team_of
from core.table.denials import Denial, Denied, require_human, require_lobby
from core.table.state import Play
from core.table.transition import Transition

SIDES = (1, 2)


@dataclass(frozen=True)
class ChooseSide:
    person: int
    side: int  # or 0, to be drawn

    def run(self, tx: Transition) -> None:
        require_lobby(table := tx.table)
        require_human(table, self.person)
        if Rule.TEAMS not in table.options.rules:
            raise Denied(Denial.STALE_STEP)
        others = [id for id in table.players if id != self.person and table.sides.get(id) == self.side]
        if self.side and len(others) >= MAX_PLAYERS // 2:
            raise Denied(Denial.SIDE_FULL)
        table.sides = {id: side for id, side in (table.sides | {self.person: self.side}).items() if side}
        table.active_at, tx.actor = tx.now, self.person


def can_go_on(play: Play) -> bool:
    """Whether those who are in this hand could play another: two people, or two even teams."""
    hand = play.match.hand
    if Rule.TEAMS not in hand.rules:
        return len(play.match.scores) > 1
    sizes = Counter(team_of(hand.rules, seat) for seat in hand.seats)
    return sizes[0] == sizes[1] > 1


def seat_partners(tx: Transition) -> None:
    """Put the players on alternate seats. Raises `Refused` or `Denied`, having changed nothing."""
    table = tx.table
    if fault := seating_fault(len(table.players), table.options.rules):
        raise Refused(fault)
    size = len(table.players) // 2
    teams = [[id for id in table.players if table.sides.get(id) == side] for side in SIDES]
    if max(map(len, teams)) > size:
        raise Denied(Denial.LOPSIDED)
    drawn = [id for id in table.players if id not in table.sides]
    tx.random.shuffle(drawn)
    for side, team in zip(SIDES, teams, strict=True):
        team += [drawn.pop() for _ in range(size - len(team))]
        table.sides |= dict.fromkeys(team, side)
    table.players = {id: table.players[id] for id in chain.from_iterable(zip(*teams, strict=True))}
