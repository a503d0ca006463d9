"""The leaderboard, and a person's own figures."""

import heapq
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
    of_week, of_all = _best(board.weekly), _best(board.total)
    listed = {id: score.name for id, score in board.total.items() if id in of_week or id in of_all}
    names = dict(zip(listed, told_apart(t, listed.values()), strict=True))
    saturday = jdatetime.date.fromgregorian(date=date.fromisoformat(board.week))
    week = t("top-week", day=saturday.day, month=t("jalali-month", month=saturday.month))
    weekly = _ranking(t, of_week, names) or t("top-week-empty")
    return screen(t, [lines(week, weekly), lines(t("top-total"), _ranking(t, of_all, names))])


def stats(t: Words, name: str, figures: Stats) -> Screen:
    return screen(
        t, [t("stats" if figures.hands else "stats-empty", name=shown(t, name), **structs.asdict(figures))]
    )


def _best(table: dict[int, Score]) -> dict[int, Score]:
    return dict(heapq.nsmallest(_PLACES, table.items(), lambda e: (-e[1].wins, -e[1].points, e[1].hands)))


def _ranking(t: Words, best: dict[int, Score], names: dict[int, str]) -> str:
    return lines(
        *(
            t("top-line", rank=rank, name=isolated(names[id]), wins=s.wins, hands=s.hands, points=s.points)
            for rank, (id, s) in enumerate(best.items(), 1)
        )
    )
