"""Why a request was turned down."""

from core.rules import Reason, Refused
from core.table.denials import Denied
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.screens.cards import color_name
from telegram_bot.screens.names import host_of, seat_names


def explanation(t: Words, no: Denied | Refused, table: TableView | None) -> tuple[str, dict[str, str | int]]:
    """A message's id and its arguments."""
    if isinstance(no, Denied):
        return no.why, {"name": host_of(t, table) if table else "", **no.details}
    if not isinstance(table, HandView):
        return refusal(no.reason), {"name": "", "color": ""}
    name, color = seat_names(t, table)[table.hand.turn or 0], table.hand.color
    return refusal(no.reason), {"name": name, "color": color_name(t, color) if color else ""}


def refusal(reason: Reason) -> str:
    """The id of the message that explains it. Some take the `name` on turn and the `color` in force."""
    return "refused-" + reason.replace("_", "-")
