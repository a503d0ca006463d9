"""The CPU that a move costs with the store's own pipelining, beside redis-py's.

Run as a program, this module is a worker that uses redis-py's.
"""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import reduce
from operator import add
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from benchmarks.report import Table, ms
from telegram_bot.cli import main
from telegram_bot.storage.redis_connection import Command, Connection

if TYPE_CHECKING:
    from benchmarks.rig import Spent

_PAUSE = 3
_SECONDS = 40
_ROUNDS = 3


async def measure(scale: float) -> list[Table]:
    from benchmarks.rig import UNOBAZ, running  # The worker must not load the simulator.

    ours, theirs = [], []
    async with AsyncExitStack() as stack:
        # Both play at the same time, so that a change in the machine's speed affects both alike.
        rigs = [await stack.enter_async_context(running(each)) for each in (UNOBAZ, (__name__, "run"))]
        for rig in rigs:
            await rig.seat(20)
            await rig.play(0, seconds=0)  # Fills the caches of wording.
        for _ in range(_ROUNDS):
            our_round, their_round = await asyncio.gather(
                *(rig.play(_PAUSE, _SECONDS * scale) for rig in rigs)
            )
            ours.append(our_round)
            theirs.append(their_round)
    ratios = [_cpu_a_move([b]) / _cpu_a_move([a]) for a, b in zip(ours, theirs, strict=True)]
    ratio = _cpu_a_move(theirs) / _cpu_a_move(ours)
    table = Table("Pipelining", "Bot's CPU a move", "Ratio")
    table.add("ours", ms(_cpu_a_move(ours)), "")
    table.add(
        "redis-py's", ms(_cpu_a_move(theirs)), f"**{ratio:.2f}** ({min(ratios):.2f} to {max(ratios):.2f})"
    )
    return [table]


def _cpu_a_move(rounds: "list[Spent]") -> float:
    spent = reduce(add, rounds)
    return spent.bot_cpu / spent.moves


async def _send_by_redis_py(connection: Connection, commands: Sequence[Command]) -> Any:
    pipeline = connection.client.pipeline(transaction=False)
    for command in commands:
        pipeline.execute_command(*connection._words(command))
    return await pipeline.execute(raise_on_error=False)


if __name__ == "__main__":
    with patch.object(Connection, "_send_together", _send_by_redis_py):
        main()
