"""The crowd, at tables with no chat."""

from benchmarks.crowd import rows
from benchmarks.players import LinkParty
from benchmarks.report import Table


async def measure(scale: float) -> list[Table]:
    return [await rows(LinkParty, scale)]
