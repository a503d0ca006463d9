"""The CPU that a move costs, beside the baseline's, at 20 four-player tables."""

from functools import reduce
from operator import add

from benchmarks.report import Table, ms
from benchmarks.rig import BASELINE, UNOBAZ, Spent, running

_SECONDS_BY_PAUSE = {0: 10, 3: 40}
_ROUNDS = 3  # The two bots take turns, since a machine's speed drifts.


async def measure(scale: float) -> list[Table]:
    table = Table(
        "Pause", "Bot", "Moves a second", "Calls a move", "Bot's CPU", "Ratio", "Redis's CPU", "With Redis"
    )
    for pause, seconds in _SECONDS_BY_PAUSE.items():
        runs = [await _run(program, pause, seconds * scale) for program in (BASELINE, UNOBAZ) * _ROUNDS]
        theirs, ours = (reduce(add, runs[first::2]) for first in (0, 1))
        each = sorted(
            b.bot_cpu / b.moves * a.moves / a.bot_cpu for a, b in zip(runs[::2], runs[1::2], strict=True)
        )
        base, bot, redis = (
            theirs.bot_cpu / theirs.moves,
            ours.bot_cpu / ours.moves,
            ours.redis_cpu / ours.moves,
        )
        ratios = (
            f"**{bot / base:.2f}** ({each[0]:.2f} to {each[-1]:.2f})",
            ms(redis),
            f"{(bot + redis) / base:.2f}",
        )
        table.add(f"{pause} s", "baseline", *_rates(theirs), ms(base), "", "", "")
        table.add(f"{pause} s", "unobaz", *_rates(ours), ms(bot), *ratios)
    return [table]


async def _run(program: tuple[str, ...], pause: float, seconds: float) -> Spent:
    async with running(program) as rig:
        await rig.seat(20)
        await rig.play(0, seconds=0)  # Fills the caches of wording, as on a bot that has been up a while.
        return await rig.play(pause, seconds)


def _rates(spent: Spent) -> tuple[str, str]:
    return f"{spent.moves / spent.seconds:.0f}", f"{spent.calls / spent.moves:.1f}"
