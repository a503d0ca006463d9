"""The menus in which an admin sets a cup's day and hour."""

from datetime import date, datetime, time, timedelta

from core.table.view import LobbyView, TableView
from locales import Words
from telegram_bot.chat.messages.menus import way_out
from telegram_bot.chat.messages.screen import Screen, button, in_rows, screen
from telegram_bot.games.calendar import TEHRAN, day_of
from telegram_bot.screens import dates
from telegram_bot.screens.content import lines

HOURS = range(10, 24)
DAYS_AHEAD = 8


def days(t: Words, cup: str, now: float, asker: int, other: TableView | None) -> Screen:
    """`other` is the table that keeps the cup from being for now."""
    today = day_of(now)
    offered = [
        day for day in (today + timedelta(n) for n in range(DAYS_AHEAD)) if _hours_on(day.toordinal(), now)
    ]
    names = {today: t("today"), today + timedelta(1): t("tomorrow")}
    keys = [
        button(t, names.get(day) or dates.day(t, day), cup, 0, f"when/day/{day.toordinal()}")
        for day in offered
    ]
    offers_now = isinstance(other, LobbyView)
    question = lines(t("cup-other-table-plays") if other and not offers_now else "", t("cup-which-day"))
    at_once = [button(t, t("button-cup-now"), cup, 0, "when/now", style="primary")] if offers_now else []
    return screen(t, [question], [at_once, *in_rows(keys, 2), way_out(t, asker)])


def hours(t: Words, cup: str, day: int, now: float, asker: int) -> Screen:
    keys = [button(t, dates.time_at(t, at), cup, 0, f"when/at/{at}") for at in _hours_on(day, now)]
    return screen(
        t,
        [t("cup-which-hour", day=dates.day(t, date.fromordinal(day)))],
        [*in_rows(keys, 5), [button(t, t("button-back"), cup, 0, "when/days"), *way_out(t, asker)]],
    )


def _hours_on(day: int, now: float) -> list[int]:
    moments = (
        int(datetime.combine(datetime.fromordinal(day), time(hour, minute), TEHRAN).timestamp())
        for hour in HOURS
        for minute in (0, 30)
    )
    return [at for at in moments if at > now]
