"""The crowd, at tables on inline messages."""

from benchmarks.crowd import rows
from benchmarks.players import InlineParty
from benchmarks.report import Table


async def measure(scale: float) -> list[Table]:
    return [await rows(InlineParty, scale)]
