"""The headline: many four-player tables on one worker, with the default settings and 150 to 300 ms a call."""

from benchmarks.players import Party
from benchmarks.report import Table, percentile
from benchmarks.rig import running
from telegram_bot.simulator import Limits, Rate

LIMITED, UNLIMITED = "30 writes a second", "no limit"
_WARM_UP, _SECONDS = 20, 120


async def measure(scale: float) -> list[Table]:
    return [await rows(Party, scale)]


async def rows(kind: type[Party], scale: float) -> Table:
    table = Table(
        *("Whole bot", "Tables", "Moves a second", "Prompt p50", "Prompt p95", "429s a minute"),
        *("Table p95", "Its gaps p95", "A turn p95", "Other hands p95"),
        *("Prompts as text", "Upload a move", "Worker busy"),
    )
    for limit, tables in ((LIMITED, 50), (UNLIMITED, 200)):
        table.add(limit, tables, *await run(tables, limit == LIMITED, scale, kind))
    return table


async def run(tables: int, limited: bool, scale: float, kind: type[Party] = Party) -> list[str]:
    async with running(real_budgets=True, TABLE_PICTURES="true") as rig:
        await rig.seat(tables, kind=kind)
        rig.tg.latency, rig.tg.network.jitter = 0.15, 0.15
        rig.tg.budgets.limits = Limits(whole_bot=(Rate(30, 1),)) if limited else Limits(bulk=())
        for party in rig.parties:
            party.spread = 0 if limited else 1
        spent = await rig.play(5 if limited else 4, _SECONDS * scale, _WARM_UP)
    parties = rig.parties
    lags = (
        [lag for party in parties for lag in party.table_lags],
        [gap for party in parties for gap in party.table_gaps],
        [length for party in parties for length in party.turn_lengths],
        [lag for party in parties for lag in party.hand_lags],
    )
    return [
        f"{spent.moves / spent.seconds:.0f}",
        *(f"{percentile(rig.prompt_waits, percent):.2f} s" for percent in (50, 95)),
        f"{spent.refusals * 60 / spent.seconds:.0f}",
        *(f"{percentile(each, 95):.1f} s" if each else "" for each in lags),
        f"{sum(party.prompts_without_picture for party in parties) / len(rig.prompt_waits):.1%}",
        f"{spent.uploaded / spent.moves / 1000:.0f} KB",
        f"{spent.bot_cpu / spent.seconds:.0%}",
    ]
