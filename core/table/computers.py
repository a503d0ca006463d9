"""The moves of computers and stand-ins, and the hint that they give."""

from random import Random

from core import computer
from core.actions import UNO
from core.computer import Hint, Level
from core.events import Event
from core.match import Match
from core.record import replay
from core.table import turns
from core.table.denials import Denial, Denied, require_human
from core.table.state import Computer, Play, Table
from core.table.transition import Transition
from core.view import view


def think(tx: Transition, play: Play) -> None:
    """The first computer that wants to do something does it. Its move sets the time for the next."""
    table, match = tx.table, play.match
    play.think_at, seats = None, turns.computers_that_can_act(table, play)
    history = _history(match) if seats else []
    for seat in seats:
        player = table.players[match.seats[seat]]
        level = table.options.level if isinstance(player, Computer) else Level.STRONG
        if action := computer.choose(view(match.hand, seat), history, level, _chance(tx, match)):
            turns.move(tx, play, player.id, action)
            if action == UNO and match.hand.called_early:  # The card follows the call at once.
                play.think_at = tx.now
            return


def _chance(tx: Transition, match: Match) -> Random:
    """In the day's hand, the same play must get the same answer."""
    if deal := tx.table.days_deal:
        return Random(deal.seed + " ".join(match.moves).encode())
    return Random(tx.random.getrandbits(64))


def hint(table: Table, person: int) -> Hint:
    human = require_human(table, person)
    if not table.terms.has_hints:
        raise Denied(Denial.NO_HINTS_TODAY if table.terms.is_daily else Denial.HINT_NOT_ALONE)
    if not table.play or table.on_turn is not human:
        raise Denied(Denial.HINT_OFF_TURN)
    match = table.play.match
    return computer.hint(view(match.hand, match.hand.turn), _history(match))


def _history(match: Match) -> list[Event]:
    """Replaying the hand is cheaper than storing its events with every move."""
    return replay(match.record([""] * match.dealt)).history
