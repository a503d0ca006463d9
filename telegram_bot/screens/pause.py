"""A table that is paused."""

from core.table.view import PausedView
from locales import Words
from telegram_bot.screens import dates
from telegram_bot.screens.content import Content, action, lines
from telegram_bot.screens.names import names_of, title_of
from telegram_bot.screens.result import ranking


def paused(t: Words, view: PausedView) -> Content:
    scores = lines(*ranking(t, view.scores, names_of(t, view))) if view.options.target else ""
    heading = t("paused", title=title_of(t, view), date=dates.day_at(t, view.kept_until))
    return Content([heading, scores, t("paused-how")], [action(t, "resume", "success")])
