"""Each game's lane of timers: its next tick, and the front ends' reports that a prompt was shown."""

import contextlib
import zlib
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


def shown_job(game: str, play: Play, at: float) -> Job:
    """The report that this turn's prompt was shown. Its name has the turn, so it never replaces another's.

    The table doesn't need it until the first reminder. So a game's reports fall due together, once every
    `REMIND_AFTER` seconds, and cost one read. The game's id picks the second, to spread the games out.
    """
    turn, needed_by = play.clock.turn, int(play.clock.start) + REMIND_AFTER
    collected_at = needed_by - (needed_by + zlib.crc32(game.encode())) % REMIND_AFTER
    return Job(f"{LANE}:{game}", f"shown:{turn}", max(at, collected_at), encode(Shown(turn, at)))


async def listen(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    for event in events:
        match event, contest:
            case TimerSet(at), _:
                uow.schedule(tick_job(contest.id, at))
            case Closed(), Game(table=table) if table.cup:
                uow.schedule(tick_job(table.cup.cup, uow.now))


async def serve(db: Database, runner: Runner, heartbeat: Heartbeat, claim: Claim) -> None:
    """These commands go by the state that they find, so running them twice does no harm."""
    await db.transact(partial(_run, runner, claim, heartbeat.tick()))
    await lanes.release(db, Release(claim))


async def _run(runner: Runner, claim: Claim, tick: Tick, uow: UnitOfWork) -> None:
    if not (contest := await find_contest(uow, claim.subject)):
        return
    reports = await _from_tables(uow, contest) if isinstance(contest, CupGame) else _latest_prompt(claim)
    for command in (*reports, tick):
        await runner.run(uow, contest, command)


def _latest_prompt(claim: Claim) -> list[Command | CupCommand]:
    """Only the report of the latest turn counts, since the earlier turns are over."""
    reports: list[PromptShown] = []
    for job in claim.jobs:
        with contextlib.suppress(Unreadable):
            if shown := job.payload and decode(job.payload, Shown):
                reports.append(PromptShown(shown.turn, shown.at))
    return [max(reports, key=lambda report: report.turn)] if reports else []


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
