"""Applies a command to a table or a cup, with all that follows from it, within one commit."""

from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from core.cup import apply as cups
from core.cup.transition import CupCommand
from core.rules import Refused
from core.table import apply as tables
from core.table.clock import PromptShown, Tick
from core.table.denials import Denial, Denied
from core.table.endings import Close
from core.table.events import TableEvent
from core.table.transition import Command
from telegram_bot.games import scores
from telegram_bot.games.follow_ups import follow_ups
from telegram_bot.storage.documents.game import Contest, CupGame
from telegram_bot.storage.unit_of_work import UnitOfWork, Unusable

# A listener changes documents and schedules jobs. None depends on another, so their order doesn't matter.
Listener = Callable[[UnitOfWork, Contest, list[TableEvent]], Awaitable[None]]


@dataclass(frozen=True)
class Runner:
    listeners: Sequence[Listener]
    random: Random
    computer_delay: float

    async def run(self, uow: UnitOfWork, contest: Contest, command: Command | CupCommand) -> list[TableEvent]:
        """Raises `Denied` or `Refused`, having changed nothing."""
        events = self._apply(contest, command, uow.now, self.random)
        if events:
            await self.tell(uow, contest, await scores.counted(uow, contest, events))
            async for other, next_command in follow_ups(uow, contest, events):
                await self.run(uow, other, next_command)
        return events

    async def tell(self, uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
        for listener in self.listeners:
            await listener(uow, contest, events)

    def check(self, uow: UnitOfWork, contest: Contest, command: Command | CupCommand) -> None:
        """Raises as `run` would, and never changes anything."""
        self._apply(deepcopy(contest), command, uow.now, Random(0))

    def _apply(
        self, contest: Contest, command: Command | CupCommand, now: float, random: Random
    ) -> list[TableEvent]:
        try:
            if isinstance(contest, CupGame):
                return cups.apply(contest.cup, command, now, random)
            if isinstance(command, CupCommand):
                raise Denied(Denial.UNKNOWN_COMMAND)
            return tables.apply(contest.table, command, now, random, self.computer_delay)
        except (Denied, Refused):
            raise
        except Exception as error:
            if isinstance(command, PromptShown | Tick | Close):  # Without these it could never end.
                raise Unusable(contest.key(contest.id), repr(error)) from error
            raise
