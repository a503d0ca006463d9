"""Counting tables and play for the host. One lane does all the writing, so no move contends for a count."""

import asyncio
import contextlib
import zlib
from collections.abc import AsyncIterator
from datetime import timedelta
from typing import NamedTuple, TypeVar

from core.table.events import Closed, Dealt, Opened, Seated, TableEvent, Unseated
from telegram_bot.games.calendar import day_of
from telegram_bot.monitoring import metrics
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.format import Document, NewerFormat, Stored, Unreadable, decode, encode
from telegram_bot.storage.documents.game import Contest, Game, Subject
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Day, OpenTable, OpenTables, Usage
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.port import Claim, Job, Release, Store, StoreDown
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

D = TypeVar("D", bound=Document)

LANE = "census"
DAYS = 30
_SHARES = 16
_REST, _REFRESH_EVERY = 1, 3
_LIST_ALL = "*"


class Played(Stored):
    day: str
    counts: Day  # the groups and people for whom it was that day's first hand


class Now(NamedTuple):
    games: int
    groups: int
    players: int


def count(tables: list[OpenTable]) -> Now:
    groups = {table.circle for table in tables if table.circle}
    return Now(len(tables), len(groups), len({person for table in tables for person in table.people}))


def entry(game: Game) -> OpenTable:
    return OpenTable(game.circle, game.people)


def open_contests(store: Store) -> AsyncIterator[Contest]:
    return (found async for found in all_of(store, Subject) if isinstance(found, Contest) and found.is_open)


async def all_of(store: Store, kind: type[D], containing: bytes = b"") -> AsyncIterator[D]:
    """Those that can be read. It scans the store."""
    async for stored in store.documents(kind.key("")):
        if stored.value and containing in stored.value:
            with contextlib.suppress(Unreadable, NewerFormat):
                yield decode(stored.value, kind)


def groups(store: Store) -> AsyncIterator[Group]:
    """Each once, and without the people's own."""
    return (
        group async for group in all_of(store, Group) if not is_private(group.id) and not group.moved_from
    )


def open_games(store: Store) -> AsyncIterator[Game]:
    return (found async for found in open_contests(store) if isinstance(found, Game))


def recount_job(game: str, at: float) -> Job:
    return Job(f"{LANE}:bot", game, at)


async def listen(uow: UnitOfWork, game: Contest, events: list[TableEvent]) -> None:
    if not isinstance(game, Game):
        return
    for event in events:
        if isinstance(event, Opened | Seated | Unseated | Closed):
            uow.schedule(recount_job(game.id, uow.now))
        elif isinstance(event, Dealt):
            day, people = day_of(uow.wall_time).isoformat(), game.table.people
            await uow.fetch(Group.key(game.circle), *(Person.key(human.id) for human in people))
            groups = [await uow.get(Group, game.circle)] if game.circle else []
            persons = [await uow.get(Person, human.id) for human in people]
            new = Day(1, sum(g.played_on != day for g in groups), sum(p.played_on != day for p in persons))
            for group in groups:
                group.played_on = day
            for person in persons:
                person.played_on = day
            uow.schedule(Job(f"{LANE}:bot", f"{game.id}:{event.number}", uow.now, encode(Played(day, new))))


async def serve(db: Database, claim: Claim) -> None:
    """Its writes go with its release, so each hand counts once."""
    uow = UnitOfWork(db)
    usage, ids = await uow.get(Usage, Usage().id), [job.name for job in claim.jobs if not job.payload]
    if _LIST_ALL in ids and not usage.is_listed:
        ids, usage.is_listed = [game.id async for game in open_games(db.store)] + ids, True
    shares = {id: await uow.get(OpenTables, zlib.crc32(id.encode()) % _SHARES) for id in ids}
    for id, stored in zip(ids, await db.store.read(list(map(Game.key, ids))), strict=True):
        with contextlib.suppress(NewerFormat):
            game = await db.decode(Game.key(id), stored, Subject)
            shares[id].tables.pop(id, None)
            shares[id].tables |= {id: entry(game)} if isinstance(game, Game) and game.is_open else {}
    for played in (decode(job.payload, Played) for job in claim.jobs if job.payload):
        old, new = usage.days.get(played.day, Day()), played.counts
        usage.days[played.day] = Day(old.hands + new.hands, old.groups + new.groups, old.people + new.people)
    oldest = (day_of(uow.wall_time) - timedelta(DAYS)).isoformat()
    usage.days = {day: counts for day, counts in usage.days.items() if day > oldest}
    writes = [usage.write(), *{share.id: share.write() for share in shares.values()}.values()]
    await lanes.release(db, Release(claim, rest_until=db.clock() + _REST), writes)


async def keep_gauges(db: Database) -> None:
    """Until it is cancelled."""
    keys, has_asked = [OpenTables.key(share) for share in range(_SHARES)], False
    while True:
        with contextlib.suppress(StoreDown):
            has_asked = has_asked or await db.store.commit({}, jobs=[recount_job(_LIST_ALL, 0)])
            found = zip(keys, await db.store.read(keys), strict=True)
            shares = [await db.decode(key, stored, OpenTables) for key, stored in found]
            now = count([table for share in shares if share for table in share.tables.values()])
            for name, value in now._asdict().items():
                metrics.OPEN[name].set(value)
        await asyncio.sleep(_REFRESH_EVERY)
