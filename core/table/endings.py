"""How hands and tables end."""

from dataclasses import dataclass

from core.table.denials import require_open
from core.table.events import Closed, Credit, HandWon, SeedRevealed
from core.table.results import Ending, result_of, standings_of
from core.table.state import Play
from core.table.transition import Transition


@dataclass(frozen=True)
class Close:
    """End the table before its match is won. Who may do so is the caller's to check."""

    why: Ending
    by: str = ""

    def run(self, tx: Transition) -> None:
        require_open(tx.table)
        close(tx, self.why, self.by)


def close(tx: Transition, why: Ending, by: str = "") -> None:
    table, play = tx.table, tx.table.play
    if play and play.match.playing:
        tx.emit(SeedRevealed(play.match))
    table.closed = True
    tx.emit(Closed(why, by, standings_of(table, play) if play else None))


def finish_hand(tx: Transition, play: Play) -> None:
    table, match, hand = tx.table, play.match, play.match.hand
    for winner in match.hand_winners:
        table.evening[winner] = table.evening.get(winner, 0) + hand.points
    result = result_of(table, play)
    credits = []
    for human in table.people:
        if human.id in match.seated and not hand.walkover:
            won = human.id in result.winners and not human.stood_in
            credits.append(Credit(human.id, human.name, won, hand.points * won, result.tallies[human.id]))
    attended = [seat for seat in hand.seats if match.seats[seat] in table.attending]
    tx.emit(HandWon(result, credits, any(hand.opposed(attended[0], seat) for seat in attended)))
    tx.emit(SeedRevealed(match))
    if match.over:
        close(tx, Ending.WON)
