"""How figures are printed."""

import math
from collections.abc import Sequence


class Table:
    """Prints as Markdown."""

    def __init__(self, *columns: str) -> None:
        self._rows: list[Sequence[object]] = [columns, ["---"] * len(columns)]

    def add(self, *cells: object) -> None:
        self._rows.append(cells)

    def __str__(self) -> str:
        return "\n".join(f"| {' | '.join(map(str, row))} |" for row in self._rows)


def percentile(values: Sequence[float], percent: float) -> float:
    """By nearest rank, so it is a value that really occurred."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def ms(seconds: float, decimals: int = 2) -> str:
    return f"{seconds * 1000:,.{decimals}f} ms"
