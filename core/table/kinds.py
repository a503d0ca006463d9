"""The kinds of table, and all that differs between them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from core.rules import MAX_PLAYERS

_MINUTE, _DAY = 60, 24 * 60 * 60


class TableKind(StrEnum):
    FRIENDS = auto()  # in a group
    SOLO = auto()  # the host against computers
    CUP = auto()
    INLINE = auto()  # on one message, in any chat
    LINK = auto()  # with no chat, for whoever has its link
    STRANGERS = auto()  # for whoever is waiting; nobody hosts it
    DAILY = auto()  # the day's hand: the host against computers, with the deal that everyone gets


@dataclass(frozen=True)
class Terms:
    is_shared: bool = True  # other people play, so turns are timed and leaving doesn't close it
    in_group: bool = True  # so there are admins, and a chat in which to type commands
    has_leaderboard: bool = True
    has_link: bool = False
    among_strangers: bool = False  # it deals by itself, and its people have nicknames
    is_daily: bool = False
    takes_newcomers: bool = True
    may_pause: bool = True
    has_hints: bool = False
    gives_way: bool = True  # a new table may replace it once it has been idle
    idle_limit: int = 30 * _MINUTE
    fewest_computers: int = 0  # when it opens
    most_computers: int = MAX_PLAYERS - 1

    @property
    def has_menu(self) -> bool:
        """Whether buttons must offer what a group does with typed commands."""
        return self.is_shared and not self.in_group and not self.among_strangers


TERMS = {
    TableKind.FRIENDS: Terms(),
    TableKind.SOLO: Terms(
        is_shared=False,
        in_group=False,
        has_leaderboard=False,
        takes_newcomers=False,
        may_pause=False,
        has_hints=True,
        idle_limit=_DAY,
        fewest_computers=1,
        most_computers=3,
    ),
    # The cup's other tables would have to wait for a pause.
    TableKind.CUP: Terms(takes_newcomers=False, may_pause=False, gives_way=False),
    TableKind.INLINE: Terms(in_group=False),
    TableKind.LINK: Terms(in_group=False, has_leaderboard=False, has_link=True),
    TableKind.DAILY: Terms(
        is_shared=False,
        in_group=False,
        has_leaderboard=False,
        is_daily=True,
        takes_newcomers=False,
        may_pause=False,
        idle_limit=_DAY,
        fewest_computers=2,
    ),
    TableKind.STRANGERS: Terms(
        in_group=False,
        has_leaderboard=False,
        among_strangers=True,
        takes_newcomers=False,
        may_pause=False,
        most_computers=0,
    ),
}
