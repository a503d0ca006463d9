"""The kinds of table, and all that differs between them. A new kind is a member and a line in `TERMS`."""

from dataclasses import dataclass
from enum import StrEnum, auto

from core.rules import MAX_PLAYERS

_MINUTE, _DAY = 60, 24 * 60 * 60


class TableKind(StrEnum):
    FRIENDS = auto()
    SOLO = auto()  # the host against computers
    CUP = auto()


@dataclass(frozen=True)
class Terms:
    is_shared: bool = True  # other people play, so turns are timed and leaving doesn't close it
    takes_newcomers: bool = True
    may_pause: bool = True
    has_hints: bool = False
    gives_way: bool = True  # a new table may replace it once it has been idle
    idle_limit: int = 30 * _MINUTE
    fewest_computers: int = 0  # when it opens
    most_computers: int = MAX_PLAYERS - 1


TERMS = {
    TableKind.FRIENDS: Terms(),
    TableKind.SOLO: Terms(
        is_shared=False,
        takes_newcomers=False,
        may_pause=False,
        has_hints=True,
        idle_limit=_DAY,
        fewest_computers=1,
        most_computers=3,
    ),
    # The cup's other tables would have to wait for a pause.
    TableKind.CUP: Terms(takes_newcomers=False, may_pause=False, gives_way=False),
}
