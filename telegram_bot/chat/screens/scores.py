"""The leaderboard, and a person's own figures."""

import heapq
from datetime import date

import jdatetime
from msgspec import structs

from core.table.results import ranks
from locales import Words
from telegram_bot.chat.screens.names import isolated, shown, told_apart
from telegram_bot.chat.screens.screen import Screen, button, lines, screen
from telegram_bot.storage.documents.group import Score, Scores
from telegram_bot.storage.documents.person import Stats

_PLACES = 10


def listed(board: Scores) -> list[int]:
    """The people whom `top` shows, the oldest first."""
    best = {*_best(board.weekly), *_best(board.total)}
    return [id for id in board.total if id in best]


def top(t: Words, board: Scores, given_names: dict[int, str], new: str) -> Screen:
    if not board.total:
        return screen(t, [t("top-empty", new=new)])
    names = dict(zip(given_names, told_apart(t, given_names.values()), strict=True))
    saturday = jdatetime.date.fromgregorian(date=date.fromisoformat(board.week))
    week = t("top-week", day=saturday.day, month=t("jalali-month", month=saturday.month))
    weekly = _ranking(t, _best(board.weekly), names) or t("top-week-empty")
    paragraphs = [lines(week, weekly), lines(t("top-total"), _ranking(t, _best(board.total), names))]
    return screen(t, paragraphs, [[button(t, t("button-clear"), board.id, 0, "clear/")]])


def stats(t: Words, name: str, figures: Stats) -> Screen:
    return screen(
        t, [t("stats" if figures.hands else "stats-empty", name=shown(t, name), **structs.asdict(figures))]
    )


def _best(table: dict[int, Score]) -> dict[int, Score]:
    return dict(heapq.nsmallest(_PLACES, table.items(), lambda e: (-e[1].wins, -e[1].points, e[1].hands)))


def _ranking(t: Words, best: dict[int, Score], names: dict[int, str]) -> str:
    rank = ranks({id: (score.wins, score.points) for id, score in best.items()})
    return lines(
        *(
            t(
                "top-line",
                rank=rank[id],
                name=isolated(names[id]),
                wins=s.wins,
                hands=s.hands,
                points=s.points,
            )
            for id, s in best.items()
        )
    )
