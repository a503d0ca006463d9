"""The leaderboard, and a person's own figures."""

from datetime import date

import jdatetime
from msgspec import structs

from locales import Words
from telegram_bot.chat.screens.names import isolated, shown, told_apart
from telegram_bot.chat.screens.screen import Screen, lines, screen
from telegram_bot.storage.documents.group import Score, Scores
from telegram_bot.storage.documents.person import Stats

_PLACES = 10


def top(t: Words, board: Scores, new: str) -> Screen:
    if not board.total:
        return screen(t, [t("top-empty", new=new)])
    names = dict(zip(board.total, told_apart(t, (score.name for score in board.total.values())), strict=True))
    saturday = jdatetime.date.fromgregorian(date=date.fromisoformat(board.week))
    week = t("top-week", day=saturday.day, month=t("jalali-month", month=saturday.month))
    weekly = _ranking(t, board.weekly, names) or t("top-week-empty")
    return screen(t, [lines(week, weekly), lines(t("top-total"), _ranking(t, board.total, names))])


def stats(t: Words, name: str, figures: Stats) -> Screen:
    return screen(
        t, [t("stats" if figures.hands else "stats-empty", name=shown(t, name), **structs.asdict(figures))]
    )


def _ranking(t: Words, table: dict[int, Score], names: dict[int, str]) -> str:
    best = sorted(table.items(), key=lambda item: (-item[1].wins, -item[1].points, item[1].hands))
    return lines(
        *(
            t("top-line", rank=rank, name=isolated(names[id]), wins=s.wins, hands=s.hands, points=s.points)
            for rank, (id, s) in enumerate(best[:_PLACES], 1)
        )
    )
