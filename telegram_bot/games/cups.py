"""Running a stored cup. It goes by the state that it finds, so any step can be repeated."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from msgspec import structs

from core.table import cup as rules
from core.table.cup import CupTable, Stage
from core.table.endings import Close
from core.table.lobby import OpenCupTable
from core.table.pause import MakeWay, can_wait
from core.table.results import Ending
from core.table.state import Table
from telegram_bot.games import scores
from telegram_bot.games.directory import cups_in, games_in
from telegram_bot.games.directory_updates import note_empty_table, restore_subscriptions
from telegram_bot.games.room import quick_game
from telegram_bot.games.runner import Runner
from telegram_bot.games.ticks import tick_job
from telegram_bot.storage.documents.game import CupGame, Display, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.unit_of_work import UnitOfWork

RING_BEFORE = 10 * 60
_LOOK_EVERY = 60  # for a table whose game has been lost


class CupEvent(Enum):
    CHANGED = auto()
    ENTRANT_LEAVES = auto()
    STARTS_SOON = auto()
    ROUND_BEGAN = auto()
    TABLE_ENDED = auto()
    ENDED = auto()


CupListener = Callable[[UnitOfWork, CupGame, CupEvent, CupTable | None], None]


@dataclass(frozen=True)
class Cups:
    runner: Runner
    listener: CupListener
    mark: Callable[[UnitOfWork, str], None]  # tells open pages

    def changed(self, uow: UnitOfWork, stored: CupGame) -> None:
        cup = stored.cup
        self.listener(uow, stored, CupEvent.CHANGED, None)
        self.mark(uow, cup.id)
        at = cup.due_at - RING_BEFORE if _has_yet_to_ring(stored) else cup.due_at
        if cup.stage is not Stage.OVER:
            uow.schedule(tick_job(cup.id, uow.now + _LOOK_EVERY if cup.stage is Stage.ROUND else at))

    async def tick(self, uow: UnitOfWork, stored: CupGame, in_outage: bool) -> None:
        cup = stored.cup
        if cup.stage is Stage.OVER:
            return
        if cup.stage is Stage.ROUND:
            await self._collect(uow, stored)
        elif in_outage:
            uow.schedule(tick_job(cup.id, uow.now + 2))
            return
        elif cup.round_is_due(uow.now):
            await self.begin_round(uow, stored)
        elif cup.has_lapsed(uow.now):
            await self.stop(uow, stored, Ending.IDLE)
        elif _has_yet_to_ring(stored) and cup.due_at - RING_BEFORE <= uow.now:
            stored.has_rung = True
            self.listener(uow, stored, CupEvent.STARTS_SOON, None)
        self.changed(uow, stored)

    async def begin_round(self, uow: UnitOfWork, stored: CupGame) -> None:
        cup, group, display = stored.cup, await uow.get(Group, stored.group), stored.display
        if len(cup.entrants) < rules.FEWEST_ENTRANTS:
            rules.finish(cup)
            await self._end(uow, stored, Ending.DESERTED)
            return
        other = await quick_game(uow, group, display.topic)
        if other and not cup.rounds and (other.table.in_lobby or can_wait(other.table)):
            await self.runner.run(uow, other, MakeWay())  # A single hand may finish.
        for table, seat in rules.draw_round(cup, uow.now, self.runner.random):
            state = Table(table.game, cup.host, cup.options, cup.title, cup.names[cup.host], cup=seat)
            shown = Display(display.chat, display.thread, display.looks, message=display.message)
            shown = structs.replace(shown, no_group_hands=uow.now < group.no_group_hands_until)
            game = uow.add(Game(table.game, group.id, state, shown))
            await self.runner.run(uow, game, OpenCupTable({id: cup.names[id] for id in table.players}))
        self.listener(uow, stored, CupEvent.ROUND_BEGAN, None)

    async def stop(self, uow: UnitOfWork, stored: CupGame, why: Ending, by: str = "") -> None:
        rules.stop(stored.cup)
        stored.stopped_by = by
        for table in stored.cup.tables:
            if (game := await uow.find(Game, table.game)) and not game.table.closed:
                await self.runner.run(uow, game, Close(Ending.CUP_STOPPED))
        await self._end(uow, stored, why)

    async def withdraw(self, uow: UnitOfWork, stored: CupGame, person: int) -> None:
        """Their seat at a table is the caller's to give up."""
        if person in stored.cup.entrants:
            self.listener(uow, stored, CupEvent.ENTRANT_LEAVES, None)
            rules.withdraw(stored.cup, person)
            self.changed(uow, stored)

    async def expel(self, uow: UnitOfWork, stored: CupGame, person: int) -> None:
        """They no longer belong to the group, so they can't host either."""
        await self.withdraw(uow, stored, person)
        if person == stored.cup.host and rules.pass_on_hosting(stored.cup):
            self.changed(uow, stored)
        elif person == stored.cup.host:
            await self.stop(uow, stored, Ending.DESERTED)

    async def close_all(self, uow: UnitOfWork, group: Group, why: Ending) -> int:
        """Its cups, and then its other tables. Returns how many of those there were."""
        for stored in await cups_in(uow, group):
            await self.stop(uow, stored, why)
        for game in (games := await games_in(uow, group)):
            await self.runner.run(uow, game, Close(why))
        return len(games)

    async def _collect(self, uow: UnitOfWork, stored: CupGame) -> None:
        cup = stored.cup
        playing = [table for table in cup.tables if table.through is None]
        await uow.fetch(*(Game.key(table.game) for table in playing))
        for table in playing:
            game = await uow.find(Game, table.game)
            if not game or game.table.closed:
                outcome = game.table.cup_outcome if game else None
                rules.record(cup, table, *(outcome or ([], [])), uow.now)
                self.listener(uow, stored, CupEvent.TABLE_ENDED, table)
            elif game.table.cup and game.table.cup.ends_at:  # An outage moves it.
                cup.due_at = max(cup.due_at, game.table.cup.ends_at)
        if cup.stage is Stage.OVER:
            await self._end(uow, stored, Ending.UNATTENDED)

    async def _end(self, uow: UnitOfWork, stored: CupGame, otherwise: Ending) -> None:
        cup, group = stored.cup, await uow.get(Group, stored.group)
        group.cups = {topic: id for topic, id in group.cups.items() if id != cup.id}
        stored.ending, stored.ended_at = otherwise if cup.champion is None else Ending.WON, uow.wall_time
        if not cup.rounds:
            await restore_subscriptions(uow, group, stored.display)
            if otherwise is Ending.ENDED and not set(cup.entrants) - {cup.host}:
                await note_empty_table(uow, cup.host)
        if cup.champion is not None:
            stored.is_first_cup = await scores.crown(uow, group.id, cup.champion, cup.names[cup.champion])
        self.listener(uow, stored, CupEvent.ENDED, None)
        self.changed(uow, stored)


def _has_yet_to_ring(stored: CupGame) -> bool:
    return stored.cup.stage is Stage.SIGN_UP and stored.cup.is_scheduled and not stored.has_rung
