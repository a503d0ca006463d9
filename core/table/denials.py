"""Every reason for which a table turns a command down, and the checks that commands share.

A move that breaks the rules of the game raises `core.rules.Refused` instead.
"""

from enum import StrEnum, auto

from core.rules import Reason, Refused
from core.table.state import Human, Lobby, Play, Table


class Denial(StrEnum):
    CLOSED = auto()
    NOT_SEATED = auto()
    KICKED = auto()
    QUEUE_FULL = auto()
    NO_SUCH_PLAYER = auto()
    ENOUGH_COMPUTERS = auto()
    HOST_DEALS = auto()
    ALREADY_DEALT = auto()
    NOT_DEALT = auto()
    WAITS_FOR_NEXT_HAND = auto()
    ALREADY_COUNTED = auto()  # a second tap
    STALE_STEP = auto()
    CATCH_BARRED = auto()
    CATCH_TOO_LATE = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    CANNOT_PAUSE = auto()
    SIDE_FULL = auto()
    LOPSIDED = auto()
    CUP_FULL = auto()
    CUP_HAS_BEGUN = auto()
    REACTS_TOO_OFTEN = auto()
    HINT_NOT_ALONE = auto()
    HINT_OFF_TURN = auto()


class Denied(Exception):
    """The table doesn't allow this. Nothing has changed."""

    def __init__(self, denial: Denial) -> None:
        super().__init__(denial.value)
        self.denial = denial


def require_open(table: Table) -> None:
    if table.closed:
        raise Denied(Denial.CLOSED)


def require_lobby(table: Table) -> Lobby:
    require_open(table)
    if not isinstance(table.stage, Lobby):
        raise Denied(Denial.ALREADY_DEALT)
    return table.stage


def require_human(table: Table, id: int) -> Human:
    require_open(table)
    if not (human := table.human(id)):
        raise Denied(Denial.NOT_SEATED)
    return human


def require_cards(table: Table, id: int) -> tuple[Human, Play, int]:
    """A person who holds cards in a hand in play, with their seat."""
    human = require_human(table, id)
    if not (play := table.play):
        raise Denied(Denial.NOT_DEALT)
    if table.is_paused:
        raise Denied(Denial.PAUSED)
    if not play.match.playing:
        raise Refused(Reason.HAND_OVER)
    if (seat := play.match.seat_of(id)) is None:
        raise Denied(Denial.WAITS_FOR_NEXT_HAND)
    return human, play, seat
