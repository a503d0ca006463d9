"""Each game's lane of timers: its next tick, and the front ends' reports that a prompt was shown."""

import contextlib
from functools import partial

from core.cup.transition import CupCommand, ExtendRound, RecordTable
from core.table.clock import REMIND_AFTER, PromptShown, Tick
from core.table.events import Closed, TableEvent, TimerSet
from core.table.state import Play
from core.table.transition import Command
from telegram_bot.games.directory import find_contest
from telegram_bot.games.runner import Runner
from telegram_bot.games.ticks import LANE, tick_job
from telegram_bot.games.uptime import Heartbeat
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.format import Stored, Unreadable, decode, encode
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.port import Claim, Job, Release
from telegram_bot.storage.unit_of_work import Database, UnitOfWork


class Shown(Stored):
    turn: int
    at: float
    due: float = 0  # Its job may come sooner, having kept the time of the report that it replaced.


def shown_job(game: str, play: Play, at: float) -> Job:
    """Nothing depends on it before the first reminder, so the reports of quick turns replace one another."""
    due = max(at, play.clock.start + REMIND_AFTER)
    return Job(f"{LANE}:{game}", "shown", due, encode(Shown(play.clock.turn, at, due)))


async def listen(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    for event in events:
        match event, contest:
            case TimerSet(at), _:
                uow.schedule(tick_job(contest.id, at))
            case Closed(), Game(table=table) if table.cup:
                uow.schedule(tick_job(table.cup.cup, uow.now))


async def serve(db: Database, runner: Runner, heartbeat: Heartbeat, claim: Claim) -> None:
    """These commands go by the state that they find, so running them twice does no harm."""
    now = db.clock()
    early = [job._replace(at=shown.due) for job in claim.jobs if (shown := _shown(job)) and shown.due > now]
    if early and len(early) == len(claim.jobs):  # The turn will likely be over before it is due.
        await lanes.release(db, Release(claim, early))
        return
    await db.transact(partial(_run, runner, claim, heartbeat.tick()))
    await lanes.release(db, Release(claim))


async def _run(runner: Runner, claim: Claim, tick: Tick, uow: UnitOfWork) -> None:
    if not (contest := await find_contest(uow, claim.subject)):
        return
    reports = await _from_tables(uow, contest) if isinstance(contest, CupGame) else _shown_prompts(claim)
    for command in (*reports, tick):
        await runner.run(uow, contest, command)


def _shown_prompts(claim: Claim) -> list[Command | CupCommand]:
    return [PromptShown(shown.turn, shown.at) for shown in map(_shown, claim.jobs) if shown]


def _shown(job: Job) -> Shown | None:
    with contextlib.suppress(Unreadable):
        return decode(job.payload, Shown) if job.payload else None
    return None


async def _from_tables(uow: UnitOfWork, stored: CupGame) -> list[Command | CupCommand]:
    """A cup reads how its tables stand, so that ten of them never contend for its document."""
    playing = [table.game for table in stored.cup.tables if table.through is None]
    await uow.fetch(*map(Game.key, playing))
    commands: list[Command | CupCommand] = []
    for id in playing:
        game = await uow.find(Game, id)
        if not game or not game.is_open:
            commands.append(RecordTable(id, game.table.cup_outcome if game else None))
        elif game.table.cup and game.table.cup.ends_at:
            commands.append(ExtendRound(game.table.cup.ends_at))
    return commands
