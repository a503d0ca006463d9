"""The lobby's message: in its group or, for a game alone, in the private chat."""

from core.table.view import LobbyView
from locales import Words
from telegram_bot.chat.messages.screen import Screen, buttons, screen
from telegram_bot.screens import lobby as screens
from telegram_bot.screens.content import action


def lobby(t: Words, view: LobbyView) -> Screen:
    shown, settings = screens.lobby(t, view), action(t, "settings")
    seats = screens.seat_actions(t, is_seated=None) if view.terms.is_shared else []
    # The rows that come and go are on top, so that no other button moves under a finger.
    rows = [
        shown.computers,
        shown.sides,
        seats,
        shown.options[:2],
        shown.options[2:],
        [shown.add_computer, settings],
        [shown.deal],
    ]
    return screen(t, shown.paragraphs, [buttons(t, view.id, view.step, row) for row in rows])
