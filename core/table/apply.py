"""The one way in which a table changes."""

from random import Random

from core.table import catches
from core.table.clock import next_tick
from core.table.events import TableEvent, TimerSet, ViewsChanged
from core.table.state import Table
from core.table.transition import Command, Transition
from core.table.view import KnownHand, view


def apply(
    table: Table, command: Command, now: float, random: Random, computer_delay: float = 0
) -> list[TableEvent]:
    """Change the table in place. If this raises `Denied` or `Refused`, nothing has changed."""
    # After one machine's clock has jumped ahead, a worker on another may still be behind the table.
    tx = Transition(table, max(now, table.excused_until), random, computer_delay)
    public, hand, tick_at = view(table), KnownHand.of(table.play) if table.play else None, next_tick(table)
    command.run(tx)
    catches.settle(tx)
    # Only those whose view changed are told: the mere moment of a push can give a card away.
    if view(table) != public:
        tx.emit(ViewsChanged([human.id for human in table.people], True, tx.actor))
    elif hand and (people := _seeing_other_cards(table, hand)):
        tx.emit(ViewsChanged(people, False, tx.actor))
    if not table.closed and (at := next_tick(table)) < tick_at:
        tx.emit(TimerSet(at))
    return tx.events


def _seeing_other_cards(table: Table, before: KnownHand) -> list[int]:
    if not table.play or (match := table.play.match).hand is before.on_turn:
        return []
    after = KnownHand.of(table.play)
    seats = {human.id: match.seat_of(human.id) for human in table.people}
    return [id for id, seat in seats.items() if before.seen_from(seat) != after.seen_from(seat)]
