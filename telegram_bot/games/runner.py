"""Applies a command to a game's table, and hands the events to every listener within the same commit."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from random import Random

from core.rules import Refused
from core.table.apply import apply
from core.table.clock import PromptShown, Tick
from core.table.denials import Denied
from core.table.endings import Close
from core.table.events import TableEvent
from core.table.transition import Command
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.unit_of_work import UnitOfWork, Unusable

# A listener changes documents and schedules jobs. It may add events for the listeners after it.
Listener = Callable[[UnitOfWork, Game, list[TableEvent]], Awaitable[None]]


@dataclass(frozen=True)
class Runner:
    listeners: Sequence[Listener]
    random: Random
    computer_delay: float

    async def run(self, uow: UnitOfWork, game: Game, command: Command) -> list[TableEvent]:
        """Raises `Denied` or `Refused`, having changed nothing."""
        try:
            events = apply(game.table, command, uow.now, self.random, self.computer_delay)
        except (Denied, Refused):
            raise
        except Exception as error:
            if isinstance(command, PromptShown | Tick | Close):  # Without these a table could never end.
                raise Unusable(Game.key(game.id), repr(error)) from error
            raise
        for listener in self.listeners if events else ():
            await listener(uow, game, events)
        return events
