"""Why a table or the rules said no."""

from core.rules import Reason, Refused
from core.table.denials import Denial, Denied
from core.table.seating import MOST_WAITING
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.chat.screens.cards import color_name
from telegram_bot.chat.screens.names import host_of, seat_names

DENIALS = {
    Denial.CLOSED: "game-over",
    Denial.NOT_SEATED: "not-seated",
    Denial.KICKED: "kicked-from-table",
    Denial.QUEUE_FULL: "queue-full",
    Denial.NO_SUCH_PLAYER: "not-at-table",
    Denial.ENOUGH_COMPUTERS: "enough-computers",
    Denial.HOST_DEALS: "host-deals",
    Denial.ALREADY_DEALT: "already-dealt",
    Denial.NOT_DEALT: "not-dealt",
    Denial.WAITS_FOR_NEXT_HAND: "joined-next",
    Denial.ALREADY_COUNTED: "counted",
    Denial.STALE_STEP: "old-screen",
    Denial.CATCH_BARRED: "catch-rests",
    Denial.CATCH_TOO_LATE: "catch-too-late",
    Denial.PAUSED: "is-paused",
    Denial.NOT_PAUSED: "not-paused",
    Denial.CANNOT_PAUSE: "cannot-pause",
    Denial.SIDE_FULL: "side-full",
    Denial.LOPSIDED: "lopsided",
    Denial.CUP_FULL: "cup-full",
    Denial.CUP_HAS_BEGUN: "cup-has-begun",
    Denial.REACTS_TOO_OFTEN: "slow-down",
    Denial.HINT_NOT_ALONE: "hints-alone-only",
    Denial.HINT_OFF_TURN: "hint-wait",
}


def explanation(t: Words, no: Denied | Refused, table: TableView | None) -> tuple[str, dict[str, str | int]]:
    """A message's id and its arguments."""
    if isinstance(no, Denied):
        return DENIALS[no.denial], {"name": host_of(t, table) if table else "", "most": MOST_WAITING}
    if not isinstance(table, HandView):
        return refusal(no.reason), {"name": "", "color": ""}
    name, color = seat_names(t, table)[table.hand.turn or 0], table.hand.color
    return refusal(no.reason), {"name": name, "color": color_name(t, color) if color else ""}


def refusal(reason: Reason) -> str:
    """The id of the message that explains it. Some take the `name` on turn and the `color` in force."""
    return "refused-" + reason.replace("_", "-")
