"""What it costs to count and rank one day's hand, as the day's players grow in number."""

import time
from collections import Counter
from functools import partial
from random import Random

from benchmarks.report import Table, ms
from core.table.kinds import TableKind
from core.table.results import Ending
from core.table.state import Options
from core.table.state import Table as GameTable
from telegram_bot.games import daily
from telegram_bot.storage.documents.daily import DaysScores
from telegram_bot.storage.documents.game import Display, Game
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.sqlite import SqliteStore
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

_TRIES = 2000
_SCORES = range(-200, 300)  # More than one deal is likely to give.


async def measure(scale: float) -> list[Table]:
    table, first = Table("Players so far", "The day's document", "CPU a try", "Ratio"), 0.0
    for players in (1_000, 10_000, 100_000):
        db, tries = Database(SqliteStore(":memory:")), round(_TRIES * scale)
        scores = DaysScores(daily.today(UnitOfWork(db)), Counter(Random(1).choices(_SCORES, k=players)))
        await db.store.commit({}, [scores.write()])
        began = time.process_time()
        for person in range(1, tries + 1):
            await db.transact(partial(_try, person))
        each = (time.process_time() - began) / tries
        first = first or each
        table.add(
            f"{players:,}", f"{len(scores.write().value or b''):,} bytes", ms(each), f"{each / first:.2f}"
        )
        await db.store.close()
    return [table]


async def _try(person: int, uow: UnitOfWork) -> None:
    deal = await daily.take_try(uow, await uow.get(Person, person))
    table = GameTable("game", person, Options(), kind=TableKind.DAILY, days_deal=deal)
    await daily.count(uow, Game(table.id, table, Display()), Ending.ENDED)
