"""A table that is paused."""

from core.table.view import PausedView
from locales import Words
from telegram_bot.chat.screens import dates
from telegram_bot.chat.screens.names import names_of, title_of
from telegram_bot.chat.screens.result import ranking
from telegram_bot.chat.screens.screen import Screen, button, lines, screen


def paused(t: Words, view: PausedView) -> Screen:
    scores = ranking(t, view.scores, names_of(t, view))
    heading = t("paused", title=title_of(t, view), date=dates.day_at(t, view.kept_until))
    row = [button(t, t("button-resume"), view.id, view.step, "resume", style="success")]
    return screen(t, [heading, lines(*scores) if view.options.target else "", t("paused-how")], [row])
