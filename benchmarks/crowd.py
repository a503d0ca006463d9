"""The headline: many four-player tables on one worker, with the default settings and 150 to 300 ms a call."""

from benchmarks.report import Table, percentile
from benchmarks.rig import running
from telegram_bot.simulator import Limits, Rate

_LIMITED, _UNLIMITED = (50, 100), (300, 500)
_WARM_UP, _SECONDS = 20, 120


async def measure(scale: float) -> list[Table]:
    table = Table(
        *("Whole bot", "Tables", "Moves a second", "Prompt p50", "Prompt p95", "429s a minute"),
        *("Table p95", "Other hands p95", "Prompts as text", "Upload a move", "Worker busy"),
    )
    for tables in _LIMITED:
        table.add("30 writes a second", tables, *await run(tables, True, scale))
    for tables in _UNLIMITED:
        table.add("no limit", tables, *await run(tables, False, scale))
    return [table]


async def run(tables: int, limited: bool, scale: float) -> list[str]:
    async with running(real_budgets=True, TABLE_PICTURES="true") as rig:
        await rig.seat(tables)
        rig.tg.latency, rig.tg.network.jitter = 0.15, 0.15
        rig.tg.budgets.limits = Limits(whole_bot=(Rate(30, 1),)) if limited else Limits(bulk=())
        for party in rig.parties:
            party.spread = 0 if limited else 1
        spent = await rig.play(5 if limited else 4, _SECONDS * scale, _WARM_UP)
    parties = rig.parties
    tables_lag = percentile([lag for party in parties for lag in party.table_lags], 95)
    hands_lag = percentile([lag for party in parties for lag in party.hand_lags], 95)
    return [
        f"{spent.moves / spent.seconds:.0f}",
        *(f"{percentile(rig.prompt_waits, percent):.2f} s" for percent in (50, 95)),
        f"{spent.refusals * 60 / spent.seconds:.0f}",
        *(f"{lag:.1f} s" for lag in (tables_lag, hands_lag)),
        f"{sum(party.prompts_without_picture for party in parties) / len(rig.prompt_waits):.1%}",
        f"{spent.uploaded / spent.moves / 1000:.0f} KB",
        f"{spent.bot_cpu / spent.seconds:.0%}",
    ]
