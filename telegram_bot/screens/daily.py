"""The end of the day's hand."""

from datetime import date

from locales import Words
from telegram_bot.games.daily import UNFINISHED
from telegram_bot.screens import dates
from telegram_bot.screens.content import lines, plain
from telegram_bot.storage.documents.daily import DailyStanding


def title(t: Words, standing: DailyStanding) -> str:
    return t("daily-title", date=dates.day(t, date.fromisoformat(standing.day)))


def outcome(t: Words, standing: DailyStanding) -> str:
    if standing.score > 0:
        return t("daily-won", points=standing.score - 1)
    return t("daily-unfinished") if standing.score == UNFINISHED else t("daily-lost", points=-standing.score)


def brief(t: Words, score: int) -> str:
    if score == UNFINISHED:
        return t("top-daily-unfinished")
    return t("top-daily-won", points=score - 1) if score > 0 else t("top-daily-lost", points=-score)


def among_others(t: Words, standing: DailyStanding) -> str:
    rank = t("daily-rank", rank=standing.rank, count=standing.players)
    return lines(rank, t("daily-streak", count=standing.streak))


def card(t: Words, standing: DailyStanding) -> str:
    """To send to a friend, as plain text. It tells nothing of the cards, so not the points either."""
    rank = t("daily-card-rank", rank=standing.rank, count=standing.players) if standing.players > 1 else ""
    streak = t("daily-card-streak", count=standing.streak) if standing.streak > 1 else ""
    won = t("daily-card-won" if standing.score > 0 else "daily-card-lost")
    return plain(lines(title(t, standing), won, rank, streak, t("daily-card-dare")))
