"""A table that is paused."""

from core.table.view import PausedView, TableView
from locales import Words
from telegram_bot.screens import dates
from telegram_bot.screens.content import Content, action, lines
from telegram_bot.screens.names import name_for_viewer, names_of, table_name
from telegram_bot.screens.result import ranking


def paused(t: Words, view: PausedView) -> Content:
    scores = lines(*ranking(t, view.scores, names_of(t, view))) if view.options.target else ""
    heading = t("paused", title=name_for_viewer(t, view), date=dates.day_at(t, view.kept_until))
    return Content(
        [heading, scores, t("paused-how" if view.terms.in_group else "paused-how-no-admins")],
        [action(t, "resume", "success")],
    )


def vote(t: Words, view: TableView, person: int, missing: int) -> Content:
    word = "resume" if isinstance(view, PausedView) else "pause"
    asked = t(f"asks-to-{word}", name=names_of(t, view)[person], missing=missing)
    return Content([lines(t("result-title", title=table_name(t, view)), asked)], [action(t, word)])
