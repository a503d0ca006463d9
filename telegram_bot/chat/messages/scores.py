"""The leaderboard, and a person's own figures."""

import heapq
from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec import structs

from core.table.results import ranks
from locales import Words
from telegram_bot.chat.messages.screen import Screen, button, screen
from telegram_bot.games.badges import BADGES
from telegram_bot.screens import daily, dates
from telegram_bot.screens.content import lines
from telegram_bot.screens.names import isolated, shown, told_apart, told_apart_by_id
from telegram_bot.storage.documents.group import Score, Scores
from telegram_bot.storage.documents.person import Person

_PLACES, _CUPS_SHOWN, _DAILY_PLACES = 10, 2, 3
_PLACES_BESIDE_ANOTHER = 4  # when there are two lists, so that both fit a phone's screen


def listed(board: Scores, asker: int = 0) -> dict[int, str]:
    """The people whom `top` shows, with the names that they last scored under."""
    best = {*_best(board.weekly), *_best(board.total), *board.last_weeks_best[:3], asker}
    champions = {champion.person: champion.name for champion in board.champions[-_CUPS_SHOWN:]}
    return champions | {id: score.name for id, score in board.total.items() if id in best}


def top(
    t: Words,
    board: Scores,
    given_names: dict[int, str],
    new: str,
    asker: int = 0,
    today: Sequence[Person] = (),
) -> Screen:
    """`today` has those of the group who have finished the day's hand."""
    is_a_groups = isinstance(board.id, int)
    if not board.total and not board.champions:
        return screen(
            t, [t("top-empty", new=new) if is_a_groups else t("top-empty-inline"), _daily(t, today, asker)]
        )
    names = {id: isolated(name) for id, name in told_apart_by_id(t, given_names).items()}
    best = [names[id] for id in board.last_weeks_best[:3] if id in names]
    won = Counter(champion.person for champion in board.champions)
    cups = [
        t("top-cup", name=names[cup.person], date=dates.day_at(t, cup.at), count=won[cup.person])
        for cup in board.champions[: -_CUPS_SHOWN - 1 : -1]
    ]
    if board.weekly == board.total:
        lists = [lines(t("top-week-and-total"), _ranking(t, board.total, names, asker, _PLACES))]
    else:
        week = _ranking(t, board.weekly, names, asker, _PLACES_BESIDE_ANOTHER) or t("top-week-empty")
        lists = [
            lines(t("top-week", date=dates.day(t, date.fromisoformat(board.week))), week),
            lines(t("top-total"), _ranking(t, board.total, names, asker, _PLACES_BESIDE_ANOTHER)),
        ]
    honors = lines(
        t("top-last-week", names=t.listed(best)) if best else "", t("top-cups") if cups else "", *cups
    )
    paragraphs = [*lists, lines(honors, _daily(t, today, asker))]
    return screen(
        t, paragraphs, [[button(t, t("button-clear"), board.id, 0, "clear/")] if is_a_groups else []]
    )


def _daily(t: Words, people: Sequence[Person], asker: int) -> str:
    """The best, and whoever asks."""
    scores = {person.id: person.daily.score or 0 for person in people}
    rank, names = ranks(scores), told_apart_by_id(t, {person.id: person.name for person in people})
    in_order = sorted(scores, key=rank.__getitem__)
    told = [
        t("top-daily-line", rank=rank[id], name=isolated(names[id]), outcome=daily.brief(t, scores[id]))
        for id in dict.fromkeys([*in_order[:_DAILY_PLACES], *(id for id in in_order if id == asker)])
    ]
    return t("top-daily", count=len(people), people=lines(*told)) if told else ""


def duel(t: Words, names: tuple[str, str], wins: tuple[int, int]) -> Screen:
    first, second = map(isolated, told_apart(t, names))
    message = "duel" if any(wins) else "duel-none"
    return screen(t, [t(message, name=first, other=second, own=wins[0], theirs=wins[1])])


def stats(t: Words, name: str, person: Person) -> Screen:
    figures = t(
        "stats" if person.stats.hands else "stats-empty", name=shown(t, name), **structs.asdict(person.stats)
    )
    cups = t("stats-cups", count=person.stats.cups) if person.stats.cups else ""
    earned = [
        t("badge-line", badge=t(f"badge-{b}"), about=t(f"badge-{b}-about"))
        for b in BADGES
        if b in person.badges
    ]
    return screen(
        t,
        [
            lines(figures, cups),
            lines(t("badges", count=len(earned), all=len(BADGES)), *earned) if earned else "",
        ],
    )


def _best(table: dict[int, Score], most: int = _PLACES) -> dict[int, Score]:
    best = heapq.nlargest(most, table, key=lambda id: (table[id].merit, -table[id].hands))
    return {id: table[id] for id in best}


def _ranking(t: Words, table: dict[int, Score], names: dict[int, str], asker: int, most: int) -> str:
    """The best, and whoever asks."""
    shown_scores = _best(table, most)
    rank = ranks({id: score.merit for id, score in shown_scores.items()})
    if own := table.get(asker):
        shown_scores[asker], rank[asker] = own, 1 + sum(score.merit > own.merit for score in table.values())
    return lines(
        *(
            t("top-line", rank=rank[id], name=names[id], wins=s.wins, hands=s.hands, points=s.points)
            + (f" {t('top-asker')}" if id == asker else "")
            for id, s in shown_scores.items()
        )
    )
