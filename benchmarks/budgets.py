"""What players see under Telegram's real budgets, at 1.2 s a tap and 50 ms a call."""

import asyncio

from benchmarks.report import Table, percentile
from benchmarks.rig import running

_TABLES, _PAUSE = 3, 1.2
_SECONDS = 150  # long enough for hands to end, and for the table to be posted afresh


async def measure(scale: float) -> list[Table]:
    table = Table(
        "Players",
        "Moves",
        "Calls a move",
        "429s",
        "Prompt p50",
        "Prompt p95",
        "Worst prompt",
        "Table lag p50",
        "Worst table lag",
    )
    for row in await asyncio.gather(*(_run(players, _SECONDS * scale) for players in (4, 10))):
        table.add(*row)
    return [table]


async def _run(players: int, seconds: float) -> list[object]:
    async with running(real_budgets=True) as rig:
        await rig.seat(_TABLES, players)
        spent = await rig.play(_PAUSE, seconds, warm_up=0)
    lags = [lag for party in rig.parties for lag in party.table_lags]
    times = [*(percentile(rig.prompt_waits, p) for p in (50, 95, 100)), percentile(lags, 50), max(lags)]
    calls = f"{spent.calls / spent.moves:.1f}"
    return [players, spent.moves, calls, rig.rate_limited, *(f"{time:.2f} s" for time in times)]
