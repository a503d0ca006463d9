"""How hands and tables end."""

from dataclasses import dataclass

from core.table import credits, cup_table
from core.table.denials import require_open
from core.table.events import Closed, HandWon, SeedRevealed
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
    if play and table.cup and why not in (Ending.CUP_STOPPED, Ending.REMOVED):
        cup_table.conclude(tx, play)
        why = Ending.CUP_TABLE
    if play and (play.match.playing or table.cup):
        tx.emit(SeedRevealed(play.match))
    table.closed = True
    tx.emit(Closed(why, by, standings_of(table, play) if play else None))


def finish_hand(tx: Transition, play: Play) -> None:
    table, match, hand = tx.table, play.match, play.match.hand
    for winner in match.hand_winners:
        table.evening[winner] = table.evening.get(winner, 0) + hand.points
    earned = credits.credits_of(table, play)
    tx.emit(HandWon(result_of(table, play, bool(earned) and credits.is_contested(table, play)), earned))
    tx.emit(SeedRevealed(match))
    if match.over:
        close(tx, Ending.WON)
