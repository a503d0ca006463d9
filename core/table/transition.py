"""What a command works with."""

from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from core.table.events import TableEvent
from core.table.state import Table


@dataclass
class Transition:
    """One command's change to one table."""

    table: Table
    now: float
    random: Random
    computer_delay: float  # seconds before a computer moves
    events: list[TableEvent] = field(default_factory=list)
    actor: int | None = None

    def emit(self, event: TableEvent) -> None:
        self.events.append(event)


class Command(Protocol):
    def run(self, tx: Transition) -> None:
        """Raises `Denied` or `Refused` before it changes anything."""
