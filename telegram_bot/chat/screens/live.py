"""Which live message a table has in a chat. None where it has none now."""

from core.table.view import BetweenHandsView, HandView, LobbyView, TableView
from locales import Words
from telegram_bot.chat.screens.hand import hand_screen
from telegram_bot.chat.screens.lobby import lobby, seated_for_next, seated_in_lobby
from telegram_bot.chat.screens.pictures import table_picture
from telegram_bot.chat.screens.screen import Screen, button, screen
from telegram_bot.chat.screens.table import table
from telegram_bot.storage.documents.game import HandMessage


def in_group(
    t: Words, view: TableView, told_from: int, bot: str, pictures: bool, quiet: bool
) -> Screen | None:
    """The lobby or the table, telling the events from number `told_from` on."""
    match view:
        case LobbyView():
            return lobby(t, view)
        case HandView():
            news = view.log[-max(1, view.logged - told_from) :]
            return table(t, view, news, bot, table_picture(t, view) if pictures else None)
        case BetweenHandsView() if quiet:  # A quiet group's table is never posted again, so it stays.
            return screen(t, [t("table-between-hands")])
    return None


def in_private(t: Words, view: TableView, message: HandMessage) -> Screen | None:
    tips = "\n\n".join(t(f"tip-{tip}") for tip in message.showing)
    match view:
        case LobbyView():
            return lobby(t, view) if view.alone else seated_in_lobby(t, view, tips)
        case HandView() if view.hand.seat is not None:
            hint = [button(t, t("button-hint"), view.id, view.step, "hint")] if view.alone else []
            return hand_screen(t, view, message.chooser, tips, hint)
        case HandView():
            return seated_for_next(t, view, tips)
        case BetweenHandsView() if view.viewer not in view.seated:
            return seated_for_next(t, view, tips)
    return None
