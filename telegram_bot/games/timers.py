"""Each game's lane of timers: its next tick, and the front ends' reports that a prompt was shown."""

import contextlib
from functools import partial

from core.table.clock import REMIND_AFTER, PromptShown, Tick
from core.table.events import TableEvent, TimerSet
from core.table.state import Play
from telegram_bot.games.cups import Cups
from telegram_bot.games.ticks import LANE, tick_job
from telegram_bot.games.uptime import Heartbeat
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.format import Stored, Unreadable, decode, encode
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.port import Claim, Job, Release
from telegram_bot.storage.unit_of_work import Database, UnitOfWork


class Shown(Stored):
    turn: int
    at: float


def shown_job(game: str, play: Play, at: float) -> Job:
    """Nothing depends on it before the first reminder, so the reports of quick turns replace one another."""
    due = max(at, play.clock.start + REMIND_AFTER)
    return Job(f"{LANE}:{game}", "shown", due, encode(Shown(play.clock.turn, at)))


async def listen(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> None:
    for event in events:
        if isinstance(event, TimerSet):
            uow.schedule(tick_job(game.id, event.at))


async def serve(db: Database, cups: Cups, heartbeat: Heartbeat, claim: Claim) -> None:
    """A table goes by the state that it finds, so running these twice does no harm."""
    await db.transact(partial(_run, cups, claim, heartbeat.tick()))
    await lanes.release(db, Release(claim))


async def _run(cups: Cups, claim: Claim, tick: Tick, uow: UnitOfWork) -> None:
    id, runner = claim.subject, cups.runner
    if stored := await uow.find(CupGame, id):
        await cups.tick(uow, stored, tick.in_outage)
    elif game := await uow.find(Game, id):
        for job in claim.jobs:
            with contextlib.suppress(Unreadable):
                if shown := job.payload and decode(job.payload, Shown):
                    await runner.run(uow, game, PromptShown(shown.turn, shown.at))
        await runner.run(uow, game, tick)
