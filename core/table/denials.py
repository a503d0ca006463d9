"""The word for "no", and the checks that commands share.

A move that breaks the rules of the game raises the engine's `core.rules.Refused` instead.
"""

from enum import StrEnum

from core.rules import Reason, Refused
from core.table.state import Human, Lobby, Play, Table


class Denial(StrEnum):
    """The reasons of a table or a cup. Each value is the id of the message that explains it."""

    CLOSED = "game-over"
    UNKNOWN_COMMAND = "unknown-button"
    NOT_SEATED = "not-seated"
    NOT_OPEN_TO_JOIN = "refused-not-seated"
    DEALS_BY_ITSELF = "deals-by-itself"
    KICKED = "kicked-from-table"
    QUEUE_FULL = "queue-full"
    LAST_HAND = "last-hand"  # the teams are uneven, so there will be no other
    NO_SUCH_PLAYER = "not-at-table"
    ENOUGH_COMPUTERS = "enough-computers"
    HOST_DEALS = "host-deals"
    ALREADY_DEALT = "already-dealt"
    NOT_DEALT = "not-dealt"
    WAITS_FOR_NEXT_HAND = "joined-next"
    ALREADY_COUNTED = "counted"  # a second tap
    STALE_STEP = "old-screen"
    CATCH_BARRED = "catch-rests"
    CATCH_TOO_LATE = "catch-too-late"
    PAUSED = "is-paused"
    NOT_PAUSED = "not-paused"
    CANNOT_PAUSE = "cannot-pause"
    PAUSE_USED = "pause-used"
    SIDE_FULL = "side-full"
    LOPSIDED = "lopsided"
    CUP_IS_OPEN = "cup-is-open"
    TAP_IN_GROUP = "tap-in-group"
    CUP_FULL = "cup-full"
    CUP_HAS_BEGUN = "cup-has-begun"
    CUP_NOT_DUE = "cup-not-due"
    NOT_IN_CUP = "cup-not-in"
    TOO_OFTEN = "slow-down"
    HINT_NOT_ALONE = "hints-alone-only"
    NO_HINTS_TODAY = "daily-no-hints"
    HINT_OFF_TURN = "hint-wait"
    ADMINS_ONLY = "admins-only"
    HOST_OR_ADMIN_ONLY = "host-or-admin-only"
    NOT_YOUR_MENU = "menu-not-yours"
    ADMINS_OPEN = "admins-open"
    SETTINGS_LOCKED = "settings-locked"
    SETTINGS_NOT_YOURS = "settings-not-yours"
    SETTING_IS_THE_ADMINS = "settings-admins-only"


# The reasons that an admin is never given.
NEEDS_AN_ADMIN = frozenset(
    {
        Denial.ADMINS_ONLY,
        Denial.HOST_OR_ADMIN_ONLY,
        Denial.ADMINS_OPEN,
        Denial.SETTINGS_LOCKED,
        Denial.SETTINGS_NOT_YOURS,
        Denial.SETTING_IS_THE_ADMINS,
    }
)


class Denied(Exception):
    """This is not allowed, and nothing has changed. `why` is a `Denial`, or another message's id."""

    def __init__(self, why: str, /, **details: str | int) -> None:
        super().__init__(why)
        self.why, self.details = why, details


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
