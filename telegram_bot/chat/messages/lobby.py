"""The lobby's message: in its group or, for a game alone, in the private chat."""

from core.table.view import LobbyView
from locales import Words
from telegram_bot.chat.messages.screen import Screen, buttons, screen
from telegram_bot.screens import lobby as screens
from telegram_bot.screens.content import action


def lobby(t: Words, view: LobbyView) -> Screen:
    shown, settings = screens.lobby(t, view), action(t, "settings")
    seats = screens.seat_actions(t, is_seated=None) if view.terms.is_shared else []
    setup = [shown.computers, [settings]] if len(shown.computers) > 1 else [[*shown.computers, settings]]
    rows = [seats, shown.sides, shown.options, *setup, [shown.deal]]
    return screen(t, shown.paragraphs, [buttons(t, view.id, view.step, row) for row in rows])
