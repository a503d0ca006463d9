"""Dates as they are written: Jalali, in Tehran time."""

from datetime import date

import jdatetime

from locales import Words
from telegram_bot.games.calendar import day_of, in_tehran


def day(t: Words, when: date) -> str:
    jalali = jdatetime.date.fromgregorian(date=when)
    month, weekday = t("jalali-month", month=jalali.month), t("weekday", day=when.weekday())
    return t("date", weekday=weekday, day=jalali.day, month=month)


def day_at(t: Words, moment: float) -> str:
    return day(t, day_of(moment))


def day_and_hour(t: Words, moment: float) -> str:
    clock = in_tehran(moment)
    return t("date-and-hour", date=day_at(t, moment), hour=clock.hour, minute=clock.minute)


def time_at(t: Words, moment: float) -> str:
    clock = in_tehran(moment)
    return t.digits(f"{clock.hour}:{clock.minute:02}")
