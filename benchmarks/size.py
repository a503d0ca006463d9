"""What open games cost: Redis's memory, and the worker's CPU and memory as their number grows."""

import asyncio
import re
import time
from collections.abc import Iterator, Sequence
from itertools import count

from benchmarks.report import Table, ms
from benchmarks.rig import Rig, running
from core.table.clock import REMIND_AFTER
from telegram_bot.storage.documents.game import Game, PlayedHand
from telegram_bot.storage.documents.person import Receipt
from telegram_bot.storage.port import Job, Write

_TABLES, _PAUSE, _SECONDS = 20, 0.5, 20
_PERSONS_PAUSE = 3
_MOVES_FIRST = 60  # at each table, so that hands are at every stage and some have ended
_PUT_OFF = 30 * 60
_SIMULATED_ID = re.compile(rb"(?<!\d)70000(?=\d{5}(?!\d))")  # the first half of a person's or a group's

Item = Write | Job


async def measure(scale: float) -> list[Table]:
    growth = Table("Open games", "Bot's CPU a move", "Redis's CPU a move", "Bot idle", "Redis idle", "Worker")
    sizes = Table("In Redis", "Bytes each")
    async with running() as rig:
        await rig.seat(_TABLES)
        while sum(party.moves for party in rig.parties) < _TABLES * _MOVES_FIRST:
            await rig.play(0, 0)
        # Those quick moves left dozens of "prompt shown" jobs in each game. They are done within this time.
        await rig.play(_PERSONS_PAUSE, REMIND_AFTER)
        playing = asyncio.create_task(rig.play(_PAUSE, 0))
        await asyncio.sleep(2)  # Taken in mid-play, so that screens are waiting in their lanes.
        stored = [item async for item in rig.store.export()]
        await playing
        receipts, records = _of_kind(stored, Receipt.KIND), _of_kind(stored, PlayedHand.KIND)
        apart = {*receipts, *records}
        games, numbers, opened = [item for item in stored if item not in apart], count(70001), _TABLES
        for total in (1_000, 10_000):
            taken = await _copy(rig, games, numbers, (total - opened) // _TABLES)
            each, opened = taken / (total - opened), total
            busy = await rig.play(_PAUSE, _SECONDS * scale)
            await asyncio.sleep(1.5)
            idle = await rig.watch(10)  # Any longer, and the waiting players would be rung.
            growth.add(
                f"{total:,}",
                *(ms(cpu / busy.moves) for cpu in (busy.bot_cpu, busy.redis_cpu)),
                *(f"{cpu / idle.seconds:.1%}" for cpu in (idle.bot_cpu, idle.redis_cpu)),
                f"{rig.bot.memory_info().rss / 1e6:.0f} MB",
            )
        sizes.add("a four-player game in play, with all its keys", f"{each:,.0f}")
        for name, items in (
            ("an update's receipt, for a day", receipts),
            ("a hand's record, for two days", records),
        ):
            copies = 20_000 // len(items) + 1
            sizes.add(name, f"{await _copy(rig, items, numbers, copies) / copies / len(items):,.0f}")
    return [growth, sizes]


def _of_kind(items: Sequence[Item], kind: str) -> list[Write]:
    return [item for item in items if isinstance(item, Write) and item.key.startswith(f"{kind}:")]


async def _copy(rig: Rig, items: Sequence[Item], numbers: Iterator[int], copies: int) -> int:
    """Store copies under new ids of the same length. Returns how many bytes Redis grew by."""
    games = [write.key.partition(":")[2] for write in _of_kind(items, Game.KIND)]
    game_id = re.compile("|".join(f"{id[:5]}(?={id[5:]})" for id in games).encode())
    before, later = await _memory(rig), time.time() + _PUT_OFF

    def renamed(text: bytes) -> bytes:
        return _SIMULATED_ID.sub(number, game_id.sub(number, text))

    def name(text: str) -> str:
        return renamed(text.encode()).decode() if games else text[:7] + number.decode() + text[7:]

    for _ in range(copies):
        number = b"%d" % next(numbers)
        writes = [
            Write(name(item.key), renamed(item.value) if games else item.value, item.ttl)
            for item in items
            if isinstance(item, Write) and item.value
        ]
        jobs = [
            Job(name(job.lane), name(job.name), later, job.payload) for job in items if isinstance(job, Job)
        ]
        await rig.store.commit({}, writes, jobs)
    return await _memory(rig) - before


async def _memory(rig: Rig) -> int:
    """The data with the tables that index it, but not the buffers of clients and of the log."""
    await asyncio.sleep(1)  # Redis counts its buffers in the background.
    memory = await rig.store.client.info("memory")
    return int(memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"])
