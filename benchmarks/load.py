"""One worker's moves a second at saturation, and the wait for a prompt at half of that."""

from benchmarks.report import Table, ms, percentile
from benchmarks.rig import Rig, Spent, running

_TABLES, _SECONDS = 60, 20


async def measure(scale: float) -> list[Table]:
    table = Table(
        "Load", "Pause", "Moves a second", "Worker busy", "Simulator busy", "Prompt p50", "Prompt p99"
    )
    async with running() as rig:
        await rig.seat(_TABLES)
        full = await rig.play(0, _SECONDS * scale)
        table.add("saturated", "0 s", *_figures(rig, full))
        pause = 2 * _TABLES * full.seconds / full.taps
        half = await rig.play(pause, _SECONDS * scale)
        table.add("half", f"{pause:.2f} s", *_figures(rig, half))
    return [table]


def _figures(rig: Rig, spent: Spent) -> list[str]:
    waits = (ms(percentile(rig.prompt_waits, percent), 0) for percent in (50, 99))
    shares = (f"{cpu / spent.seconds:.0%}" for cpu in (spent.bot_cpu, spent.simulator_cpu))
    return [f"{spent.moves / spent.seconds:.0f}", *shares, *waits]
